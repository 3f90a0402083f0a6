import { z } from 'zod';
import { LIMITS, name } from '../../base/limits';
import { termsOf, type Term } from '../../base/terms';
import { H, listRows, numberedRows, visibilityRows, wordRows, type FigureBlock } from '../../engine/figures';
import { FIGURE, VISIBILITIES, type RuleSet } from '../../engine/settings';
import { weatherTablesSchema } from './tables';
import { AIRS, COLD_LEVELS, CONDITIONS, HEAT_LEVELS, isHot, type Weather } from './weather';

export const SUNS = ['overcast', 'dim', 'clear', 'bright', 'intense', 'burning'] as const;
export type Sun = (typeof SUNS)[number];

export const climateSchema = z.strictObject({
  /** The byte that the climate layer holds for it. */
  id: z.int().min(1).max(255),
  name,
  tables: weatherTablesSchema,
  /** The sun of a clear summer's day. */
  summerSun: z.enum(SUNS),
});
export type Climate = z.infer<typeof climateSchema>;

export const weatherSettings = z.strictObject({
  on: z.boolean(),
  tables: weatherTablesSchema,
  summerSun: z.enum(SUNS),
  climates: z
    .array(climateSchema)
    .max(LIMITS.climates, `A campaign holds at most ${LIMITS.climates} climates`)
    .refine((climates) => new Set(climates.map(({ id }) => id)).size === climates.length, 'Two climates share an id'),
  levels: z.array(name).length(COLD_LEVELS.length).describe('The names of levels 1 to 5, from mild to the coldest.'),
  heatLevels: z.array(name).length(HEAT_LEVELS.length).describe('The names of level 0 (hot) and level -1 (hotter).'),
  air: z.record(z.enum(AIRS), z.strictObject({ mph: name, missiles: FIGURE.modifier, longRange: z.boolean() })),
  conditions: z.record(
    z.enum(CONDITIONS),
    z.strictObject({
      visibility: z.enum(VISIBILITIES),
      lost: FIGURE.modifier,
      missiles: FIGURE.modifier,
      wets: z.boolean(),
      /** A camp without shelter is unsafe, and its fire counts for nothing. */
      needsShelter: z.boolean(),
    }),
  ),
});

declare module '../../engine/settings' {
  interface ModuleSettings {
    weather: z.infer<typeof weatherSettings>;
  }
}

export const levelName = (rules: RuleSet, level: number): string =>
  isHot(level) ? rules.weather.heatLevels[Math.abs(level)]! : rules.weather.levels[level - 1]!;

export const levelNamesOf = (rules: RuleSet, { day, night }: Weather): [day: string, night: string] => [
  levelName(rules, day),
  levelName(rules, night),
];

export const missileTerms = ({ weather }: RuleSet, { air, condition }: Weather): Term[] =>
  termsOf([air, weather.air[air].missiles], [condition, weather.conditions[condition].missiles]);

export const weatherFigures = (): FigureBlock[] => [
  {
    page: 'Weather',
    title: 'Air',
    at: 'rules.weather.air',
    rows: wordRows(AIRS),
    columns: [
      ['mph', 'Miles an hour'],
      ['missiles', 'Missiles'],
      ['longRange', 'Long range'],
    ],
  },
  {
    page: 'Weather',
    title: 'Conditions',
    note: 'A condition’s missile modifier comes on top of the air’s.',
    at: 'rules.weather.conditions',
    rows: wordRows(CONDITIONS),
    columns: [
      ['visibility', 'Visibility'],
      ['missiles', 'Missiles'],
      ['needsShelter', 'Needs shelter'],
    ],
    houseCells: ['fog.missiles'],
  },
  {
    page: 'Weather',
    title: 'Sight in poor weather, in hexes',
    house: H,
    at: 'rules.sight',
    rows: visibilityRows('byDay', VISIBILITIES.slice(1)),
  },
  { page: 'Weather', title: 'Temperatures', at: 'rules.weather.levels', rows: numberedRows(5, 'Level') },
  { page: 'Weather', title: 'Heat', house: H, at: 'rules.weather.heatLevels', rows: listRows(['Level 0', 'Level −1']) },
];
