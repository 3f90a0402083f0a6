import type { Realm } from './realm';
import { GREAT_RIVER, RIVER } from './rivers';

/** Only a few crossings are worth a name. */
const GAP = 6;

/** No one walks further than this along a great river to cross it. */
const FORD_GAP = 4;

function roadCrosses({ rivers, roadBuilder: { roads } }: Realm, at: number): boolean {
  const course = rivers.directions(at);
  // Going round the hex, each arm of the river starts another bank.
  const banks = roads
    .directions(at)
    .filter((way) => !course.includes(way))
    .map((way) => course.filter((arm) => arm < way).length % course.length);
  return new Set(banks).size > 1;
}

export function buildBridges(realm: Realm): void {
  const { raster, rivers, roadBuilder, key } = realm;
  const served = new Uint8Array(raster.size);
  for (let at = 0; at < raster.size; at++) {
    if (rivers.greatest[at]! < RIVER || !roadBuilder.roads.greatest[at] || served[at] || !key.hasRoom(at)) continue;
    if (!roadCrosses(realm, at)) continue;
    key.add(at, 'bridge');
    raster.within(at, GAP, (near) => (served[near] = 1));
  }
}

/** A great river bars walkers, so each stretch that no road crosses gets a ford. */
export function findFords(realm: Realm): void {
  const { raster, rivers, waters, key } = realm;
  const isGreat = (at: number) => rivers.greatest[at]! >= GREAT_RIVER && !waters[at];
  const served = new Uint8Array(raster.size);
  function serve(at: number, left = FORD_GAP + 1): void {
    if (served[at]! >= left || !isGreat(at)) return;
    served[at] = left;
    for (const way of rivers.directions(at)) serve(raster.next(at, way), left - 1);
  }
  const course = [...served.keys()].filter(isGreat);
  for (const at of course) if (roadCrosses(realm, at)) serve(at);
  for (const suits of [(at: number) => key.hasRoom(at), (at: number) => !key.has(at)])
    for (const at of course) {
      if (served[at] || !suits(at)) continue;
      key.add(at, 'ford');
      serve(at);
    }
}
