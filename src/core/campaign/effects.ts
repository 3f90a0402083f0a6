// What things do under the modules that are on, in the GM's words.
import { sumOf } from '../base/terms';
import { listOf, signed, type Audience } from '../base/words';
import type { RuleSet } from '../engine/settings';
import { VISIBILITY_TEXT } from '../engine/words';
import { isBrief, missileTerms } from '../rules/weather/settings';
import type { Weather } from '../rules/weather/weather';

/** What the weather does as short phrases. */
export function weatherEffects(rules: RuleSet, weather: Weather, audience: Audience = 'gm'): string[] {
  const { visibility, lost, wets, needsShelter } = rules.weather.conditions[weather.condition];
  const missiles = sumOf(missileTerms(rules, weather));
  return [
    (visibility !== 'normal' || !isBrief(rules, weather)) && `Sight: ${VISIBILITY_TEXT[visibility]}`,
    missiles && `Missiles ${signed(missiles)}`,
    !rules.weather.air[weather.air].longRange && 'No long range',
    audience === 'gm' && rules.lost.on && lost && `Lost ${signed(lost)}`,
    rules.cold.on && wets && 'Wets',
    needsShelter && 'Needs shelter',
  ].filter((effect) => typeof effect === 'string');
}

/** "gives warmth, lifts cold fatigue and restores bearings", or as much of it as the game has. */
export const sanctuaryText = ({ lost, cold }: Pick<RuleSet, 'lost' | 'cold'>): string =>
  listOf([
    ...(cold.on ? ['gives warmth', 'lifts cold fatigue'] : []),
    ...(lost.on && lost.sacredSites ? ['restores bearings'] : []),
  ]);
