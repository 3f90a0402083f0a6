import { z } from 'zod';
import type { Hex } from '../hex/geometry';

export const densitySchema = z.number().min(0).max(1);

export interface StockOptions {
  seed: number;
  /** The share of the land that ends up keyed. Sites are stocked whatever it is. */
  density: number;
  /** Without them, the whole map. */
  hexes?: Hex[] | undefined;
  encounters: boolean;
  /** Rerolls what was stocked before, unless it must be kept. */
  again: boolean;
  /** Puts a village in the empty hex nearest the party, for a map that has nowhere to start from. */
  village: boolean;
}

export const USUAL_STOCKING = { density: 0.22, encounters: true, again: false, village: false };
