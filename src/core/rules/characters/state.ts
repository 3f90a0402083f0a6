import { z } from 'zod';
import type { Fields } from '../../base/fields';
import { idSchema } from '../../engine/blocks';
import { moduleState } from '../../engine/trek';
import { MOST_LEVELS, statValue } from './settings';

/** All by id. What another game gave a character is kept, in case the campaign goes back to it. */
export const CHARACTERS_SHEET = moduleState(
  {
    stats: z.record(idSchema, statValue).default({}),
    marks: z.array(idSchema).max(300).default([]),
    tracks: z.record(idSchema, z.int().min(0).max(MOST_LEVELS)).default({}),
  },
  { stats: {}, marks: [], tracks: {} },
);

const count = z.int().min(0);

export const CHARACTERS_MEMBER = moduleState(
  {
    /** By track: the minutes of rest so far, or below 0 the minutes until a rest can start. */
    rests: z.record(z.string(), z.int()),
    /** Levels that no rest lifts `until` a fact holds. */
    held: z.array(z.strictObject({ track: z.string(), until: z.string(), levels: count })),
  },
  { rests: {}, held: [] },
);

/** A later one outranks an earlier. */
export const PLIGHTS = ['warning', 'down', 'death'] as const;
export type Plight = (typeof PLIGHTS)[number];

/** Members whose level on a track stopped the clock. */
export const CHARACTERS_PARTY = moduleState(
  { plight: z.strictObject({ cause: z.enum(PLIGHTS), track: z.string(), members: z.array(z.string()) }).nullable() },
  { plight: null },
);

declare module '../../engine/member' {
  interface Sheet extends Fields<typeof CHARACTERS_SHEET.fields> {}
  interface Member extends Fields<typeof CHARACTERS_MEMBER.fields> {}
}
declare module '../../engine/party' {
  interface Party extends Fields<typeof CHARACTERS_PARTY.fields> {}
}
