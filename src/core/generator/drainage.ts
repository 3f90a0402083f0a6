import { randomFor } from '../base/random';
import { LAKE } from './coasts';
import { HexQueue } from './hex-queue';
import type { Recipe } from './land';
import { HILL, type Elevation } from './elevation';
import { NOWHERE, type Raster } from './raster';
import { levelOfTop, mix, tractsOf } from './raster-queries';

export interface Drainage {
  /** Where each hex's rain runs next: NOWHERE from the sea, or off the map. */
  downhill: Int32Array;
  /** Every hex comes after the one that it drains to. */
  order: Int32Array;
  /** The height with every hollow filled to its brim. It never rises downstream. */
  level: Float32Array;
}

/** A slight rise toward the map's edge, so that rivers cross it or turn away, and do not run along it. */
function rimAt({ x, y, width, height }: Raster, at: number): number {
  const margin = Math.min(x[at]!, y[at]!, width - x[at]!, height - y[at]!);
  return 0.2 * Math.max(0, 1 - margin / 8);
}

/** Priority-flood: works inland from the water, always by the lowest ground, so that even a hollow finds its way out. */
export function drain(raster: Raster, { seed }: Recipe, waters: Uint8Array, { height }: Elevation): Drainage {
  const random = randomFor(seed, 'meanders');
  const downhill = new Int32Array(raster.size).fill(NOWHERE);
  const order = new Int32Array(raster.size);
  const level = height.slice();
  const reached = waters.slice();
  const queue = new HexQueue();
  // The jitter keeps rivers from running dead straight down an even slope.
  const jitter = mix(0.11, 0.03, raster.vastness);
  const wait = (at: number) => queue.add(at, (height[at]! + rimAt(raster, at) + jitter * random.share()) * 1e5);
  const done = new Uint8Array(raster.size);
  let count = 0;
  const settle = (at: number) => {
    done[at] = reached[at] = 1;
    order[count++] = at;
    for (let direction = 0; direction < 6; direction++) {
      const near = raster.next(at, direction);
      if (near === NOWHERE || reached[near]) continue;
      reached[near] = 1;
      downhill[near] = at;
      level[near] = Math.max(level[near]!, level[at]!);
      wait(near);
    }
  };

  for (let at = 0; at < raster.size; at++) {
    if (waters[at]) settle(at);
    else if (raster.onEdge(at)) wait(at);
  }
  while (queue.waiting) {
    const at = queue.take();
    if (!done[at]) settle(at);
  }
  return { downhill, order, level };
}

/** Floods the deepest hollows. */
export function fillLakes(
  raster: Raster,
  recipe: Recipe,
  waters: Uint8Array,
  elevation: Elevation,
  { level }: Drainage,
): void {
  const depth = level.map((brim, at) =>
    elevation.inland[at]! > 2 && elevation.form[at]! <= HILL ? brim - elevation.height[at]! : 0,
  );
  const share = Math.min(1, recipe.water * 4) * (0.006 + 0.035 * recipe.wetness) * (1 - 0.45 * raster.vastness);
  const shore = Math.max(
    0.002,
    levelOfTop(depth, share, (at) => !waters[at]),
  );
  const flooded = waters.map((_, at) => (depth[at]! > shore ? 1 : 0));
  for (const { kind, hexes } of tractsOf(raster, flooded)) {
    if (kind && hexes.length > 1 + 4 * raster.vastness) for (const at of hexes) waters[at] = LAKE;
  }
}
