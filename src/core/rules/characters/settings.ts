// What a game keeps about each character, beyond a name: numbers, marks that are on or off, and tracks of levels.
import { z } from 'zod';
import { CONDITION_FIELDS, NAMED, blocksOf, flag, idSchema, wordsSchema } from '../../engine/blocks';
import { FIGURE } from '../../engine/settings';

export const MOST_LEVELS = 100;

export const statValue = z.number().min(-10_000).max(10_000);
const level = z.int().min(0).max(MOST_LEVELS).default(0);

const statSchema = z.strictObject({
  ...NAMED,
  usual: statValue.default(0).describe('What a character has until the GM says otherwise.'),
  bonus: flag.describe('It is written with a sign.'),
  movement: flag.describe('A character whose tracks bring it to 0 cannot walk.'),
});

const trackSchema = z.strictObject({
  ...NAMED,
  most: z.int().min(1).max(MOST_LEVELS).default(1).describe('Its top level. With 1 it is simply on or off.'),
  text: wordsSchema.describe('What it does that Coldtrail leaves to the table.'),
  rolls: FIGURE.modifier.default(0).describe('Added to the character’s checks, for each level.'),
  stats: z.record(idSchema, statValue).default({}).describe('Added to these stats, for each level.'),
  levels: z
    .array(
      z.strictObject({
        text: wordsSchema,
        rolls: FIGURE.modifier.default(0),
        pace: z.number().min(0).max(1).default(1).describe('A share of the character’s movement.'),
      }),
    )
    .max(MOST_LEVELS)
    .default([])
    .describe('What else holds at level 1, 2 and so on. The last entry serves for any above it.'),
  warnAt: level.describe('The clock stops at this level and above. 0 is never.'),
  downAt: level.describe('From this level the character cannot walk. 0 is never.'),
  deathAt: level.describe('At this level the GM is asked to confirm a death. 0 is never.'),
  needsRest: flag.describe('A careful party rests it off before it travels.'),
  rest: z
    .strictObject({
      minutes: FIGURE.minutes.describe('Unbroken.'),
      levels: z.int().min(1).max(MOST_LEVELS).default(1),
      between: FIGURE.minutesOrNone.default(0).describe('The minutes from one rest’s end to the next one’s start.'),
      ...CONDITION_FIELDS,
    })
    .nullable()
    .default(null)
    .describe('The rest that lifts it.'),
});
export type Track = z.infer<typeof trackSchema>;

export const characterSettings = z.strictObject({
  on: z.boolean(),
  stats: blocksOf(statSchema, 30),
  marks: blocksOf(z.strictObject(NAMED), 30),
  tracks: blocksOf(trackSchema, 30),
});

declare module '../../engine/settings' {
  interface ModuleSettings {
    characters: z.infer<typeof characterSettings>;
  }
}
