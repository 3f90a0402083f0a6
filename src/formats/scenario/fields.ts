// What every kind of scenario is made of.
import { z } from 'zod';
import { canShow, diceText } from '../../core/base/dice';
import { Refusal } from '../../core/base/refusal';
import type { StatedDice } from '../../core/engine/campaign-dice';
import { spelled } from '../common/json';

/** One of a list of words, however it was capitalised, spaced or hyphenated. */
export function word<const Words extends readonly string[]>(words: Words) {
  const error = ({ input }: { input?: unknown }) =>
    `${input === undefined ? 'This needs' : `${JSON.stringify(input)} is not`} one of ${words.join(', ')}`;
  return z.preprocess((input) => spelled(words, input), z.enum(words, { error }));
}

export const faces = (sides: number) => z.array(z.int().min(1).max(sides, `This die has ${sides} faces`)).optional();

/** Each list is used in order, and then from its start. */
export function cycling(lists: Partial<Record<string, number[]>>): StatedDice {
  const used = new Map<string, number>();
  return (kind, call) => {
    const count = used.get(kind) ?? 0;
    used.set(kind, count + 1);
    const list = Object.hasOwn(lists, kind) ? lists[kind] : undefined;
    const result = list?.[count % list.length];
    if (result === undefined || canShow(call, result)) return result;
    const range =
      call.count > 1
        ? `${diceText(call)} shows ${call.count} to ${call.count * call.sides}`
        : `This die has ${call.sides} faces`;
    throw new Refusal('invalid', `${range} (at dice.${kind}[${count % list!.length}]).`);
  };
}
