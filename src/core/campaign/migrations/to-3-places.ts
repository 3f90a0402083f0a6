// Format 3 adds three effects to the kinds of site: some give lodging, some must be found, and some cross rivers.
import type { Json, Upgrade } from './migration';

const HIDDEN = ['lair', 'cave', 'mine', 'ruin'];
const SETTLED = ['settlement', 'village', 'town', 'city'];
const LODGING = ['castle', 'temple', 'prepared-temple'];

/** A kind that the GM or an import made takes after the one whose icon it has, unless it shows from afar. */
const effectsOf = (like: string, settled: boolean, landmark: boolean) => ({
  lodging: settled || LODGING.includes(like),
  hidden: HIDDEN.includes(like) && !settled && !landmark,
  crossing: like === 'bridge',
});

export const legendWithPlaces: Upgrade = (legend) => ({
  ...legend,
  sites: legend.sites.map((site: Json) => {
    const like = [...HIDDEN, ...LODGING, 'bridge'].includes(site.id) ? site.id : site.icon;
    const added = effectsOf(like, site.effects.includes('settled'), site.effects.includes('landmark'));
    return {
      ...site,
      effects: [...site.effects, ...Object.entries(added).flatMap(([effect, on]) => (on ? effect : []))],
    };
  }),
});

export const rulebookWithPlaces: Upgrade = (rulebook) => {
  if (typeof rulebook.sites !== 'object' || !rulebook.sites) return rulebook;
  const sites = Object.entries<Json>(rulebook.sites).map(([id, site]) => [
    id,
    { ...effectsOf(id, site.settled ?? SETTLED.includes(id), site.landmark ?? false), ...site },
  ]);
  return { ...rulebook, sites: Object.fromEntries(sites) };
};
