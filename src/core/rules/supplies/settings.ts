import { z } from 'zod';
import { diceExpression } from '../../base/dice-expression';
import { type FigureBlock } from '../../engine/figures';
import { FIGURE, type RuleSet } from '../../engine/settings';

export const suppliesSettings = z.strictObject({
  on: z.boolean(),
  /** Each character's share, taken at dawn. */
  foodADay: z.int().min(0).max(100),
  waterADay: z.int().min(0).max(100),
  /** How long a load of wood burns. */
  woodMinutes: FIGURE.minutesOrNone.describe('With 0, a fire needs no wood.'),
  shortRations: z.boolean().describe('The party can go on half or quarter rations.'),
  unfedSpeed: z.number().min(0).max(1).describe('The pace of animals that have had no fodder.'),
  forages: z.boolean().describe('The party can forage by each terrain’s chances. A game may have activities instead.'),
  forageMinutes: FIGURE.minutes,
  ranger: FIGURE.modifier,
  finds: z.strictObject({ food: diceExpression, water: diceExpression, wood: diceExpression }),
});

declare module '../../engine/settings' {
  interface ModuleSettings {
    supplies: z.infer<typeof suppliesSettings>;
  }
}

export const suppliesFigures = ({ cold, supplies: { forages, ranger } }: RuleSet): FigureBlock[] => [
  {
    page: 'Supplies',
    title: 'Supplies',
    ...(cold.on && { note: 'Going without food or water is a hardship in the cold.' }),
    at: 'rules.supplies',
    rows: [
      ['foodADay', 'Food for each character at dawn'],
      ['waterADay', 'Water for each character at dawn'],
      ['shortRations', 'The party can go on short rations'],
      ['unfedSpeed', 'Pace of animals with no fodder'],
      ['woodMinutes', 'Minutes that a load of wood burns (0 needs none)'],
      ['forages', 'The party can forage by terrain'],
      ['forageMinutes', 'Minutes to forage', !forages],
      ['ranger', 'A guiding ranger’s help in foraging, in 6', !forages || !ranger],
      ['finds.food', 'Food found', !forages],
      ['finds.water', 'Water found', !forages],
      ['finds.wood', 'Wood found', !forages],
    ],
  },
];
