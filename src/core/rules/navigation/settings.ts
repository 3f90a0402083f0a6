import { z } from 'zod';
import { capitalised } from '../../base/words';
import { bonusesSchema } from '../../engine/blocks';
import { checkSchema } from '../characters/check';
import { numberedRows, type FigureBlock, type FigureRow } from '../../engine/figures';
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

function chanceFigures({ lost }: RuleSet): FigureBlock {
  const term = (key: 'overworked' | 'suppression' | 'corrupted' | 'ranger' | 'road', label: string): FigureRow => [
    key,
    label,
    !lost[key],
  ];
  return {
    page,
    title: lost.check ? 'The guide’s check' : 'The chance, in 6',
    at: 'rules.lost',
    rows: [
      ['check', 'A check in place of the chance in 6', !lost.check],
      term('overworked', 'Overworked land'),
      term('suppression', 'Magical suppression'),
      ['suppressionRadius', 'Reach of suppression, in hexes', !lost.suppression],
      term('corrupted', 'Corrupted land'),
      term('ranger', 'A ranger guides'),
      term('road', 'Along an established road'),
      ['bonuses', 'What else adds to the risk', !lost.bonuses.length],
      ['least', 'Least chance', !!lost.check || !lost.least],
      ['most', 'Greatest chance', !!lost.check || lost.most === 6],
      ['mappedRoadsSpareCheck', 'A mapped road spares the check', lost.roadsSpareCheck],
      ['roadsSpareCheck', 'Any established road spares the check'],
      ['trailsSpareCheck', 'A trail spares the check', !lost.trailsSpareCheck],
      ['riversSpareCheck', 'Following a river by boat spares the check'],
      ['dieEachStep', 'A new die for each step, not one a day'],
    ],
  };
}

const weatherPart = ({ weather, lost }: RuleSet): FigureBlock => ({
  page,
  title: lost.check ? 'The weather’s part' : 'The weather’s part, in 6',
  idle: CONDITIONS.every((condition) => !weather.conditions[condition].lost),
  at: 'rules.weather.conditions',
  rows: CONDITIONS.map((condition) => [`${condition}.lost`, capitalised(condition)]),
});

export function navigationFigures(rules: RuleSet): FigureBlock[] {
  const { weather, lost } = rules;
  const neverVeers = lost.outcome === 'delay';
  return [
    chanceFigures(rules),
    ...(weather.on ? [weatherPart(rules)] : []),
    { page, title: 'The veer', idle: neverVeers, at: 'rules.lost.veers', rows: numberedRows(6, 'On a roll of') },
    {
      page,
      title: 'Being lost',
      at: 'rules',
      rows: [
        ['lost.outcome', 'Getting lost brings a', lost.outcome === 'veer'],
        ['lost.delayMinutes', 'Minutes of that delay', !neverVeers],
        ['lost.reorientMinutes', 'Minutes to reorient', neverVeers],
        ...(weather.on ? [['lost.clearingRestores', 'Bearings return when visibility does', neverVeers] as const] : []),
        ['lost.dawnRestores', 'Bearings return at dawn', neverVeers],
        ['lost.sacredSites', 'Sanctuaries restore bearings, and some sites spare the check', !lost.sacredSites],
        ['sight.redrawsKnown', 'A lost party redraws known terrain under it', neverVeers],
      ],
    },
  ];
}
