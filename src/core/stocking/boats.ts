// Boats, wherever keyed land cannot be reached without one.
import { vesselsOn } from '../engine/vessels';
import { DIRECTIONS, distance, hexKey, neighbour, type Hex } from '../hex/geometry';
import { onMap } from '../hex/grid';
import { terrainAt } from '../world/land';
import { newId } from '../world/records';
import { isAmong, type Stocker } from './stocker';

/** Moors one on each water that leads to more of the `keyed` hexes, at a settlement if one stands on it. */
export function moorBoats(stocker: Stocker, start: Hex, keyed: Hex[]): void {
  const { draft } = stocker;
  const { grid } = draft;
  const { modes } = draft.the('rules');
  const [mode] = Object.entries(modes)
    .filter(([, { kind, goes }]) => kind === 'vessel' && goes.includes('sea') && goes.includes('lake'))
    .sort(([, a], [, b]) => Number(a.holdsMounts) - Number(b.holdsMounts))
    .map(([id]) => id);
  if (!mode || vesselsOn(draft).length) return;
  const reach = 2 + Math.max(...keyed.map((hex) => distance(grid, start, hex)));
  const isWater = (hex: Hex) => terrainAt(draft, hex).shore;
  const wanted = new Set(keyed.map(hexKey));
  const towns = stocker.sitesOf('settlement');
  const seen = new Set<string>();

  /** Floods one stretch of land or water, and all that lies beyond it. True if any of that is keyed. */
  function explore(first: Hex, from: Hex[]): boolean {
    const [tract, shore] = [[first], [] as Hex[]];
    seen.add(hexKey(first));
    for (const hex of tract)
      for (const near of DIRECTIONS.map((way) => neighbour(grid, hex, way))) {
        if (!onMap(grid, near)) continue;
        if (isWater(near) !== isWater(first)) shore.push(near);
        else if (!seen.has(hexKey(near)) && distance(grid, start, near) <= reach) {
          seen.add(hexKey(near));
          tract.push(near);
        }
      }
    const beyond = shore.filter(
      (hex) => !seen.has(hexKey(hex)) && distance(grid, start, hex) <= reach && explore(hex, tract),
    );
    if (isWater(first) && beyond.length) {
      const behind = new Set(from.map(hexKey));
      const quays = shore.filter((hex) => behind.has(hexKey(hex)));
      const remoteness = (hex: Hex) => distance(grid, start, hex) + (isAmong(towns, hex) ? 0 : reach);
      const at = quays.reduce((best, hex) => (remoteness(hex) < remoteness(best) ? hex : best));
      const name = stocker.write(at, {}, (writer) => writer.line('boat name')).slice(0, 100);
      draft.put('vessel', newId(draft), { mode: mode!, name, at, party: null });
    }
    return beyond.length > 0 || tract.some((hex) => wanted.has(hexKey(hex)));
  }
  explore(start, []);
}
