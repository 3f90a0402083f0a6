import { z } from 'zod';
import { name } from '../base/limits';
import { hexAt, type Hex } from '../hex/geometry';
import type { MapView } from '../store/view';

export const LABEL_SIZES = { least: 0.2, most: 200 };
/** About, as a share of a label's size. */
export const LETTER_WIDTH = 0.62;
/** Labels of this size are read from so far out that small sites do not show. */
export const LARGE_LABEL = 2;

/** Free lettering. Its centre and size are in map units, and its angle in degrees clockwise. */
export const labelSchema = z.strictObject({
  text: name,
  x: z.number(),
  y: z.number(),
  size: z.number().min(LABEL_SIZES.least).max(LABEL_SIZES.most),
  angle: z.number().min(-180).max(180),
  /** Lettered in blue italics. */
  water: z.boolean(),
  secret: z.boolean(),
});
export type Label = z.infer<typeof labelSchema>;

/** Each label, with the hex under its centre. */
export const labelsOf = (view: MapView): { id: string; label: Label; hex: Hex }[] =>
  view.keys('label').map((id) => {
    const label = view.get('label', id)!;
    return { id, label, hex: hexAt(view.grid, label) };
  });
