// Sums of dice and numbers, each with an optional multiplier: "2d6+1", "100 + 10d10", "4d6×10", "d%".
import { z } from 'zod';
import { UNROLLED, type Dice, type RollType } from './dice';

const MOST_DICE = 100;
const MOST_SIDES = 1000;
const MOST_CHARACTERS = 60;

/** A plain number is that many one-sided dice. */
interface Part {
  count: number;
  sides: number;
  factor: number;
}

const PART = /^([+-]?)(?:(\d{0,6})d(\d{1,6}|%)|(\d{1,6}))(?:[*x×](\d{1,6}))?$/;

/** Undefined if the text is no expression, or is past the limits. */
export function parseDice(text: string): Part[] | undefined {
  if (text.length > MOST_CHARACTERS || /\d\s+\d/.test(text)) return undefined;
  const pieces = text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/[−–]/g, '-')
    .split(/(?=[+-])/);
  const parts: Part[] = [];
  for (const piece of pieces) {
    const [matched, sign, count, sides, number, times = 1] = PART.exec(piece) ?? [];
    if (!matched) return undefined;
    const part = {
      count: Number(number ?? (count || 1)),
      sides: sides === '%' ? 100 : Number(sides ?? 1),
      factor: Number(times) * (sign === '-' ? -1 : 1),
    };
    if (sides && (!part.count || !part.sides || part.count > MOST_DICE || part.sides > MOST_SIDES)) return undefined;
    parts.push(part);
  }
  return parts;
}

const DICE_HELP = `Write dice such as 2d6+1 or 4d6×10, with at most ${MOST_DICE} dice of ${MOST_SIDES} sides`;

export const diceExpression = z.string().refine((text) => parseDice(text), DICE_HELP);
export const optionalDice = z.string().refine((text) => !text.trim() || parseDice(text), DICE_HELP);

export function rangeOf(expression: string): [least: number, most: number] {
  const ends = parseDice(expression)!.map(({ count, sides, factor }) => [count * factor, count * sides * factor]);
  const total = (pick: (...values: number[]) => number) => ends.reduce((sum, each) => sum + pick(...each), 0);
  return [total(Math.min), total(Math.max)];
}

/** A forecast rolls the same weather dice many thousands of times in a row. */
let lastRolled = { expression: '', parts: [] as Part[] };

/** The total, and its working: "100 + 10d10 (57)". Dice give amounts, so the total is never below `least`. */
export function rollExpression(
  dice: Dice,
  type: RollType,
  purpose: string,
  expression: string,
  least = 0,
): { total: number; working: string } {
  let total = 0;
  if (lastRolled.expression !== expression) lastRolled = { expression, parts: parseDice(expression)! };
  const shown = lastRolled.parts.map(({ count, sides, factor }, index) => {
    const result = sides > 1 ? dice.roll(type, purpose, count, sides) : count;
    total += result * factor;
    const sign = factor < 0 ? '− ' : index ? '+ ' : '';
    const times = Math.abs(factor) === 1 ? '' : ` × ${Math.abs(factor)}`;
    return `${sign}${sides > 1 ? `${count}d${sides} (${result})` : count}${times}`;
  });
  const working = shown.join(' ');
  return total < least ? { total: least, working: `${working}, raised to ${least}` } : { total, working };
}

/** A total that may be below 0. Undefined in a dry run that leaves the dice unrolled. */
export function rollTotal(
  dice: Dice,
  type: RollType,
  purpose: string,
  expression: string,
): { total: number; working: string } | undefined {
  let unrolled = false;
  const watched: Dice = {
    roll(...call) {
      const result = dice.roll(...call);
      unrolled ||= result === UNROLLED;
      return result;
    },
  };
  const rolled = rollExpression(watched, type, purpose, expression, -Infinity);
  return unrolled ? undefined : rolled;
}
