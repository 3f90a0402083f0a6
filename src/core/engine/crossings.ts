// The rivers that a step on land crosses. A river through a hex parts it into banks, so the cost of leaving the hex
// depends on where the party came in.
import { DIRECTIONS, turn, type Direction } from '../hex/geometry';
import { siteWith } from '../world/land';
import { segmentAt } from '../world/lines';
import { roadFrom } from '../world/roads';
import { perGround, type Ground } from './terrain-cache';

/**
 * Where on a hex's rim the party is. Side `way` has the halves `2 × way` and, clockwise from it, `2 × way + 1`, and a
 * river that leaves by that side runs between them. Null is whichever bank suits.
 */
export type Bank = number | null;
export const HALVES = 12;

export interface Crossing {
  /** Of the largest river crossed, or 0. */
  size: number;
  /** In the hex entered. */
  bank: Bank;
}

/** The size of the river out of each side. */
const ownSpokes = perGround((view, hex) => DIRECTIONS.map((way) => segmentAt(view, 'rivers', hex, way)));

const crossingOn = perGround((view, hex) => siteWith(view, hex, 'crossing') ?? null);

/** Undefined unless rivers part the hex. One that ends at the map's edge runs on, so no one walks round it. */
function spokesOf(ground: Ground): number[] | undefined {
  const spokes = ownSpokes(ground);
  const first = spokes.findIndex(Boolean) as Direction | -1;
  if (first < 0 || ground.terrain.shore) return undefined;
  if (spokes.findLastIndex(Boolean) > first) return spokes;
  const out = [3, 2, 4].map((sixths) => turn(first as Direction, sixths)).find((way) => !ground.next(way).onMap);
  return out === undefined ? undefined : spokes.with(out, spokes[first]!);
}

/** The largest river between two halves, going round by the easier way. */
function between(spokes: number[], from: number, to: number): number {
  const clockwise = (start: number, end: number) => {
    let size = 0;
    for (let half = start; half !== end; half = (half + 1) % HALVES)
      if (half % 2 === 0) size = Math.max(size, spokes[half / 2]!);
    return size;
  };
  return Math.min(clockwise(from, to), clockwise(to, from));
}

/** A road of any kind has its own bridge or ford. */
export function crossingOf(from: Ground, way: Direction, bank: Bank): Crossing {
  const { view } = from.cache;
  const to = from.next(way);
  const [spokes, ahead] = [spokesOf(from), spokesOf(to)];
  const border = from.terrain.shore ? 0 : segmentAt(view, 'edge-rivers', from.hex, way);
  if (!spokes && !ahead && !border) return { size: 0, bank: null };

  const road = roadFrom(view, from.hex, way) !== undefined;
  const atEdge = border && !road && !crossingOn(from) && !crossingOn(to) ? border : 0;
  const free = !spokes || bank === null || road || crossingOn(from) !== null;
  const [left, right] = free ? [0, 0] : [between(spokes, bank, way * 2), between(spokes, bank, way * 2 + 1)];
  const followsRiver = ownSpokes(from)[way]! > 0;
  // The left half of the side that is left is the right half of the side that is entered.
  const entered = followsRiver && left === right ? null : turn(way, 3) * 2 + (left <= right ? 1 : 0);
  return { size: Math.max(atEdge, Math.min(left, right)), bank: ahead ? entered : null };
}
