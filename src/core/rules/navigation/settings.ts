import { z } from 'zod';
import { capitalised } from '../../base/words';
import { bonusesSchema } from '../../engine/blocks';
import { checkSchema } from '../characters/check';
import { H, numberedRows, type FigureBlock } from '../../engine/figures';
import { FIGURE, type RuleSet } from '../../engine/settings';
import { CONDITIONS } from '../weather/weather';

const { modifier, inSix } = FIGURE;

export const navigationSettings = z.strictObject({
  on: z.boolean(),
  overworked: modifier,
  suppression: modifier,
  suppressionRadius: z.int().min(0).max(6),
  corrupted: modifier,
  ranger: modifier,
  road: modifier,
  least: inSix,
  most: inSix,
  roadsSpareCheck: z.boolean(),
  mappedRoadsSpareCheck: z.boolean(),
  trailsSpareCheck: z.boolean(),
  riversSpareCheck: z.boolean().describe('For a boat that follows one.'),
  sacredSites: z.boolean().describe('Sanctuaries restore bearings, and prepared temples spare the check.'),
  check: checkSchema.nullable().default(null).describe('The guide’s, in place of the chance in 6.'),
  bonuses: bonusesSchema.describe('Added to the chance in 6, or to the check’s target.'),
  outcome: z.enum(['veer', 'delay', 'table']).describe('A table is the triggers that come when “lost”.'),
  delayMinutes: FIGURE.minutes,
  dieEachStep: z.boolean(),
  clearingRestores: z.boolean(),
  dawnRestores: z.boolean(),
  reorientMinutes: FIGURE.minutes,
  /** For each face of the d6, sixths of a turn clockwise. */
  veers: z.array(z.literal([-2, -1, 1, 2, 3])).length(6),
});

declare module '../../engine/settings' {
  interface ModuleSettings {
    lost: z.infer<typeof navigationSettings>;
  }
}

const page = 'Getting lost';

const IN_WEATHER: FigureBlock = {
  page,
  title: 'The weather’s part, in 6',
  at: 'rules.weather.conditions',
  rows: CONDITIONS.map((condition) => [`${condition}.lost`, capitalised(condition)]),
};

export const navigationFigures = ({ weather }: RuleSet): FigureBlock[] => [
  {
    page,
    title: 'The chance, in 6',
    at: 'rules.lost',
    rows: [
      ['overworked', 'Overworked land'],
      ['suppression', 'Magical suppression'],
      ['suppressionRadius', 'Reach of suppression, in hexes'],
      ['corrupted', 'Corrupted land', H],
      ['ranger', 'A ranger guides'],
      ['road', 'Along an established road'],
      ['least', 'Least chance'],
      ['most', 'Greatest chance'],
      ['mappedRoadsSpareCheck', 'A mapped road spares the check', H],
      ['roadsSpareCheck', 'Any established road spares the check', H],
      ['dieEachStep', 'A new die for each step, not one a day', H],
    ],
  },
  ...(weather.on ? [IN_WEATHER] : []),
  { page, title: 'The veer', house: H, at: 'rules.lost.veers', rows: numberedRows(6, 'On a roll of') },
  {
    page,
    title: 'Being lost',
    house: H,
    at: 'rules',
    rows: [
      ['lost.reorientMinutes', 'Minutes to reorient'],
      ...(weather.on ? [['lost.clearingRestores', 'Bearings return when visibility does'] as const] : []),
      ['lost.dawnRestores', 'Bearings return at dawn'],
      ['sight.redrawsKnown', 'A lost party redraws known terrain under it'],
    ],
  },
];
