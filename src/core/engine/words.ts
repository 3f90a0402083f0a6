import type { Term } from '../base/terms';
import { fraction, listOf, numeral, worded } from '../base/words';
import { duration } from '../world/time-words';
import type { Comfort } from './party';
import type { RuleSet, Visibility } from './settings';
import { lengthText } from './watches';

/** "24 miles a day × forest 2/3 × road 3/2" */
export const paceText = (pace: readonly Term[]): string =>
  pace
    .map(({ label, value }, index) => (index ? `${label} ${fraction(value)}` : `${numeral(value)} ${label}`))
    .join(' × ');

/** "3 hours at 24 miles a day × plains 1, with 1 hour for crossing the river" */
export function stepText(
  { minutes, pace, delays }: { minutes: number; pace: Term[]; delays: Term[] },
  rules?: RuleSet,
): string {
  const long = (minutes: number) => (rules ? lengthText(rules, minutes) : duration(minutes));
  const added = listOf(delays.map(({ label, value }) => `${long(value)} for ${label}`));
  return `${long(minutes)}${pace.length ? ` at ${paceText(pace)}` : ''}${added && `, with ${added}`}`;
}

export const VISIBILITY_TEXT: Record<Visibility, string> = {
  normal: 'normal',
  encounter: 'encounter distance',
  half: 'half encounter distance',
  'half-or-less': 'half encounter distance or less',
};

export function comfortsText(comforts: readonly Comfort[]): string {
  if (comforts.includes('lodging')) return 'in lodgings';
  return comforts.length ? `with ${listOf(comforts.map(worded))}` : 'in the open';
}

/** How a halt is kept, to end a sentence with. */
export const keptText = (halt: { with: readonly Comfort[]; plain?: true | undefined }): string =>
  halt.plain && !halt.with.length ? '' : `, ${comfortsText(halt.with)}`;
