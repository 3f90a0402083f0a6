// The roads and rivers on a hex's sides. A search asks about thousands of hexes, so each is read from the map once.
import { DIRECTIONS, type Direction } from '../hex/geometry';
import { sizeIn } from '../world/lines';
import { ROAD_KINDS, type RoadKind } from '../world/roads';
import { perGround, type Ground } from './terrain-cache';

const NONE = { roads: 0, rivers: 0 };

const bytesOf = perGround((view, hex) => {
  const [roads, rivers] = [view.cell('roads', hex), view.cell('rivers', hex) | view.cell('edge-rivers', hex)];
  return roads || rivers ? { roads, rivers } : NONE;
});

const holderOf = (ground: Ground, way: Direction) => bytesOf(way < 3 ? ground : ground.next(way));

export const roadOn = (from: Ground, way: Direction): RoadKind | null => {
  const size = sizeIn(holderOf(from, way).roads, way);
  return size ? ROAD_KINDS[size - 1]! : null;
};

/** It is land, and no river runs through it or beside it. */
export function isDry(ground: Ground): boolean {
  if (!ground.onMap || ground.terrain.shore) return false;
  for (const way of DIRECTIONS) if (sizeIn(holderOf(ground, way).rivers, way)) return false;
  return true;
}
