// Every message to the players' window. It can send none.
import { z } from 'zod';
import type { Hex } from '../core/hex/geometry';
import type { HeldUp } from '../core/players/held-up';
import type { Frame } from '../core/players/player-frame';
import type { ViewUpdate } from '../core/players/view-updates';

export const frameSchema = z.strictObject({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
});

export type PlayerUpdate =
  | ViewUpdate
  /** Null once the window no longer follows the GM's view. */
  | { type: 'frame'; frame: Frame | null }
  /** Null once it is put away. */
  | { type: 'held'; held: HeldUp | null }
  /** A handout holds up the place that the party's map has in a hex. */
  | { type: 'ping' | 'handout'; hex: Hex }
  | { type: 'handout'; hex: null };

export interface PlayerBridge {
  listen(listener: (update: PlayerUpdate) => void): void;
}
