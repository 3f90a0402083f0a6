import { randomFor } from '../base/random';
import type { Climate } from './climate';
import { SEA } from './coasts';
import { TERRAIN_BYTE } from './terrain-facts';
import type { Recipe } from './land';
import type { Network } from './network';
import { noiseOver } from './noise';
import { HILL, MOUNTAIN, PEAK, type Elevation } from './elevation';
import { RIVER } from './rivers';
import { NOWHERE, type Raster } from './raster';
import { mix } from './raster-queries';

export const [TROPICAL, WARM, BOREAL, TREELESS, FROZEN] = [0.24, 0.38, 0.64, 0.76, 0.85];

function hillGround(cold: number, wet: number, trees: number): number {
  if (cold > FROZEN + 0.05) return TERRAIN_BYTE['ice-field'];
  if (cold > TREELESS) return TERRAIN_BYTE.uplands;
  if (wet < 0.24 && cold < BOREAL) return TERRAIN_BYTE.badlands;
  if (trees > 0.6) return cold > BOREAL + 0.05 ? TERRAIN_BYTE.taiga : TERRAIN_BYTE['forested-hills'];
  if (cold > BOREAL + 0.06) return TERRAIN_BYTE.uplands;
  return cold > 0.5 && wet > 0.57 ? TERRAIN_BYTE.moor : TERRAIN_BYTE.hills;
}

function lowGround(cold: number, wet: number, trees: number, sodden: boolean): number {
  if (cold > FROZEN) return TERRAIN_BYTE['ice-field'];
  if (cold > TREELESS + 0.15 * (trees - 0.5)) return TERRAIN_BYTE.tundra;
  if (sodden) return cold > BOREAL ? TERRAIN_BYTE.fen : trees > 0.62 ? TERRAIN_BYTE.swamp : TERRAIN_BYTE.marsh;
  if (wet < mix(0.33, 0.02, cold)) return TERRAIN_BYTE.desert;
  if (trees > (cold > BOREAL ? 0.44 : 0.54))
    return cold > BOREAL ? TERRAIN_BYTE.taiga : cold < TROPICAL ? TERRAIN_BYTE.jungle : TERRAIN_BYTE.forest;
  if (cold < WARM && (wet < 0.5 || cold < TROPICAL)) return TERRAIN_BYTE.savanna;
  return wet < 0.4 ? TERRAIN_BYTE.steppe : TERRAIN_BYTE.plains;
}

/** A hex with no neighbour of its own kind takes the commonest land beside it. */
export function clearSpecks(raster: Raster, terrain: Uint8Array, waters: Uint8Array): void {
  const around: number[] = [];
  const count = (byte: number) => around.filter((other) => other === byte).length;
  hexes: for (let at = 0; at < raster.size; at++) {
    if (waters[at] || terrain[at] === TERRAIN_BYTE.volcanic) continue;
    around.length = 0;
    for (let direction = 0; direction < 6; direction++) {
      const near = raster.next(at, direction);
      if (near === NOWHERE || waters[near]) continue;
      if (terrain[near] === terrain[at]) continue hexes;
      around.push(terrain[near]!);
    }
    if (around.length) terrain[at] = around.reduce((best, byte) => (count(byte) > count(best) ? byte : best));
  }
}

export function coverLand(
  raster: Raster,
  { seed }: Recipe,
  waters: Uint8Array,
  elevation: Elevation,
  climate: Climate,
  rivers: Network,
): Uint8Array<ArrayBuffer> {
  const random = randomFor(seed, 'volcanoes');
  const woods = noiseOver(raster, seed, 'woods', mix(9, 48, raster.vastness ** 1.5), 4, 0.6);
  const bogs = noiseOver(raster, seed, 'bogs', mix(9, 40, raster.vastness ** 1.5), 7);
  const terrain = new Uint8Array(raster.size);
  const volcanoes: number[] = [];
  const watered = new Uint8Array(raster.size);
  for (let at = 0; at < raster.size; at++) {
    if (rivers.greatest[at]! >= RIVER || (waters[at] && waters[at] !== SEA))
      raster.within(at, 1, (near) => (watered[near] = 1));
  }

  for (let at = 0; at < raster.size; at++) {
    if (waters[at]) {
      terrain[at] = waters[at] === SEA ? TERRAIN_BYTE.sea : TERRAIN_BYTE.lake;
      continue;
    }
    // A river of any size has worn its valley through the mountains.
    const form = rivers.greatest[at]! >= RIVER ? Math.min(HILL, elevation.form[at]!) : elevation.form[at]!;
    const cold = climate.cold[at]!;
    const wet = climate.wet[at]! + 0.06 * watered[at]!;
    const trees = wet + 0.26 * woods[at]!;
    if (form >= MOUNTAIN) {
      terrain[at] = cold > (form === PEAK ? 0.79 : 1.08) ? TERRAIN_BYTE.glacier : TERRAIN_BYTE.mountains;
      if (form === PEAK && random.share() < mix(0.008, 0.001, raster.vastness)) volcanoes.push(at);
    } else if (form === HILL) {
      terrain[at] = hillGround(cold, wet, trees);
    } else {
      const low = (watered[at] ? 0.16 : elevation.inland[at]! <= 2 ? 0.08 : 0) - elevation.uplift[at]!;
      terrain[at] = lowGround(cold, wet, trees, 0.5 * wet + 0.4 * bogs[at]! + low > 0.6);
    }
  }
  for (const crater of volcanoes) {
    raster.within(crater, 1, (near) => {
      if (elevation.form[near]! >= MOUNTAIN && !rivers.greatest[near] && random.share() < 0.7)
        terrain[near] = TERRAIN_BYTE.volcanic;
    });
  }
  clearSpecks(raster, terrain, waters);
  return terrain;
}
