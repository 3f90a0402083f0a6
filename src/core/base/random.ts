import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  /** From 0 up to 1. */
  share(): number;
  between(least: number, most: number): number;
  pick<T>(list: readonly T[]): T;
  /** Picks as from a shuffled deck: nothing comes twice until the whole list has come once. */
  deal<T>(list: readonly T[]): T;
  /** Rounds up or down, so that a small map has a rare thing now and then. */
  about(count: number): number;
}

/** Each purpose has its own dice, so that moving one slider leaves the rest of the land recognisable. */
export function randomFor(seed: number, purpose: string): Random {
  const mixed = [...purpose].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), seed);
  const generator = xoroshiro128plus(mixed);
  // Close seeds start with close rolls until the state is well mixed.
  generator.jump();
  const share = () => (generator.next() >>> 0) / 2 ** 32;
  const decks = new Map<readonly unknown[], number[]>();
  return {
    share,
    between: (least, most) => least + share() * (most - least),
    pick: (list) => list[Math.floor(share() * list.length)]!,
    deal(list) {
      if (!decks.get(list)?.length) decks.set(list, [...list.keys()]);
      const deck = decks.get(list)!;
      return list[deck.splice(Math.floor(share() * deck.length), 1)[0]!]!;
    },
    about: (count) => Math.floor(count + share()),
  };
}
