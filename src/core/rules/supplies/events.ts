import { z } from 'zod';
import { sumOf, termSchema, termsText } from '../../base/terms';
import { counted, listOf, subjectText } from '../../base/words';
import { eventType } from '../../engine/event-type';
import { duration } from '../../world/time-words';
import { SUPPLY_KINDS, rationsSchema, suppliesSchema, type Supplies } from './state';

const names = z.array(z.string());

export const supplyText = (supply: keyof Supplies, amount: number): string =>
  `${counted(amount, supply === 'wood' ? 'load' : 'ration')} of ${supply}`;

const wanting = (names: string[], supply: string) =>
  names.length ? ` ${subjectText(names, 'goes', 'go')} without ${supply}.` : '';

export const RATION_NAMES = { 1: 'full', 0.5: 'half', 0.25: 'quarter' };

const OPENINGS = { dawn: 'The day’s rations leave', forage: 'The party now has', gm: 'The GM sets the supplies to' };

export const SUPPLIES_EVENTS = {
  supplies: eventType({
    fields: {
      cause: z.enum(['dawn', 'forage', 'gm']),
      left: suppliesSchema.partial(),
      hungry: names,
      thirsty: names,
      unfed: z.literal(true).optional(),
    },
    sentence({ cause, left, hungry, thirsty, unfed }) {
      const amounts =
        listOf(SUPPLY_KINDS.flatMap((supply) => (supply in left ? `${left[supply]} ${supply}` : []))) || 'nothing';
      const wants = wanting(hungry, 'food') + wanting(thirsty, 'water') + (unfed ? ' The animals have no fodder.' : '');
      return { tone: wants ? 'danger' : 'party', text: `${OPENINGS[cause]} ${amounts}.${wants}` };
    },
    forPlayers: ({ cause, left, hungry, thirsty, unfed }) => ({
      cause,
      left,
      hungry,
      thirsty,
      ...(unfed && { unfed }),
    }),
  }),

  rations: eventType({
    fields: rationsSchema.shape,
    sentence: ({ food, water }) => ({
      tone: 'party',
      text: `The party goes on ${RATION_NAMES[food]} rations${food === water ? '' : ` of food, and ${RATION_NAMES[water]} of water`}.`,
    }),
    forPlayers: ({ food, water }) => ({ food, water }),
  }),

  'no-wood': eventType({
    fields: {},
    sentence: () => ({ tone: 'danger', text: 'With no wood left, there is no fire.' }),
    forPlayers: () => ({}),
  }),

  forage: eventType({
    fields: { minutes: z.int() },
    sentence: ({ minutes }) => ({ tone: 'travel', text: `The party forages for ${duration(minutes)}.` }),
    forPlayers: ({ minutes }) => ({ minutes }),
  }),

  foraged: eventType({
    fields: {
      supply: suppliesSchema.keyof(),
      die: z.int(),
      terms: z.array(termSchema),
      found: z.int(),
      working: z.string().nullable(),
    },
    sentence({ supply, die, terms, found, working }) {
      const chance = `d6 shows ${die} against ${sumOf(terms)} in 6${terms.length > 1 ? ` = ${termsText(terms)}` : ''}`;
      return {
        tone: found ? 'relief' : 'travel',
        text: `It finds ${found ? supplyText(supply, found) : `no ${supply}`}.`,
        detail: [terms.length ? chance : `d6 shows ${die}`, working].filter(Boolean).join('; '),
      };
    },
    forPlayers: ({ supply, die, found, working }) => ({ supply, die, terms: [], found, working }),
  }),
};

declare module '../../engine/event-type' {
  interface Happenings extends DetailsOf<typeof SUPPLIES_EVENTS> {}
}
