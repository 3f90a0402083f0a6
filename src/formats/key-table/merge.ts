// Turns a hex key into the command that merges it onto an open map.
import { LIMITS } from '../../core/base/limits';
import { nameKey, named } from '../../core/base/name-key';
import { Refusal } from '../../core/base/refusal';
import type { Command } from '../../core/campaign/commands/all';
import { execute } from '../../core/campaign/commands/execute';
import type { MergeKey, Replaceable } from '../../core/campaign/editing/merge-key';
import type { ImportedPage } from '../../core/campaign/editing/merge-pages';
import { withNotes } from '../../core/campaign/editing/with-notes';
import { hexKey, type Hex } from '../../core/hex/geometry';
import { hexFromLabel, labelOf, type Grid } from '../../core/hex/grid';
import { Draft } from '../../core/store/draft';
import type { MapView } from '../../core/store/view';
import { placeAt, sitesAt, terrainAt } from '../../core/world/land';
import { fitPlace } from '../common/source-map/fit';
import type { Guesses } from '../common/source-map/guesses';
import { sitesFor, terrainsFor } from '../common/source-map/kinds';
import type { SourceMap, SourcePlace } from '../common/source-map/source-map';
import { UNSTATED_TERRAIN } from '../common/source-map/sparse-map';
import { Tally } from '../common/source-map/tally';
import { changesBetween } from './changes';

export interface Match {
  hex: Hex;
  label: string;
  cell: number;
  /** One of the map's own, which takes the place of `cell`. */
  terrain?: string;
  place: SourcePlace;
  /** The parts that take the place of the hex's own, and are not added to them. */
  replace?: Replaceable[];
}

/** Narrows what the key says of a hex to what should change. */
export type Reviser = (match: Match, leftOut: Tally) => Match;

function matchesOn(grid: Grid, source: SourceMap, leftOut: Tally): Match[] {
  const { top, shifted, columns, rows, firstNumber, labels, inTwos, padded } = source;
  const own = { ...grid, origin: { col: 0, row: 0 }, top, shifted, columns, rows, firstNumber, labels, inTwos, padded };
  // Letters and numbers can only be matched by what they count.
  const read = (labels === 'lettered') === (grid.labels === 'lettered') ? grid : { ...grid, labels };
  const places = new Map(source.places.map((place) => [hexKey(place.hex), place]));
  const matches: Match[] = [];
  source.cells.forEach((given, index) => {
    const at = { col: index % columns, row: Math.floor(index / columns) };
    const cell = source.terrains[given - 1]?.name === UNSTATED_TERRAIN ? 0 : given;
    const place = places.get(hexKey(at));
    if (!cell && !place) return;
    const label = labelOf(own, at);
    const hex = hexFromLabel(read, label);
    if (!hex) leftOut.add('Hexes that are not on this map', label);
    else matches.push({ hex, label, cell, place: place ?? { hex: at, name: '', notes: '', features: [] } });
    if (matches.length > LIMITS.strokeHexes)
      throw new Refusal('limit', `A key of more than ${LIMITS.strokeHexes} hexes can only be imported as a new map.`);
  });
  return matches;
}

/** `leftOut` starts with the source's own. */
export function keyMerge(
  campaign: MapView,
  source: SourceMap,
  guesses: Guesses,
  revise: Reviser = (match) => match,
  pagesFor: (leftOut: Tally) => ImportedPage[] = () => [],
): { command: Extract<Command, { type: 'merge-key' }>; changes: string[]; leftOut: string[] } {
  const leftOut = new Tally();
  const legend = campaign.the('legend');
  const matches = matchesOn(campaign.grid, source, leftOut).map((match) => revise(match, leftOut));
  const pages = pagesFor(leftOut);
  if (!matches.length && !source.pages?.length)
    throw new Refusal('invalid', 'None of the hexes in this key is on the map.');
  const cells = Uint16Array.from(matches, ({ cell }) => cell);
  const terrains = terrainsFor(legend, { terrains: source.terrains, cells }, guesses, leftOut);
  const sites = sitesFor(
    legend,
    matches.map(({ place }) => place),
    guesses,
    leftOut,
  );
  const entries = matches.map(
    ({ hex, label, cell, terrain: own, place, replace = [] }): MergeKey['entries'][number] => {
      const old = placeAt(campaign, hex);
      const { name, playerNotes, ...given } = fitPlace(place, label, leftOut);
      const terrain = own || (cell && terrains.names.get(source.terrains[cell - 1]!.name)) || '';
      const isNewName = nameKey(name) !== nameKey(old.name);
      const renamed = name && old.name && isNewName && !replace.includes('name');
      if (renamed) leftOut.add('Names that the key replaces, which move to the notes', `${label} ${old.name}`);
      if (terrain && campaign.cell('terrain', hex) && nameKey(terrain) !== nameKey(terrainAt(campaign, hex).name))
        leftOut.add('Painted terrains that the key replaces', `${label} ${terrainAt(campaign, hex).name}`);
      const notes = withNotes(given.notes, renamed ? `Also called: ${old.name}` : '');
      const fits = (
        [
          ['notes', notes],
          ['playerNotes', playerNotes],
        ] as const
      ).every(([part, text]) => (replace.includes(part) ? text : withNotes(old[part], text)).length <= LIMITS.note);
      if (!fits) leftOut.add(`Notes that would take a hex past ${LIMITS.note} characters`, label);
      const features = place.features.flatMap((feature) => {
        const name = sites.names.get(feature.name);
        return name ? { ...feature, name } : [];
      });
      return {
        hex,
        terrain,
        name,
        sites: features.map(({ name }) => name),
        notes: fits ? notes : '',
        playerNotes: fits ? playerNotes : '',
        conceal: features.flatMap(({ name: site, secret, finding }) => {
          const hides = secret && !(place.presumed && named(sitesAt(campaign, hex), site));
          return [...(finding ? [finding] : []), ...(hides ? (['secret'] as const) : [])].map((as) => ({ site, as }));
        }),
        secrets: place.presumed && !isNewName ? [] : (place.secrets ?? []),
        replace: fits ? replace : replace.filter((part) => part === 'name' || part === 'sites'),
      };
    },
  );
  const command = { type: 'merge-key', terrains: terrains.kinds, sites: sites.kinds, entries, pages } as const;
  const merged = new Draft(campaign);
  const outcome = execute(campaign, command);
  if (outcome) merged.apply(outcome.changes);
  const hexes = entries.map(({ hex }) => hex);
  return {
    command,
    changes: changesBetween(campaign, merged, hexes),
    leftOut: [...source.leftOut, ...leftOut.sentences()],
  };
}
