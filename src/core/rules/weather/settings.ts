import { z } from 'zod';
import { LIMITS, name } from '../../base/limits';
import { termsOf, type Term } from '../../base/terms';
import { listRows, numberedRows, visibilityRows, wordRows, type FigureBlock } from '../../engine/figures';
import { FIGURE, VISIBILITIES, type RuleSet } from '../../engine/settings';
import { weatherTablesSchema } from './tables';
import { AIRS, COLD_LEVELS, CONDITIONS, HEAT_LEVELS, isHot, type Weather } from './weather';

export const SUNS = ['overcast', 'dim', 'clear', 'bright', 'intense', 'burning'] as const;
export type Sun = (typeof SUNS)[number];

const summerSun = z.enum(SUNS).describe('The sun of a clear summer’s day, for scenes.');

export const climateSchema = z.strictObject({
  id: z.int().min(1).max(255).describe('The number that the map holds for each hex of this climate.'),
  name: name.describe('What the journal calls it.'),
  tables: weatherTablesSchema,
  summerSun,
});
export type Climate = z.infer<typeof climateSchema>;

const missiles = FIGURE.modifier.describe('Added to attacks with missiles.');

export const weatherSettings = z.strictObject({
  on: z.boolean().describe('Whether the weather is rolled each dawn.'),
  tables: weatherTablesSchema,
  summerSun,
  climates: z
    .array(climateSchema)
    .max(LIMITS.climates, `A campaign holds at most ${LIMITS.climates} climates`)
    .refine((climates) => new Set(climates.map(({ id }) => id)).size === climates.length, 'Two climates share an id')
    .describe('Regions with tables of their own.'),
  levels: z.array(name).length(COLD_LEVELS.length).describe('The names of levels 1 to 5, from mild to the coldest.'),
  heatLevels: z.array(name).length(HEAT_LEVELS.length).describe('The names of level 0 (hot) and level -1 (hotter).'),
  air: z
    .record(
      z.enum(AIRS),
      z.strictObject({
        mph: name.describe('Its speed, in words.'),
        missiles,
        longRange: z.boolean().describe('Whether shots at long range are possible.'),
      }),
    )
    .describe('What each strength of wind does.'),
  conditions: z
    .record(
      z.enum(CONDITIONS),
      z.strictObject({
        visibility: z.enum(VISIBILITIES).describe('How far one can see.'),
        lost: FIGURE.modifier.describe('Added to the chance of getting lost.'),
        missiles,
        wets: z.boolean().describe('Whether it wets anyone without shelter.'),
        needsShelter: z
          .boolean()
          .describe('Whether a camp without shelter is unsafe, and its fire counts for nothing.'),
      }),
    )
    .describe('What each kind of sky does.'),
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

/** Without Cold, the GM's own words say it all, and the figures behind them are not recited. */
export const isBrief = (rules: RuleSet, { words }: Weather): boolean => words !== undefined && !rules.cold.on;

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
  },
  {
    page: 'Weather',
    title: 'Sight in poor weather, in hexes',
    at: 'rules.sight',
    rows: visibilityRows('byDay', VISIBILITIES.slice(1)),
  },
  { page: 'Weather', title: 'Temperatures', at: 'rules.weather.levels', rows: numberedRows(5, 'Level') },
  { page: 'Weather', title: 'Heat', at: 'rules.weather.heatLevels', rows: listRows(['Level 0', 'Level −1']) },
];
