// A random table once it is read: its odds, and a roll on it.
import type { Dice, RollType } from '../base/dice';
import { parseDice, rangeOf, rollTotal } from '../base/dice-expression';

export const TABLE_LIMITS = {
  characters: 2_000_000,
  lines: 50_000,
  columns: 100,
  tables: 5000,
  faces: 1000,
  totals: 10_000,
} as const;

export interface Span {
  from: number;
  to: number;
}

export interface Entry {
  rolls: Span[];
  text: string;
}

export interface Table {
  /** Empty if the text gives none. */
  name: string;
  /** As a GM writes them. */
  dice: string;
  entries: Entry[];
}

/** The dice as a sum. Where the numbers start at 11, d66 and its kin are a die for each digit. */
export function formulaOf(dice: string, spans: readonly Span[]): string {
  const digits = /^1?d([2-9]{2,3})$/i.exec(dice.trim())?.[1];
  if (!digits || spans.some(({ from }) => from > -Infinity && from < 11)) return dice;
  const place = (index: number) => ['', '×10', '×100'][digits.length - 1 - index];
  return [...digits].map((sides, index) => `d${sides}${place(index)}`).join('+');
}

export const spansOf = ({ entries }: Pick<Table, 'entries'>): Span[] => entries.flatMap(({ rolls }) => rolls);

export function canRollTable(formula: string): boolean {
  if (!parseDice(formula)) return false;
  const [least, most] = rangeOf(formula);
  return most - least < TABLE_LIMITS.totals;
}

/** The chance of each total that the dice can show, lowest first, by convolution. */
export function oddsOf(formula: string): [total: number, chance: number][] {
  let chances = Float64Array.of(1);
  for (const { count, sides, factor } of parseDice(formula)!) {
    const step = Math.abs(factor);
    for (let die = 0; die < count && sides > 1; die++) {
      const next = new Float64Array(chances.length + (sides - 1) * step);
      chances.forEach((chance, at) => {
        for (let face = 0; face < sides && chance; face++)
          next[at + face * step]! += chance / sides || Number.MIN_VALUE;
      });
      chances = next;
    }
  }
  const [least] = rangeOf(formula);
  return [...chances].flatMap((chance, at) => (chance ? [[least + at, chance] as [number, number]] : []));
}

/** From 0 to 1, for each list of rolls. */
export function chancesOf(dice: string, rolls: readonly (readonly Span[])[]): number[] {
  const odds = oddsOf(formulaOf(dice, rolls.flat()));
  return rolls.map((spans) => {
    let sum = 0;
    for (const [total, chance] of odds) if (spans.some(({ from, to }) => total >= from && total <= to)) sum += chance;
    return Number(sum.toPrecision(15));
  });
}

export const entryChances = ({ dice, entries }: Table): number[] =>
  chancesOf(
    dice,
    entries.map(({ rolls }) => rolls),
  );

export const rollsText = (rolls: readonly Span[], dash = '–'): string =>
  rolls.map(({ from, to }) => (from === to ? from : `${from}${from < 0 ? ' to ' : dash}${to}`)).join(', ');

/** Undefined in a dry run that leaves the dice unrolled. */
export function rollTable<Row extends Span>(
  dice: Dice,
  type: RollType,
  purpose: string,
  table: { dice: string; rows: readonly Row[] },
): { row: Row; total: number; working: string } | undefined {
  const rolled = rollTotal(dice, type, purpose, formulaOf(table.dice, table.rows));
  if (!rolled) return undefined;
  const { total, working } = rolled;
  return { row: table.rows.find(({ from, to }) => total >= from && total <= to)!, total, working };
}
