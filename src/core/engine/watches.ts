// A game that names its watches tells the time by them.
import { counted } from '../base/words';
import type { CampaignView } from '../store/view';
import { MINUTES_A_DAY, dawnOf } from '../world/calendar';
import { duration, momentOf, type Moment } from '../world/time-words';
import type { RuleSet } from './settings';

type When = { day: number; clock: number };

/** "Evening watch". They count from dawn, and the last one lasts until the next dawn. */
export function watchAt(view: CampaignView, { day, clock }: When): string | undefined {
  const { watches, watchMinutes } = view.the('rules').march;
  if (!watches.length) return undefined;
  const index = Math.floor(Math.max(0, clock - dawnOf(view.the('calendar'), day)) / watchMinutes);
  const name = watches[Math.min(index, watches.length - 1)]!;
  return /watch/i.test(name) ? name : `${name} watch`;
}

export function momentIn(view: CampaignView, when: When): Moment {
  const watch = watchAt(view, when);
  return { ...momentOf(view.the('calendar'), when), ...(watch && { watch }) };
}

/** "2 watches" or "1 watch 2 h", and plain hours in a game with no watches. */
export function lengthText({ march: { watches, watchMinutes } }: Pick<RuleSet, 'march'>, minutes: number): string {
  if (!watches.length || minutes < watchMinutes || minutes >= 2 * MINUTES_A_DAY) return duration(minutes);
  const rest = minutes % watchMinutes;
  return counted((minutes - rest) / watchMinutes, 'watch', 'watches') + (rest ? ` ${duration(rest)}` : '');
}
