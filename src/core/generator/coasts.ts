import { type Hex } from '../hex/geometry';
import { randomFor } from '../base/random';
import type { Recipe } from './land';
import { noiseOver, sweepOf } from './noise';
import type { Raster } from './raster';
import { type Surroundings } from './surroundings';
import { levelOfTop, mix, stepsFrom, tractsOf } from './raster-queries';

export const [DRY, LAKE, SEA] = [0, 1, 2];

/** Over this many hexes, what lies round a selection gives way to the generator's own coast. */
const BLEND = 3;

/** Deepens what is near the surrounding water, and raises what is near the surrounding land. */
function leanToward(raster: Raster, depth: Float32Array, hexes: Hex[], sign: number): void {
  if (!hexes.length) return;
  const rim = new Set(hexes.map((hex) => raster.at(hex)));
  stepsFrom(raster, (at) => rim.has(at)).forEach((steps, at) => (depth[at]! += sign * 1.5 * Math.exp(-steps / BLEND)));
}

/** DRY, LAKE or SEA for each hex. */
export function drawCoasts(raster: Raster, { seed, water }: Recipe, { byLand, byWater }: Surroundings): Uint8Array {
  const { vastness, x, y } = raster;
  const scatter = Math.max(0, water - 0.45) / 0.55;
  const mainland = noiseOver(raster, seed, 'coasts', sweepOf(raster), 3, mix(0.58, 0.54, vastness));
  const isles = scatter ? noiseOver(raster, seed, 'isles', sweepOf(raster) / 3, 3, 0.5) : mainland;
  const seaward = randomFor(seed, 'seaward').between(0, 2 * Math.PI);
  const [east, south] = [Math.cos(seaward), Math.sin(seaward)];
  // A region has the sea to one side; a continent has it all round.
  const depth = mainland.map((rise, at) => {
    const u = (2 * x[at]!) / (raster.width + 1) - 1;
    const v = (2 * y[at]!) / (raster.height + 1) - 1;
    const rim = (u * u * u * u + v * v * v * v + u * u + v * v) / 2;
    const slope = mix(0.85, 0.1, vastness) * (u * east + v * south) + mix(0.1, 1.15, vastness) * rim;
    return mix(slope - rise, 0.2 * rim - isles[at]!, scatter * 0.8);
  });
  leanToward(raster, depth, byWater, 1);
  leanToward(raster, depth, byLand, -1);
  const shore = levelOfTop(depth, 0.78 * water ** mix(1.05, 0.7, vastness));
  const waters = new Uint8Array(raster.size).map((_, at) => (depth[at]! > shore ? SEA : DRY));

  if (raster.size > 20) {
    for (const { kind, hexes } of tractsOf(raster, waters)) {
      if (kind === DRY && hexes.length === 1) waters[hexes[0]!] = SEA;
    }
  }
  for (const { kind, hexes } of tractsOf(raster, waters)) {
    if (kind === DRY || hexes.length > raster.size / 25) continue;
    if (hexes.length >= 8 && hexes.some((at) => raster.onEdge(at))) continue;
    for (const at of hexes) waters[at] = hexes.length < 3 ? DRY : LAKE;
  }
  for (const hex of byLand) waters[raster.at(hex)] = DRY;
  for (const hex of byWater) waters[raster.at(hex)] ||= SEA;
  return waters;
}
