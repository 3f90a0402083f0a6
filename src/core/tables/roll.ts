import type { Dice, RollType } from '../base/dice';
import { rangeOf, rollExpression } from '../base/dice-expression';
import { rollTable } from './table';
import { LOOKUP, diceOf, entriesOf, tableNamed, type EncounterTable } from './tables';

interface Rolling {
  dice: Dice;
  type: RollType;
  tables: readonly EncounterTable[];
  /** Each roll's working is added to these. */
  workings: string[];
  /** What an entry comes to where it is rolled. With nothing, the table is rolled again. */
  fitted?: (text: string) => string | undefined;
}

/** After these, an entry stands whether it fits or not. */
const MOST_TRIES = 10;

/** An entry of the named table, with the dice and the other tables in it rolled too. */
export function rollOn(rolling: Rolling, name: string): string {
  const { dice, type, tables, workings, fitted } = rolling;
  const table = tableNamed(tables, name)!;
  function entry(tries: number): string {
    const { row, working } = rollTable(dice, type, `The table “${table.name}”${tries > 1 ? ', again' : ''}`, {
      dice: diceOf(table),
      rows: entriesOf(table),
    })!;
    const text = fitted && tries < MOST_TRIES ? fitted(row.text) : row.text;
    const remark = text === row.text ? '' : `, which is not met here, so ${text ? 'the nearest of its kind' : 'again'}`;
    workings.push(`${table.name} ${working}${remark}`);
    return text ?? entry(tries + 1);
  }
  const text = entry(1);
  return text.replace(LOOKUP, (amount, inner: string | undefined, aside: string | undefined, at: number) => {
    if (aside) return aside;
    if (inner) return rollOn(rolling, inner);
    // Something is met, though “a bear and 1d4-1 cubs” is written to allow no cubs.
    const least = at > 0 && rangeOf(amount)[0] === 0 ? 0 : 1;
    const rolled = rollExpression(dice, type, `${amount} in “${text.slice(0, 60)}”`, amount, least);
    workings.push(rolled.working);
    return String(rolled.total);
  });
}
