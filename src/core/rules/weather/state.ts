import { z } from 'zod';
import type { Fields } from '../../base/fields';
import { moduleState } from '../../engine/trek';
import { SEASONS } from '../../world/calendar';
import { MOVES, cellSchema } from './flower';
import { weatherSchema } from './weather';

export const weatherRollSchema = z.strictObject({
  die: z.int(),
  season: z.enum(SEASONS),
  /** Unless they were a d12. */
  dice: z.string().optional(),
  /** On a hex flower, `from` a cell of that name. */
  move: z
    .strictObject({ go: z.enum(MOVES), from: z.string(), edge: z.enum(['blocked', 'wrapped']).optional() })
    .optional(),
  /** What yesterday added, and the further table that it named. */
  modifier: z.int().optional(),
  table: z.string().optional(),
  /** It gave the same as yesterday. */
  same: z.literal(true).optional(),
});
export type WeatherRoll = z.infer<typeof weatherRollSchema>;

/** What a day leaves for the next: the marker's cell on a flower, or its row's modifier and next table. */
const memorySchema = z.strictObject({ cell: cellSchema, modifier: z.int(), next: z.string() }).partial();
export type Memory = z.infer<typeof memorySchema>;

/** Null while it is not known. */
export const WEATHER_PARTY = moduleState({ weather: weatherSchema.nullable() }, { weather: null });

export const WEATHER_RECORDS = {
  /** Keyed by climate and day, so that every party meets the same sky. Until it is `met`, it is only pinned. */
  weather: z.strictObject({
    weather: weatherSchema,
    roll: weatherRollSchema.nullable(),
    met: z.boolean(),
    memory: memorySchema.optional(),
  }),
};

declare module '../../engine/party' {
  interface Party extends Fields<typeof WEATHER_PARTY.fields> {}
}
declare module '../../store/kinds' {
  interface Records extends RecordsOf<typeof WEATHER_RECORDS> {}
}

export const weatherKey = (climate: number, day: number): string => `${climate}/${day}`;

export const dayOfWeatherKey = (key: string): number => Number(key.split('/')[1]);
