// What each thing on the map does under the campaign's rules, in a sentence.
import { capitalised, counted, fraction, signed } from '../../../core/base/words';
import { sanctuaryText } from '../../../core/campaign/effects';
import type { RuleSet } from '../../../core/engine/settings';
import type { Site, SiteEffect, Terrain } from '../../../core/world/legend';
import type { RoadKind } from '../../../core/world/roads';

export function terrainEffects(rules: RuleSet, { lost, speed }: Terrain): string {
  if (!speed) return 'Impassable on foot.';
  const pace = `${speed === 1 ? 'full' : fraction(speed)} pace.`;
  return rules.lost.on ? `Lost on ${lost} in 6; ${pace}` : capitalised(pace);
}

/** Empty for an effect that does nothing in this game. */
export function siteEffectText(rules: RuleSet, effect: SiteEffect): string {
  const { lost } = rules;
  const sanctuary = sanctuaryText(rules);
  const texts: Record<SiteEffect, string> = {
    sanctuary: sanctuary && `${capitalised(sanctuary)}.`,
    'no-check': '',
    suppresses: '',
    settled: 'A settlement, seen from afar.',
    landmark: 'A landmark, seen from afar.',
    lodging: 'Gives lodging.',
    crossing: 'Rivers in its hex, or along its sides, cost nothing to cross.',
    hidden: 'Hidden until it is found.',
    ...(lost.on && {
      'no-check': 'A step into it has no lost check.',
      suppresses: `Lost chance ${signed(lost.suppression)} within ${counted(lost.suppressionRadius, 'hex', 'hexes')}.`,
      settled: `Overworked land (${signed(lost.overworked)}), where a ranger is no help.`,
      landmark: 'Restores bearings.',
    }),
  };
  return texts[effect];
}

export const siteEffects = (rules: RuleSet, { effects }: Site): string =>
  effects
    .map((effect) => siteEffectText(rules, effect))
    .filter(Boolean)
    .join(' ') || 'No effect on travel.';

export function roadEffects({ lost, march }: RuleSet, kind: RoadKind): string {
  if (kind === 'trail') return `No effect on pace${lost.on ? ' or on getting lost' : ''}.`;
  const pace = `Pace × ${fraction(march.roadSpeed)}`;
  if (!lost.on) return `${pace}.`;
  const spared = (kind === 'mapped-road' && lost.mappedRoadsSpareCheck) || lost.roadsSpareCheck;
  return `${pace}; ${spared ? 'no lost check' : `lost chance ${signed(lost.road)}`}.`;
}
