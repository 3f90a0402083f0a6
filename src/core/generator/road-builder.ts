import { randomFor } from '../base/random';
import { HexQueue } from './hex-queue';
import { TERRAIN_BYTE, TERRAIN_FACTS } from './terrain-facts';
import { Network } from './network';
import { NOWHERE } from './raster';
import type { Wilds } from './wilds';

/** The effort of building across a hex of open plain. */
export const EASY_GOING = 20;
const ALONG_ROAD = 9;
/** The guess for each hex still to go. Guessing above the least spares a wide search, and seldom misses a road. */
const HOPED_FOR = 16;
/** A new road beside an old one is a waste, and looks it. */
const BESIDE_ROAD = 12;
/** A road drawn on top of a river would hide it. */
const ALONG_RIVER = 30;

/** Finds roads by A* and lays them, keeping to easy ground and to the roads that are already there. */
export class RoadBuilder {
  readonly roads: Network;
  /** Of entering each hex; 0 for water. */
  readonly effort: Uint8Array;
  private readonly roadside: Uint8Array;
  private readonly spent: Int32Array;
  private readonly cameFrom: Int32Array;
  /** The search that last reached each hex, negative once it is done with it. It saves clearing between searches. */
  private readonly visit: Int32Array;
  private searches = 0;

  constructor(
    private readonly wilds: Wilds,
    seed: number,
  ) {
    const { raster, terrain, rivers } = wilds;
    const random = randomFor(seed, 'roads');
    this.roads = new Network(raster);
    this.effort = terrain.map((byte, at) => {
      const { speed, country } = TERRAIN_FACTS[byte]!;
      if (!speed) return 0;
      const penalty = country === 'high' || byte === TERRAIN_BYTE['ice-field'] ? 2.6 : country === 'boggy' ? 1.6 : 1;
      return (
        (EASY_GOING / speed) * penalty + 9 * rivers.greatest[at]! + (raster.onEdge(at) ? 8 : 0) + 14 * random.share()
      );
    });
    this.roadside = new Uint8Array(raster.size);
    this.spent = new Int32Array(raster.size);
    this.cameFrom = new Int32Array(raster.size);
    this.visit = new Int32Array(raster.size);
  }

  between(from: number, to: number, grade: number): void {
    const { raster } = this.wilds;
    this.lay(
      from,
      grade,
      Infinity,
      (at) => at === to,
      (at) => HOPED_FOR * raster.apart(at, to),
    );
  }

  /** To the nearest road, if there is one within so much effort. */
  spur(from: number, grade: number, most: number): void {
    this.lay(
      from,
      grade,
      most,
      (at) => this.roads.greatest[at]! > 0,
      () => 0,
    );
  }

  private lay(
    from: number,
    grade: number,
    most: number,
    isEnd: (at: number) => boolean,
    left: (at: number) => number,
  ): void {
    const { roads, effort, spent, cameFrom, visit, roadside } = this;
    const { raster, rivers } = this.wilds;
    const search = ++this.searches;
    const queue = new HexQueue();
    spent[from] = 0;
    queue.add(from, 0);
    while (queue.waiting) {
      let at = queue.take();
      if (visit[at] === -search) continue;
      visit[at] = -search;
      if (isEnd(at)) {
        for (; at !== from; at = cameFrom[at]!) {
          roads.join(at, cameFrom[at]!, grade);
          raster.within(at, 1, (near) => (roadside[near] = 1));
        }
        return;
      }
      for (let direction = 0; direction < 6; direction++) {
        const near = raster.next(at, direction);
        if (near === NOWHERE || !effort[near] || visit[near] === -search) continue;
        const onRoad = roads.greatest[at] && roads.from(at, direction);
        const wading = rivers.greatest[at] && rivers.from(at, direction) ? ALONG_RIVER : 0;
        const cost = spent[at]! + (onRoad ? ALONG_ROAD : effort[near]! + wading + BESIDE_ROAD * roadside[near]!);
        if (cost > most || (visit[near] === search && spent[near]! <= cost)) continue;
        visit[near] = search;
        spent[near] = cost;
        cameFrom[near] = at;
        queue.add(near, cost + left(near));
      }
    }
  }
}
