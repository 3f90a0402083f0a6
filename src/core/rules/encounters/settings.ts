import { z } from 'zod';
import { diceExpression, optionalDice } from '../../base/dice-expression';
import { LIMITS, name } from '../../base/limits';
import { capitalised } from '../../base/words';
import { idSchema } from '../../engine/blocks';
import { visibilityRows, type FigureBlock, type FigureRow } from '../../engine/figures';
import { FIGURE, VISIBILITIES, type RuleSet } from '../../engine/settings';
import { MOST_TABLES, faultIn, tableNamed } from '../../tables/tables';

/** From worst to best. */
export const REACTIONS = ['attacks', 'hostile', 'uncertain', 'indifferent', 'friendly'] as const;
export type Reaction = (typeof REACTIONS)[number];
const BANDS = ['hostile', 'uncertain', 'indifferent', 'friendly'] as const;

/** A null `terrain`, `climate` or `region` matches any. */
const checkSchema = z.strictObject({
  terrain: z.string().nullable(),
  climate: z.int().nullable(),
  region: z.int().nullable().default(null),
  chance: z.int().min(0).max(6),
  table: z.string(),
});
export type EncounterCheck = z.infer<typeof checkSchema>;

const inDie = z.int().min(0).max(100);

export const encounterSettings = z
  .strictObject({
    on: z.boolean(),
    /** Otherwise a table is rolled only when the GM asks. */
    checking: z.boolean(),
    onArriving: z.boolean(),
    atMidday: z.boolean(),
    atNight: z.boolean(),
    eachWatch: z.boolean(),
    watchStarts: z
      .array(z.int().min(1).max(144))
      .max(24)
      .describe('The watches, from 1 at dawn, that start with a check.'),
    sides: z.int().min(2).max(100).describe('Of the die for the game’s own chances.'),
    chance: inDie.describe('The game’s own. With 0, and no other for the land, each line of the checks has its own.'),
    chances: z.record(idSchema, inDie).describe('By terrain or class, in place of `chance`.'),
    settledChance: inDie.describe('In a settlement or on farmland, in place of those. 0 leaves them.'),
    omens: inDie.describe('The faces just above the chance that bring an omen.'),
    hourDie: z.int().min(0).max(24).describe('An encounter comes so many hours after its check. With 0 it is at once.'),
    unit: z.enum(['yards', 'feet', 'none']).describe('Of distances. With “none” they are not rolled.'),
    distances: z.record(idSchema, diceExpression).describe('By terrain or class, in place of `distance`.'),
    distance: z.record(z.enum(VISIBILITIES), diceExpression),
    /** The night is at best this visibility. */
    nightVisibility: z.enum(VISIBILITIES),
    /** Each side's chance in 6, and the distance if either is surprised. */
    surprise: z.strictObject({
      rolled: z.boolean(),
      party: FIGURE.inSix,
      creatures: FIGURE.inSix,
      distance: diceExpression,
    }),
    /** `from` holds the least total for each reaction but the worst. */
    reaction: z.strictObject({
      rolled: z.boolean(),
      dice: diceExpression,
      from: z.record(z.enum(BANDS), z.int().min(0).max(1000)),
    }),
    checks: z.array(checkSchema).max(MOST_TABLES),
    tables: z
      .array(
        z.strictObject({
          name,
          dice: optionalDice,
          entries: z.string().max(LIMITS.tableText, `A table holds at most ${LIMITS.tableText} characters`),
        }),
      )
      .max(MOST_TABLES, { error: `A campaign holds at most ${MOST_TABLES} encounter tables`, abort: true }),
  })
  .superRefine(({ checks, tables, reaction: { from } }, context) => {
    const early = BANDS.find((band, index) => index && from[band] < from[BANDS[index - 1]!]);
    if (early) {
      const message = 'A better reaction cannot start below a worse one';
      context.addIssue({ code: 'custom', path: ['reaction', 'from', early], message });
    }
    const orphan = checks.find(({ table }) => !tableNamed(tables, table));
    const message = faultIn(tables) ?? (orphan && `A check rolls on “${orphan.table}”, and there is no such table`);
    if (message) context.addIssue({ code: 'custom', message });
  });
export type EncounterRules = z.infer<typeof encounterSettings>;

declare module '../../engine/settings' {
  interface ModuleSettings {
    encounters: EncounterRules;
  }
}

export const encounterFigures = ({ weather, encounters: own }: RuleSet): FigureBlock[] => [
  {
    page: 'Encounters',
    title: 'When to check',
    at: 'rules.encounters',
    rows: [
      ['checking', 'Check as the party travels'],
      ['onArriving', 'On entering a hex'],
      ['atMidday', 'Once a day, at midday'],
      ['atNight', 'Halfway through each night'],
      ['eachWatch', 'As each watch ends'],
      ['watchStarts', 'As these watches start, counted from 1', !own.watchStarts.length],
    ],
  },
  {
    page: 'Encounters',
    title: 'The game’s own chance',
    note: 'With none, each line of the checks has its own chance in 6.',
    idle: !own.chance && !Object.keys(own.chances).length,
    at: 'rules.encounters',
    rows: [
      ['sides', 'Sides of the die'],
      ['chance', 'Chance of an encounter'],
      ['chances', 'Chance by terrain or class', !Object.keys(own.chances).length],
      ['settledChance', 'Chance in settled land (0 is the same)', !own.settledChance],
      ['omens', 'Chance of an omen', !own.omens],
      ['hourDie', 'Die for the hour that it comes (0 is at once)', !own.hourDie],
    ],
  },
  {
    page: 'Encounters',
    title: own.unit === 'none' ? 'Distance' : `Distance, in ${own.unit}`,
    idle: own.unit === 'none',
    ...(!weather.on && { note: 'By day, visibility is normal.' }),
    at: 'rules.encounters',
    rows: [
      ['unit', 'Distances are in', own.unit === 'yards'],
      ['distances', 'Distance by terrain or class', !Object.keys(own.distances).length],
      ...visibilityRows('distance', VISIBILITIES),
      ['nightVisibility', 'The night’s visibility, at best'],
    ],
  },
  {
    page: 'Encounters',
    title: 'Surprise',
    at: 'rules.encounters.surprise',
    rows: [
      ['rolled', 'Roll for surprise'],
      ['party', 'The party is surprised, in 6', !own.surprise.rolled],
      ['creatures', 'The creatures are surprised, in 6', !own.surprise.rolled],
      ['distance', 'Distance, if either side is surprised', !own.surprise.rolled],
    ],
  },
  {
    page: 'Encounters',
    title: 'Reaction',
    note: 'Below the first of these totals, the creatures attack.',
    at: 'rules.encounters.reaction',
    rows: [
      ['rolled', 'Roll for reaction'],
      ['dice', 'Reaction dice', !own.reaction.rolled],
      ...BANDS.map((band): FigureRow => [`from.${band}`, `${capitalised(band)}, from`, !own.reaction.rolled]),
    ],
  },
];
