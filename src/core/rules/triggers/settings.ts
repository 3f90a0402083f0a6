// A trigger is a rule that a game file spells out: when it comes, who it touches, what is rolled and what follows.
import { z } from 'zod';
import { diceExpression } from '../../base/dice-expression';
import { name } from '../../base/limits';
import {
  CONDITION_FIELDS,
  NAMED,
  blocksOf,
  bonusesSchema,
  flag,
  idSchema,
  optionalId,
  wordsSchema,
} from '../../engine/blocks';
import { FIGURE } from '../../engine/settings';
import { TableFault, faultText } from '../../tables/fault';
import { checkCoverage } from '../../tables/numbering';
import { TABLE_LIMITS } from '../../tables/table';
import { checkSchema } from '../characters/check';
import { MOST_LEVELS } from '../characters/settings';
import { suppliesSchema } from '../supplies/state';

const speed = z.number().min(0).max(10).default(1);

const EFFECT_FIELDS = {
  text: wordsSchema.describe('For the journal. {who} is the character’s name, and dice in braces are rolled.'),
  stop: flag.describe('The clock stops for the GM.'),
  tracks: z.record(idSchema, z.int().min(-MOST_LEVELS).max(MOST_LEVELS)).default({}).describe('Levels to add.'),
  until: z.string().max(300).default('').describe('No rest lifts those levels until this fact holds.'),
  supplies: z.partialRecord(suppliesSchema.keyof(), diceExpression).default({}).describe('Gained, or lost below 0.'),
  plus: optionalId.describe('The character’s stat that is added to each supply gained.'),
  speed: speed.describe('Multiplies the party’s pace until dawn.'),
  sails: speed.describe('Multiplies its pace under sail until dawn.'),
  delay: FIGURE.minutesOrNone.default(0).describe('Minutes added to the party’s next step.'),
  veer: flag.describe('The party is lost, and veers until dawn.'),
  bearings: flag.describe('A lost party regains its bearings.'),
  reroll: flag.describe('The weather is rolled again, and holds until dawn.'),
  encounter: flag.describe('The party meets something, from the table for its hex.'),
};

export const choiceSchema = z.strictObject({ label: name, ...EFFECT_FIELDS });
export type Effect = Omit<z.infer<typeof choiceSchema>, 'label'>;

const OUTCOME_FIELDS = {
  ...EFFECT_FIELDS,
  choice: z.array(choiceSchema).max(6).default([]).describe('The clock stops for one. The first is the usual answer.'),
};

export const outcomeSchema = z.strictObject(OUTCOME_FIELDS);
export type Outcome = z.infer<typeof outcomeSchema>;

const tableSchema = z
  .strictObject({
    dice: diceExpression,
    after: z.enum(['always', 'pass', 'fail']).default('always').describe('Which result of the check it follows.'),
    stat: optionalId.describe('Added to the roll.'),
    bonuses: bonusesSchema.describe('Added to the roll. A total that no row holds takes the nearest.'),
    rows: z.array(z.strictObject({ from: z.int(), to: z.int(), ...OUTCOME_FIELDS })).max(TABLE_LIMITS.faces),
  })
  .superRefine(({ dice, rows }, context) => {
    if (context.issues.length) return;
    try {
      checkCoverage(
        dice,
        rows.map((row) => ({ rolls: [row] })),
      );
    } catch (fault) {
      if (!(fault instanceof TableFault)) throw fault;
      context.addIssue({ code: 'custom', path: ['rows'], message: faultText('', fault.message) });
    }
  });

/**
 * `minutes` comes each time that its conditions have been met for so long, and `daily` once a day, as soon as they are.
 * `lost` comes when the check for getting lost fails. An `activity` is ordered by the GM, and takes its minutes.
 */
export const OCCASIONS = ['step', 'minutes', 'watch', 'dawn', 'daily', 'day-end', 'lost', 'activity'] as const;
export type Occasion = (typeof OCCASIONS)[number];

const outcome = outcomeSchema.nullable().default(null);

export const triggerSchema = z.strictObject({
  ...NAMED,
  when: z.enum(OCCASIONS),
  minutes: FIGURE.minutes.default(60).describe('Between two firings, or the length of an activity.'),
  after: z.int().min(1).max(1000).default(1).describe('It fires from this many occasions in a row, such as days.'),
  ...CONDITION_FIELDS,
  who: z
    .enum(['party', 'guide', 'each'])
    .default('party')
    .describe('Who rolls and bears it. What befalls the party befalls everyone.'),
  die: optionalId.describe('The kind of its rolls, for table dice and scenarios. It is “save” for each, else its id.'),
  secret: flag.describe('Players read nothing of it.'),
  effect: outcome.describe('What always follows.'),
  check: checkSchema.nullable().default(null),
  pass: outcome,
  fail: outcome,
  table: tableSchema.nullable().default(null),
});
export type TriggerTable = z.infer<typeof tableSchema>;
export type Trigger = z.infer<typeof triggerSchema>;

export const triggerSettings = z.strictObject({ on: z.boolean(), list: blocksOf(triggerSchema) });

declare module '../../engine/settings' {
  interface ModuleSettings {
    triggers: z.infer<typeof triggerSettings>;
  }
}
