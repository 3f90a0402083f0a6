// Rolls from a note. They are the GM's own, as if made behind the screen: they use none of the campaign's dice, so
// reading the key never changes what play will roll.
import type { Dice, RollType } from '../../../core/base/dice';
import { rollExpression } from '../../../core/base/dice-expression';
import { rollOn } from '../../../core/tables/roll';
import type { EncounterTable } from '../../../core/tables/tables';

const NOTE_DIE: RollType = { kind: 'note', title: 'Notes', sides: 6 };

export interface NoteRoll {
  /** The dice, or the table's name. */
  rolled: string;
  result: string;
  working: string;
}

const looseDice: Dice = {
  roll: (type, _purpose, count = 1, sides = type.sides) =>
    Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides)).reduce((sum, die) => sum + die),
};

export function rollDice(expression: string, dice = looseDice): NoteRoll {
  const { total, working } = rollExpression(dice, NOTE_DIE, expression, expression, -Infinity);
  return { rolled: expression, result: String(total).replace('-', '−'), working };
}

export function rollNamedTable(tables: readonly EncounterTable[], name: string, dice = looseDice): NoteRoll {
  const workings: string[] = [];
  const result = rollOn({ dice, type: NOTE_DIE, tables, workings }, name);
  return { rolled: name, result, working: workings.join('; ') };
}

export const journalText = ({ rolled, result, working }: NoteRoll): string =>
  `Rolled ${rolled}: **${result.trim()}** · ${working}`;
