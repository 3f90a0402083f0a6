import { SQRT3 } from '../hex/geometry';
import { randomFor, type Random } from '../base/random';
import type { Recipe } from './land';
import { sweepOf } from './noise';
import { NOWHERE, type Raster } from './raster';

/** In hexes and radians. */
interface Ridge {
  x: number;
  y: number;
  heading: number;
  length: number;
  /** From the crest to the last foothill. */
  reach: number;
  height: number;
}

function heap(raster: Raster, uplift: Float32Array, x: number, y: number, reach: number, height: number): void {
  const { columns, rows } = raster.area;
  const radius = reach * SQRT3;
  const lastCol = Math.min(columns - 1, (x + radius) / raster.across);
  const lastRow = Math.min(rows - 1, (y + radius) / raster.down);
  for (let row = Math.max(0, Math.floor((y - radius) / raster.down)); row <= lastRow; row++) {
    for (let col = Math.max(0, Math.floor((x - radius) / raster.across)); col <= lastCol; col++) {
      const at = row * columns + col;
      const nearness = 1 - Math.sqrt((raster.x[at]! - x) ** 2 + (raster.y[at]! - y) ** 2) / radius;
      if (nearness > 0) uplift[at] = Math.max(uplift[at]!, height * nearness * (0.5 + 0.5 * nearness));
    }
  }
}

/** Walks a crest that wanders about its heading, tapers to its end and throws off spurs. */
function raise(raster: Raster, uplift: Float32Array, random: Random, ridge: Ridge): void {
  const { length, reach } = ridge;
  let { x, y, heading } = ridge;
  const stride = Math.max(0.6, reach / 7);
  const bend = random.between(-0.9, 0.9) / length;
  let [wander, swell] = [0, 0];
  for (let gone = 0; gone < length; gone += stride) {
    const taper = 1 - 0.5 * (gone / length) ** 3;
    const height = ridge.height * taper * (1 + swell);
    heap(raster, uplift, x, y, reach * taper, height);
    if (reach > 5 && random.share() < (1.1 * stride) / reach) {
      const aside = heading + random.pick([-1, 1]) * random.between(0.5, 1.2);
      const spur = { length: reach * random.between(0.8, 1.7), reach: reach * 0.45, height: height * 0.88 };
      raise(raster, uplift, random, { x, y, heading: aside, ...spur });
    }
    heading += bend * stride;
    wander = 0.88 * wander + random.between(-0.3, 0.3);
    swell = 0.85 * swell + random.between(-0.08, 0.08);
    x += Math.cos(heading + wander) * stride * SQRT3;
    y += Math.sin(heading + wander) * stride * SQRT3;
  }
}

/** How far each hex is lifted by mountain ranges: about 1 on a great crest, 0 beyond the foothills. */
export function raiseRanges(raster: Raster, { seed, mountains }: Recipe, waters: Uint8Array): Float32Array {
  const uplift = new Float32Array(raster.size);
  const land = waters.reduce((sum, water) => sum + (water ? 0 : 1), 0);
  const great = { length: sweepOf(raster) * 0.85, reach: 3.6 * (raster.span / 25) ** 0.55, height: 1, cover: 0.85 };
  const lesser = {
    length: great.length / 3.5,
    reach: Math.max(3.2, great.reach / 3),
    height: 0.85,
    cover: 0.4 * raster.vastness,
  };

  for (const [order, { length, reach, height, cover }] of [great, lesser].entries()) {
    const random = randomFor(seed, `ranges ${order}`);
    const grain = random.between(0, Math.PI);
    const count = Math.ceil((mountains * cover * land) / (2 * reach * length));
    for (let range = 0; range < count; range++) {
      // Of several lines, the one with the most open land along it, so that ranges neither drown nor pile up.
      const lines = Array.from({ length: 10 }, () => {
        const [x, y] = [random.between(0, raster.width), random.between(0, raster.height)];
        const heading = grain + random.between(-1, 1);
        let room = 0;
        for (let along = -0.5; along <= 0.5; along += 0.125) {
          const far = along * length * SQRT3;
          const at = raster.under(x + Math.cos(heading) * far, y + Math.sin(heading) * far);
          if (at !== NOWHERE && !waters[at]) room += 1 - 3 * uplift[at]!;
        }
        return { x, y, heading, room };
      });
      const { x, y, heading } = lines.reduce((best, line) => (line.room > best.room ? line : best));
      for (const way of [heading, heading + Math.PI]) {
        raise(raster, uplift, random, {
          x,
          y,
          heading: way,
          length: length * random.between(0.4, 0.65),
          reach,
          height,
        });
      }
    }
  }
  return uplift;
}
