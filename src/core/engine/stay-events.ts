import { z } from 'zod';
import type { Fields } from '../base/fields';
import { counted, subjectText } from '../base/words';
import type { Grid } from '../hex/grid';
import { MINUTES_A_DAY } from '../world/calendar';
import { eventType } from './event-type';
import { PURPOSES, comfortsSchema, plainSchema } from './party';
import { spotSchema, spotText } from './spot';
import { lengthText } from './watches';
import { keptText } from './words';

const STAY = { spot: spotSchema, with: comfortsSchema, purpose: z.enum(PURPOSES), plain: plainSchema };
const names = z.array(z.string());

const ENDED = {
  ...STAY,
  minutes: z.int(),
  /** The dawns that passed. */
  days: z.int(),
  outcome: z.enum(['done', 'interrupted', 'given-up']),
  /** The reason for giving up, as a sentence. */
  why: z.string(),
  mended: names,
  ailing: names,
};

function whereText(grid: Grid, stay: Fields<typeof STAY>, verb: string): string {
  const where = spotText(grid, stay.spot);
  if (!stay.with.includes('lodging')) return `${verb} at ${where}${keptText(stay)}`;
  return verb === 'stays' ? `lodges at ${where}` : `${verb} in lodgings at ${where}`;
}

const VERBS = { time: 'stays', fit: 'rests', weather: 'waits out the weather' };

function outcomeText({ purpose, outcome, why, mended, ailing }: Fields<typeof ENDED>): string {
  return [
    why,
    purpose === 'weather' && outcome === 'done' && 'The weather turns.',
    purpose === 'weather' && outcome === 'given-up' && !why && 'The weather has not turned.',
    mended.length > 0 && `${subjectText(mended, 'is', 'are')} fit again.`,
    outcome !== 'interrupted' && ailing.length > 0 && `${subjectText(ailing, 'is', 'are')} not yet fit.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const STAY_EVENTS = {
  stay: eventType({
    fields: { ...STAY, resumed: z.boolean() },
    sentence: (what, { grid }) => ({
      tone: 'travel',
      text: `The party ${whereText(grid, what, VERBS[what.purpose])}.`,
    }),
    forPlayers: (what, { know }) => ({
      spot: know(what.spot),
      with: what.with,
      purpose: what.purpose,
      resumed: what.resumed,
      ...(what.plain && { plain: what.plain }),
    }),
  }),

  'stay-ended': eventType({
    fields: ENDED,
    sentence(what, view) {
      const length =
        what.days > 1
          ? counted(what.days, 'night')
          : what.minutes === MINUTES_A_DAY
            ? 'a day'
            : lengthText(view.the('rules'), what.minutes);
      const text = `For ${length} the party ${whereText(view.grid, what, VERBS[what.purpose])}. ${outcomeText(what)}`;
      return { tone: 'travel', text: text.trim() };
    },
    forPlayers: ({ spot, with: comforts, purpose, minutes, days, outcome, why, mended, ailing, plain }, { know }) => ({
      ...{ spot: know(spot), with: comforts, purpose, minutes, days },
      ...{ outcome, why, mended, ailing },
      ...(plain && { plain }),
    }),
  }),
};

declare module './event-type' {
  interface Happenings extends DetailsOf<typeof STAY_EVENTS> {}
}
