// What the table is told of a roll's target.
import { canShow, meets } from '../../../core/base/dice';
import { sumOf } from '../../../core/base/terms';
import { numeral, signed } from '../../../core/base/words';
import type { TableRoll } from '../../../core/campaign/commands/table-dice';

/** What the die itself must show: "16+", "1–2". Empty if the roll has no target. */
export function needText({ target, count, sides }: TableRoll): string {
  if (!target || (target.least ?? target.most) === undefined) return '';
  const modifier = sumOf(target.modifiers ?? []);
  const top = count * sides;
  const from = Math.max(count, (target.least ?? -Infinity) - modifier);
  const to = Math.min(top, (target.most ?? Infinity) - modifier);
  if (from > to) return 'never';
  if (from === count && to === top) return 'any';
  if (from === to) return String(from);
  return to === top ? `${from}+` : `${from}–${to}`;
}

/** "Target 14, −2 wet", or "2 in 6: forest 2". For a table, it is the row that `die` gives. */
export function targetText({ target, count, sides }: TableRoll, die?: number): string {
  if (!target) return '';
  const { least, most, working, modifiers = [], rows } = target;
  if (rows)
    return rows.find(({ from, to }) => die !== undefined && die >= from && die <= to)?.text || 'Read from its table';
  const isChance = count === 1 && sides < 20;
  const figure =
    least !== undefined
      ? `Target ${numeral(least)}`
      : most !== undefined && `${numeral(most)} ${isChance ? `in ${sides}` : 'or under'}`;
  return [
    figure && working ? `${figure} (${working})` : figure || working,
    ...modifiers.map(({ label, value }) => `${signed(value)} ${label}`),
  ]
    .filter(Boolean)
    .join('; ');
}

/** What a die would come to. `good` is known only of a pass or a failure. */
export function verdictOn(roll: TableRoll, die: number | undefined): { text: string; good?: boolean } {
  const { target } = roll;
  if (die === undefined || !target || target.rows || !Number.isInteger(die) || !canShow(roll, die)) return { text: '' };
  if (!needText(roll)) return { text: `= ${numeral(die + sumOf(target.modifiers ?? []))}` };
  const met = meets(target, die);
  if (target.twice) return { text: met ? 'enough' : 'not enough' };
  return target.outcomes ? { text: target.outcomes[met ? 0 : 1] } : { text: met ? 'passes' : 'fails', good: met };
}
