// Tables dealt like cards: no entry comes twice until all that fit have come once.
import type { Dice, RollType } from '../base/dice';
import { rollTable } from './table';

const DEAL: RollType = { kind: 'deal', title: 'Dealing', sides: 6 };

export interface Weighted {
  /** Stays the same from one reading of its table to the next. */
  id: string;
  /** A whole number. */
  weight: number;
}

/** A die has at most this many faces. */
const FACES = 1000;

export class Decks {
  private readonly dealt = new Map<string, number>();

  constructor(private readonly dice: Dice) {}

  timesDealt(id: string): number {
    return this.dealt.get(id) ?? 0;
  }

  markDealt(id: string): void {
    this.dealt.set(id, this.timesDealt(id) + 1);
  }

  /** An entry of weight 3 is in the deck three times. */
  deal<Entry extends Weighted>(entries: readonly Entry[]): Entry | undefined {
    const round = ({ id, weight }: Entry) => Math.floor(this.timesDealt(id) / weight);
    const earliest = entries.reduce((least, entry) => Math.min(least, round(entry)), Infinity);
    let faces = 0;
    const rows = entries
      .filter((entry) => round(entry) === earliest)
      .map((entry) => ({ entry, from: faces + 1, to: (faces += entry.weight) }));
    if (!rows.length) return undefined;
    // Those past the last face come up as the others are dealt.
    const { entry } = rollTable(this.dice, DEAL, 'A deal', { dice: `d${Math.min(faces, FACES)}`, rows })!.row;
    this.markDealt(entry.id);
    return entry;
  }
}
