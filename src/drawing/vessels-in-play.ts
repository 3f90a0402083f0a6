// Where vessels stand in their hexes, clear of sites, names, tokens and each other.
import { clamp } from '../core/base/terms';
import type { Point } from '../core/hex/geometry';
import { disc, type Shape } from './shapes';

/** In pixels to a map unit. Further out they would only be specks. */
const VESSELS_FROM = 10;

/** Round the hex's rim, in twelfths of a turn from the east, the likeliest to be free first. */
const STATIONS = [11, 7, 0, 6, 1, 5, 10, 8, 9, 2, 4, 3].map((twelfths) => (twelfths * Math.PI) / 6);

/** How far two boxes overlap, in square pixels. */
function overlapOf(a: Shape, b: Shape): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return across > 0 && down > 0 ? Math.min(across, a.width) * Math.min(down, a.height) : 0;
}

/** Each takes the middle of its hex if that is free, or else the station on its rim where it covers least. */
export function layOutVessels<Mark>(
  vessels: { mark: Mark; anchor: Point }[],
  scale: number,
  taken: readonly Shape[],
): { mark: Mark; shape: Shape }[] {
  if (scale < VESSELS_FROM) return [];
  const radius = clamp(scale * 0.33, 7, 30);
  const reach = Math.max(scale * 0.8, 17);
  const placed: { mark: Mark; shape: Shape }[] = [];
  for (const { mark, anchor } of vessels) {
    const isNear = ({ x, y, width }: Shape) => Math.hypot(x - anchor.x, y - anchor.y) < width + 2 * reach;
    const near = [...taken, ...placed.map(({ shape }) => shape)].filter(isNear);
    const rim = STATIONS.map((angle) => ({
      x: anchor.x + reach * Math.cos(angle),
      y: anchor.y + reach * Math.sin(angle),
    }));
    const covered = (shape: Shape) => Math.round(near.reduce((sum, other) => sum + overlapOf(shape, other), 0));
    const shapes = [anchor, ...rim].map((point) => disc(point, radius));
    placed.push({ mark, shape: shapes.reduce((best, shape) => (covered(shape) < covered(best) ? shape : best)) });
  }
  return placed;
}
