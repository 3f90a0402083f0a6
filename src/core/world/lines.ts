// Lines on the map. A segment of size 1 to 3 joins two hexes, or on the edge layers runs along the side that they share.
import type { Edge } from '../hex/edges';
import { neighbour, type Direction, type Hex } from '../hex/geometry';
import type { Campaign } from '../store/campaign';
import { firstHexOf, hexOfCell } from '../store/chunks';
import type { Draft } from '../store/draft';
import type { MapView } from '../store/view';

export const THROUGH_LAYERS = ['rivers', 'roads'] as const;
export const EDGE_LAYERS = ['edge-rivers', 'borders'] as const;
export const LINE_LAYERS = [...EDGE_LAYERS, ...THROUGH_LAYERS] as const;
export type LineLayer = (typeof LINE_LAYERS)[number];

export const isEdgeLayer = (layer: LineLayer): boolean => EDGE_LAYERS.some((each) => each === layer);

const RIVERS = ['stream', 'river', 'great-river'] as const;

/** What each size of segment is. */
export const LINE_KINDS = {
  roads: ['trail', 'road', 'mapped-road'],
  rivers: RIVERS,
  'edge-rivers': RIVERS,
  borders: ['minor-border', 'border', 'wall'],
} as const satisfies Record<LineLayer, readonly string[]>;
export type LineKind = (typeof LINE_KINDS)[LineLayer][number];

export interface Segment extends Edge {
  size: number;
}

/** Each segment is stored once: a hex holds two bits for each of its first three directions. */
function slotOf(view: MapView, hex: Hex, way: Direction) {
  return { owner: way < 3 ? hex : neighbour(view.grid, hex, way), shift: (way % 3) * 2 };
}

/** In the byte of the hex that holds the segment. */
export const sizeIn = (byte: number, way: Direction): number => (byte >> ((way % 3) * 2)) & 3;

export function segmentAt(view: MapView, layer: LineLayer, hex: Hex, way: Direction): number {
  const { owner, shift } = slotOf(view, hex, way);
  return (view.cell(layer, owner) >> shift) & 3;
}

export function setSegment(draft: Draft, layer: LineLayer, hex: Hex, way: Direction, size: number): void {
  const { owner, shift } = slotOf(draft, hex, way);
  const before = draft.cell(layer, owner);
  const after = (before & ~(3 << shift)) | (size << shift);
  if (after !== before) draft.setCell(layer, owner, after);
}

export const segmentsInByte = (hex: Hex, byte: number): Segment[] =>
  ([0, 1, 2] as const).map((way) => ({ hex, way, size: (byte >> (way * 2)) & 3 })).filter(({ size }) => size);

export function segmentsInChunk(campaign: Campaign, layer: LineLayer, chunk: string): Segment[] {
  const first = firstHexOf(chunk);
  const segments: Segment[] = [];
  campaign
    .chunk(layer, chunk)
    ?.forEach((byte, cell) => byte && segments.push(...segmentsInByte(hexOfCell(first, cell), byte)));
  return segments;
}

/** A line through hexes needs both of its hexes; a line along an edge needs either. */
export function liesWithin(view: MapView, layer: LineLayer, { hex, way }: Edge, holds: (hex: Hex) => boolean): boolean {
  const sides = [hex, neighbour(view.grid, hex, way)];
  return isEdgeLayer(layer) ? sides.some(holds) : sides.every(holds);
}
