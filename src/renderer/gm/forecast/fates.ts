import type { RuleSet } from '../../../core/engine/settings';
import { stakesOf, type Mishap } from '../../../core/forecast/stakes';
import type { Campaign } from '../../../core/store/campaign';

export type Fate = 'onTime' | 'arrives' | Mishap;

/** In full and in brief. */
const NAMES: Partial<Record<Fate, [string, string]>> = {
  onTime: ['On time', 'On time'],
  arrives: ['Gets there', 'There'],
  lost: ['Gets lost', 'Lost'],
  collapse: ['A collapse', 'Collapse'],
  death: ['Death threatens', 'Death'],
};

export const fateName = (rules: RuleSet, fate: Fate, brief = false): string =>
  NAMES[fate]?.[Number(brief)] ?? rules.characters.tracks[fate.slice('track:'.length)]!.name;

export const mishapsUnder = (rules: RuleSet): Mishap[] => stakesOf(rules).mishaps;

/** As many as the route's card has room for. */
const MOST_IN_BRIEF = 3;

/** Where there are too many, a collapse gives way first, and then the later tracks. */
export function mishapsInBrief(rules: RuleSet): Mishap[] {
  const all = mishapsUnder(rules);
  const rankOf = (mishap: Mishap) => (mishap === 'collapse' ? 2 : Number(mishap.startsWith('track:')));
  const kept = all.toSorted((a, b) => rankOf(a) - rankOf(b)).slice(0, MOST_IN_BRIEF);
  return all.filter((mishap) => kept.includes(mishap));
}

/** Where no die can change it, a march ends as its preview says. */
export const hasOdds = (campaign: Campaign): boolean => stakesOf(campaign.the('rules')).chancy;
