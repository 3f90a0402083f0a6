import { z } from 'zod';
import { sumOf, type Term } from './terms';

/** A kind of roll that a rule calls for. */
export interface RollType {
  kind: string;
  /** Its name in the list of table dice. */
  title: string;
  /** Its usual die. */
  sides: number;
  /** The result after which nothing happens, if there is such a result. A dry run takes it. */
  harmless?: number;
}

/** What a dry run gives for a roll that has no harmless result. Whatever that roll decides stays unknown. */
export const UNROLLED = 0;

/** What a roll is made against, for the table to see before it rolls. */
export interface Target {
  /** Whose roll it is, if it is one that several make at once. */
  who?: string;
  /** What it is made against, in a word or two. */
  against?: string;
  modifiers?: Term[];
  /** With its modifiers, a die meets the target at or above `least`, or at or below `most`. */
  least?: number;
  most?: number;
  /** How that figure is reached, or what decides a roll that has none. */
  working?: string;
  /** What comes of meeting the target and of missing it, if not a pass and a failure. */
  outcomes?: [met: string, missed: string];
  /** It is one of two rolls, so it settles nothing by itself. */
  twice?: boolean;
  /** Those of the table that it is read from. */
  rows?: { from: number; to: number; text: string }[];
}

export function meets({ least = -Infinity, most = Infinity, modifiers = [] }: Target, die: number): boolean {
  const total = die + sumOf(modifiers);
  return total >= least && total <= most;
}

export interface Dice {
  /** `purpose` tells the table what it is rolling for. `target` is called only when the table is asked. */
  roll(type: RollType, purpose: string, count?: number, sides?: number, target?: () => Target): number;
}

/** One die of the usual kind. */
export const rollAgainst = (dice: Dice, type: RollType, purpose: string, target: () => Target): number =>
  dice.roll(type, purpose, 1, type.sides, target);

export const rollSchema = z.strictObject({
  kind: z.string(),
  purpose: z.string(),
  count: z.int().min(1),
  sides: z.int().min(1),
  result: z.int(),
  /** What it showed before the GM overruled it. */
  was: z.int().optional(),
  /** Which of its step's events tells of it. Campaigns of format 2 did not say. */
  event: z.int().min(0).optional(),
});
export type Roll = z.infer<typeof rollSchema>;

/** Dice that the rules call for. */
export type Call = Omit<Roll, 'result' | 'was' | 'event'>;

export const diceText = ({ count, sides }: Call): string => `${count > 1 ? count : ''}d${sides}`;

export const canShow = ({ count, sides }: Call, result: number): boolean => result >= count && result <= count * sides;
