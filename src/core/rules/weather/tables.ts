// The shapes of a season's table: twelve faces, ranges on any dice, or a hex flower.
import { z } from 'zod';
import { diceExpression, parseDice } from '../../base/dice-expression';
import { name } from '../../base/limits';
import { TableFault, faultText } from '../../tables/fault';
import { checkCoverage } from '../../tables/numbering';
import { TABLE_LIMITS, type Span } from '../../tables/table';
import { SEASONS } from '../../world/calendar';
import { CELLS, EDGES, MIDDLE, MOVES, USUAL_MOVES, cellSchema } from './flower';
import { weatherSchema, type Weather } from './weather';

/** The long-run odds of a table with memory take time that grows with the square of its rows. */
export const MEMORY_LIMITS = { tables: 12, rows: 200, modifier: 1000 } as const;

/** A union that reports the faults of the shape that was meant, where a plain one would say only that none fits. */
const byShape = <const Shapes extends readonly z.ZodType[]>(
  shapes: Shapes,
  meant: (input: unknown) => Shapes[number],
) =>
  z.preprocess((input, context) => {
    for (const issue of meant(input).safeParse(input).error?.issues ?? [])
      context.addIssue({ ...issue, input: undefined });
    return input;
  }, z.union(shapes));

function requireCoverage(dice: string, spans: Span[], field: string, context: z.RefinementCtx): void {
  if (!parseDice(dice)) return;
  try {
    checkCoverage(
      dice,
      spans.map((span) => ({ rolls: [span] })),
    );
  } catch (fault) {
    if (!(fault instanceof TableFault)) throw fault;
    context.addIssue({ code: 'custom', path: [field], message: faultText('', fault.message) });
  }
}

const span = {
  from: z.int().describe('The lowest total that gives this.'),
  to: z.int().describe('The highest total that gives this.'),
};

const facesSchema = z.array(weatherSchema).length(12).describe('The weather for each face of a d12.');

const sameSchema = z.literal('same', 'Write a weather, or "same" for the same as yesterday');

const rowSchema = z.strictObject({
  ...span,
  weather: byShape([weatherSchema, sameSchema], (input) =>
    typeof input === 'string' ? sameSchema : weatherSchema,
  ).describe('A weather, or "same" for the same as yesterday.'),
  modifier: z
    .int()
    .min(-MEMORY_LIMITS.modifier)
    .max(MEMORY_LIMITS.modifier)
    .optional()
    .describe('Added to tomorrow’s roll.'),
  next: name.optional().describe('The name of the table, among "tables", that tomorrow is rolled on.'),
});
export type WeatherRow = z.infer<typeof rowSchema>;

const ranges = {
  dice: diceExpression.describe('Such as d6, 2d6 or d100.'),
  rows: z.array(rowSchema).max(TABLE_LIMITS.faces).describe('They cover every total that the dice can show.'),
};
export interface Ranges {
  dice: string;
  rows: WeatherRow[];
}

function checkRanges({ dice, rows }: Ranges, context: z.RefinementCtx): void {
  requireCoverage(dice, rows, 'rows', context);
  if (rows.length && rows.every(({ weather }) => weather === 'same'))
    context.addIssue({ code: 'custom', path: ['rows'], message: 'At least one row needs a weather of its own' });
}

const remembers = ({ weather, modifier, next }: WeatherRow) => weather === 'same' || !!modifier || next !== undefined;

const rolledSchema = z
  .strictObject({
    ...ranges,
    tables: z
      .array(
        z.strictObject({ name: name.describe('What a row’s "next" calls it.'), ...ranges }).superRefine(checkRanges),
      )
      .max(MEMORY_LIMITS.tables)
      .optional()
      .describe('Further tables, for the day after a row that names one.'),
  })
  .superRefine(checkRanges)
  .superRefine(({ rows, tables = [] }, context) => {
    const fault = (message: string, ...path: (string | number)[]) =>
      context.addIssue({ code: 'custom', path, message });
    const names = tables.map(({ name }) => name);
    const checkNames = (own: WeatherRow[], ...path: (string | number)[]) =>
      own.forEach(({ next }, index) => {
        if (next !== undefined && !names.includes(next))
          fault(`No table of this season is called “${next}”`, ...path, 'rows', index, 'next');
      });
    checkNames(rows);
    tables.forEach(({ name, rows }, index) => {
      if (names.indexOf(name) < index) fault(`Two tables are called “${name}”`, 'tables', index, 'name');
      checkNames(rows, 'tables', index);
    });
    const all = [...rows, ...tables.flatMap(({ rows }) => rows)];
    if (all.length > MEMORY_LIMITS.rows && all.some(remembers))
      fault(`A season that remembers yesterday holds at most ${MEMORY_LIMITS.rows} rows`, 'rows');
  })
  .describe('Ranges on any dice.');
