import { z } from 'zod';
import type { Fields } from '../../base/fields';
import { moduleState } from '../../engine/trek';
import { choiceSchema } from './settings';

const count = z.int().min(0);

/** Towards a trigger: the minutes since it last came, its occasions in a row, and the last day that it came. */
const tallySchema = z.strictObject({ minutes: count, run: count, day: count });
export type Tally = z.infer<typeof tallySchema>;

/** By trigger. */
const tallies = z.record(z.string(), tallySchema);

/** Something that a trigger stopped the clock for. With no `member` it befell the whole party. */
const rulingSchema = z.strictObject({
  title: z.string(),
  text: z.string(),
  working: z.string(),
  member: z.string().nullable(),
  secret: z.boolean(),
  choice: z.array(choiceSchema),
});
export type Ruling = z.infer<typeof rulingSchema>;

export const TRIGGERS_PARTY = moduleState(
  {
    tallies,
    rulings: z.array(rulingSchema),
    /** The minutes of unbroken rest since dawn. It stays at a watch once it has come to one. */
    restToday: count,
  },
  { tallies: {}, rulings: [], restToday: 0 },
);

export const TRIGGERS_MEMBER = moduleState({ tallies }, { tallies: {} });

declare module '../../engine/party' {
  interface Party extends Fields<typeof TRIGGERS_PARTY.fields> {}
}
declare module '../../engine/member' {
  interface Member extends Fields<typeof TRIGGERS_MEMBER.fields> {}
}
