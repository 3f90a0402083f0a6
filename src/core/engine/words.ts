import type { Term } from '../base/terms';
import { fraction, listOf, numeral, worded } from '../base/words';
import { duration } from '../world/time-words';
import type { Comfort } from './party';
import type { Visibility } from './settings';

/** "24 miles a day × forest 2/3 × road 3/2" */
export const paceText = (pace: readonly Term[]): string =>
  pace
    .map(({ label, value }, index) => (index ? `${label} ${fraction(value)}` : `${numeral(value)} ${label}`))
    .join(' × ');

/** "3 hours at 24 miles a day × plains 1, with 1 hour for crossing the river" */
export function stepText({ minutes, pace, delays }: { minutes: number; pace: Term[]; delays: Term[] }): string {
  const added = listOf(delays.map(({ label, value }) => `${duration(value)} for ${label}`));
  return `${duration(minutes)}${pace.length ? ` at ${paceText(pace)}` : ''}${added && `, with ${added}`}`;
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
