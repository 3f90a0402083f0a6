import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { capitalised } from '../../base/words';

export const AIRS = ['calm', 'breeze', 'wind', 'gale'] as const;
export const CONDITIONS = ['clear', 'clouds', 'fog', 'rain', 'snow', 'storm', 'blizzard'] as const;
export const COLD_LEVELS = [1, 2, 3, 4, 5] as const;
/** Hot, then scorching. */
export const HEAT_LEVELS = [0, -1] as const;
/** From the hottest to the coldest. */
export const LEVELS = [...HEAT_LEVELS.toReversed(), ...COLD_LEVELS];

export const isHot = (level: number): boolean => level < 1;

export type Air = (typeof AIRS)[number];
export type Condition = (typeof CONDITIONS)[number];

export const coldLevelSchema = z.int().min(1).max(5);

const LEVEL_HELP = 'A level is a whole number from -1 (scorching) to 5 (extreme cold)';
export const levelSchema = z.int(LEVEL_HELP).min(-1, LEVEL_HELP).max(5, LEVEL_HELP);

export const weatherSchema = z.strictObject({
  day: levelSchema.describe('The temperature by day: -1 is scorching, 0 hot, 1 mild, and 2 to 5 ever colder.'),
  night: levelSchema.describe('The temperature by night, on the same scale.'),
  air: z.enum(AIRS).describe('How hard the wind blows.'),
  condition: z.enum(CONDITIONS).describe('The sky, which decides sight, wetting and the need for shelter.'),
  words: z.string().min(1).max(LIMITS.weatherWords).optional().describe('Your own name for it. Players read it too.'),
  poor: z.boolean().optional().describe('Whether it is poor weather, in a game whose rules ask.'),
});
export type Weather = z.infer<typeof weatherSchema>;

export const weatherName = ({ words, condition }: Weather): string =>
  words?.replace(/\.$/, '') ?? capitalised(condition);

/** Heat and deep cold, which a game may have rules for even without Cold. */
export const isExtreme = (level: number): boolean => isHot(level) || level >= 3;

export const sameWeather = (a: Weather, b: Weather | null): boolean =>
  a.day === b?.day &&
  a.night === b.night &&
  a.air === b.air &&
  a.condition === b.condition &&
  a.words === b.words &&
  !a.poor === !b.poor;