export type RolledWeather = z.infer<typeof rolledSchema>;

const flowerSchema = z
  .strictObject({
    cells: z
      .array(weatherSchema)
      .length(CELLS.length, `A hex flower has ${CELLS.length} cells`)
      .describe('From cell 1 at the bottom, left to right and upwards, to cell 19 at the top.'),
    start: cellSchema.default(MIDDLE).describe('The cell that the first roll moves from.'),
    dice: diceExpression.default('2d6').describe('Rolled each dawn to move the marker.'),
    moves: z
      .array(z.strictObject({ ...span, go: z.enum(MOVES).describe('The way that the marker goes.') }))
      .max(TABLE_LIMITS.faces)
      .default(USUAL_MOVES)
      .describe('They cover every total that the dice can show.'),
    blocked: z
      .array(
        z.strictObject({
          cell: cellSchema.describe('From 1 to 19.'),
          edge: z.enum(EDGES).describe('The side of that cell.'),
        }),
      )
      .max(CELLS.length * EDGES.length)
      .default([])
      .describe('Edges at which the marker stays put. Past any other edge of the rim it wraps round.'),
  })
  .superRefine(({ dice, moves }, context) => requireCoverage(dice, moves, 'moves', context))
  .describe('A hex flower.');
export type Flower = z.infer<typeof flowerSchema>;

/** A table that is not a flower. */
export type RowTable = Weather[] | RolledWeather;
export type WeatherTable = RowTable | Flower;

export const weatherTableSchema = byShape([facesSchema, rolledSchema, flowerSchema], (input) =>
  Array.isArray(input)
    ? facesSchema
    : ['cells', 'moves'].some((field) => field in Object(input))
      ? flowerSchema
      : rolledSchema,
);

export const weatherTablesSchema = z.record(z.enum(SEASONS), weatherTableSchema).describe('A table for each season.');

export const isFlower = (table: WeatherTable): table is Flower => 'cells' in table;

/** Works a thing out once for each table. */
export function perTable<Table extends WeatherTable, Value>(work: (table: Table) => Value): (table: Table) => Value {
  const known = new WeakMap<Table, Value>();
  return (table) => {
    let value = known.get(table);
    if (value === undefined) known.set(table, (value = work(table)));
    return value;
  };
}

export const rolled = perTable((table: RowTable): RolledWeather =>
  Array.isArray(table)
    ? { dice: 'd12', rows: table.map((weather, at) => ({ from: at + 1, to: at + 1, weather })) }
    : table,
);

/** The season's own rows, and then those of its further tables. */
export const everyRow = perTable((table: RowTable): WeatherRow[] => {
  const { rows, tables = [] } = rolled(table);
  return [...rows, ...tables.flatMap((each) => each.rows)];
});

export const rowsWithWeather = perTable((table: RowTable): WeatherRow[] =>
  everyRow(table).filter(({ weather }) => weather !== 'same'),
);

export const hasMemory = perTable((table: WeatherTable): boolean => isFlower(table) || everyRow(table).some(remembers));

/** Of each cell, or of each row that has its own. */
export const weathersOf = perTable((table: WeatherTable): Weather[] =>
  isFlower(table) ? table.cells : everyRow(table).flatMap(({ weather }) => (weather === 'same' ? [] : weather)),
);

/** What a form starts from. */
export const someWeather = (table: WeatherTable): Weather =>
  isFlower(table) ? table.cells[table.start - 1]! : weathersOf(table).at(-1)!;
