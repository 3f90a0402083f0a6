// What a boat can float on.
import { DIRECTIONS } from '../hex/geometry';
import { basisOf } from '../world/standard-legend';
import type { Medium } from './modes';
import type { Ground } from './terrain-cache';

export const isWater = ({ onMap, terrain }: Ground): boolean => onMap && terrain.shore;

export const isSea = (ground: Ground): boolean => isWater(ground) && basisOf(ground.terrain) === 'sea';

/** Land beside water, or water beside land. */
export function isCoast(ground: Ground): boolean {
  for (const way of DIRECTIONS) {
    const next = ground.next(way);
    if (next.onMap && next.terrain.shore !== ground.terrain.shore) return true;
  }
  return false;
}

/** Any water that is not sea counts as a lake. */
export function floatsOn(goes: readonly Medium[], water: Ground): boolean {
  if (!isSea(water)) return goes.includes('lake');
  return goes.includes('sea') || (goes.includes('coast') && isCoast(water));
}
