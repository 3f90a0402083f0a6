// A hex flower: 19 flat-topped cells, over which the dice move a marker one step a day.
// Cells are numbered as flowers are printed: 1 at the bottom, then left to right up to 19 at the top.
import { z } from 'zod';
import { AIRS, CONDITIONS, type Weather } from './weather';

export const EDGES = ['N', 'NE', 'SE', 'S', 'SW', 'NW'] as const;
export const MOVES = [...EDGES, 'stay'] as const;
export type Edge = (typeof EDGES)[number];
export type Move = (typeof MOVES)[number];

export const MOVE_TEXT: Record<Move, string> = {
  N: 'north',
  NE: 'north-east',
  SE: 'south-east',
  S: 'south',
  SW: 'south-west',
  NW: 'north-west',
  stay: 'stay',
};

export interface Block {
  cell: number;
  edge: Edge;
}

/** Doubled coordinates: columns to the east of the middle, and half cells to the north of it. */
type Spot = readonly [x: number, y: number];

const STEPS: Record<Edge, Spot> = { N: [0, 2], NE: [1, 1], SE: [1, -1], S: [0, -2], SW: [-1, -1], NW: [-1, 1] };

const SPOTS = [-4, -3, -2, -1, 0, 1, 2, 3, 4].flatMap((y) =>
  (y % 2 ? [-1, 1] : Math.abs(y) === 4 ? [0] : [-2, 0, 2]).map((x): Spot => [x, y]),
);

export const CELLS = SPOTS.map((_, index) => index + 1);
export const MIDDLE = 10;

const CELL_HELP = `A cell is a number from 1 to ${CELLS.length}`;
export const cellSchema = z.int(CELL_HELP).min(1, CELL_HELP).max(CELLS.length, CELL_HELP);

/** The usual key for 2d6, which leans to the south. */
export const USUAL_MOVES: { from: number; to: number; go: Move }[] = [
  { from: 2, to: 3, go: 'NE' },
  { from: 4, to: 5, go: 'SE' },
  { from: 6, to: 7, go: 'S' },
  { from: 8, to: 9, go: 'SW' },
  { from: 10, to: 11, go: 'NW' },
  { from: 12, to: 12, go: 'N' },
];

export const spotOf = (cell: number): Spot => SPOTS[cell - 1]!;

const opposite = (edge: Edge) => EDGES[(EDGES.indexOf(edge) + 3) % 6]!;

/** Undefined past the rim. */
export function beside(cell: number, edge: Edge): number | undefined {
  const [[x, y], [east, north]] = [spotOf(cell), STEPS[edge]];
  return SPOTS.findIndex((spot) => spot[0] === x + east && spot[1] === y + north) + 1 || undefined;
}

function farthest(cell: number, edge: Edge): number {
  const next = beside(cell, edge);
  return next ? farthest(next, edge) : cell;
}

/** An edge between two cells is the same edge from either side. */
const isSameEdge = (a: Block, b: Block) =>
  a.edge === b.edge ? a.cell === b.cell : a.edge === opposite(b.edge) && beside(a.cell, a.edge) === b.cell;

export const isBlocked = (blocked: readonly Block[], at: Block): boolean =>
  blocked.some((each) => isSameEdge(each, at));

export const withBlockToggled = (blocked: readonly Block[], at: Block): Block[] =>
  isBlocked(blocked, at) ? blocked.filter((each) => !isSameEdge(each, at)) : [...blocked, at];

/** A marker that leaves by the rim comes back at the far end of the same line. */
export function moved(
  blocked: readonly Block[],
  cell: number,
  go: Move,
): { cell: number; edge?: 'blocked' | 'wrapped' } {
  if (go === 'stay') return { cell };
  if (isBlocked(blocked, { cell, edge: go })) return { cell, edge: 'blocked' };
  const next = beside(cell, go);
  return next ? { cell: next } : { cell: farthest(cell, opposite(go)), edge: 'wrapped' };
}

const apart = <Value>(order: readonly Value[], a: Value, b: Value) => Math.abs(order.indexOf(a) - order.indexOf(b));

const unlikeness = (a: Weather, b: Weather) =>
  (a.words && a.words === b.words ? 0 : 100) +
  4 * apart(CONDITIONS, a.condition, b.condition) +
  3 * Math.abs(a.day - b.day) +
  Math.abs(a.night - b.night) +
  apart(AIRS, a.air, b.air);

/** The cell whose weather is most like this, and of several the nearest to the middle. */
export function cellLike(cells: readonly Weather[], weather: Weather): number {
  const costs = SPOTS.map(([x, y], index) => unlikeness(cells[index]!, weather) + (3 * x * x + y * y) / 100);
  return costs.indexOf(Math.min(...costs)) + 1;
}
