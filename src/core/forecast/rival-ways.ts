// Ways that might be safer than a given one. Only playing them can tell which is.
import { fastestWay, type Dread } from '../engine/fastest-way';
import type { Ground } from '../engine/terrain-cache';
import type { Trek } from '../engine/trek';
import { distance, hexKey, hexesWithin, type Hex } from '../hex/geometry';
import { sanctuaryOn } from '../rules/exposure/cold-level';
import { riskInSix, riskOfStep, wayfarersOf } from '../rules/navigation/risk';
import { climateOf } from '../rules/weather/climate';
import { chanceInSix } from '../rules/weather/chances';

/** How far from the given way a rival may stray, in hexes. */
const LEEWAY = 6;
const MOST_REFUGES = 4;
/** How many times over a step's minutes count for each 1 in 6 of risk. */
const CAUTIONS = [0, 0.4, 4];

export const longestRival = (steps: number): number => Math.ceil(steps * 1.5) + LEEWAY;

export function* rivalWays(trek: Trek, path: Hex[]): Generator<Hex[]> {
  const { draft, land, rules } = trek;
  const grid = draft.grid;
  const [from, to] = [path[0]!, path.at(-1)!];
  const near = new Set(path.flatMap((hex) => hexesWithin(grid, hex, LEEWAY)).map((hex) => land.at(hex)));

  /** The chance in 6 that a day there is cold enough to warn of. */
  const chill = (ground: Ground) =>
    rules.cold.on
      ? chanceInSix(climateOf(ground).tables[trek.day.season], ({ day }) => day >= rules.cold.warnAtLevel)
      : 0;
  const wary =
    (caution: number, wayfarers = wayfarersOf(trek)): Dread =>
    (hex, way) => {
      const here = land.at(hex);
      if (!near.has(here.next(way))) return Infinity;
      const risk = rules.lost.on ? riskInSix(riskOfStep(here, way, wayfarers)) : 0;
      return 1 + caution * (risk + chill(here.next(way)));
    };
  // A ranger or a blizzard can hide the difference between two lands, which another day's weather brings back.
  const bare = { weather: null, ranger: false, at: trek };

  const detour = ({ hex }: Ground) => distance(grid, from, hex) + distance(grid, hex, to);
  const onTheWay = new Set(path.map((hex) => land.at(hex)));
  const refuges = [...near]
    .filter((ground) => rules.lost.sacredSites && ground.onMap && sanctuaryOn(ground) && !onTheWay.has(ground))
    .sort((a, b) => detour(a) - detour(b))
    .slice(0, MOST_REFUGES);

  const plans: [stops: Hex[], Dread][] = [
    ...CAUTIONS.map((caution): [Hex[], Dread] => [[to], wary(caution, bare)]),
    [[to], wary(CAUTIONS.at(-1)!)],
    ...refuges.map(({ hex }): [Hex[], Dread] => [[hex, to], wary(CAUTIONS[1]!, bare)]),
  ];
  const seen = new Set([path.map(hexKey).join()]);
  for (const [stops, dread] of plans) {
    const legs = stops.map((stop, index) => fastestWay(trek, stops[index - 1] ?? from, stop, dread));
    if (!legs.every((leg) => typeof leg !== 'string')) continue;
    const rival = [from, ...legs.flatMap((leg) => leg.slice(1))];
    const key = rival.map(hexKey).join();
    if (!seen.has(key) && rival.length - 1 <= longestRival(path.length - 1)) yield rival;
    seen.add(key);
  }
}
