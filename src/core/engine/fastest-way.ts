import TinyQueue from 'tinyqueue';
import { DIRECTIONS, distance, type Direction, type Hex } from '../hex/geometry';
import { CHANGE_MINUTES, changesFor, type Changes } from './boarding';
import { HALVES, type Bank } from './crossings';
import { goingBy, goingOf, type Going } from './going';
import { FOOT } from './modes';
import { quickestStepOf, stepCost } from './step-cost';
import type { Ground } from './terrain-cache';
import type { Situation } from './trek';

/** Keeps a search for an unreachable hex on a huge map from freezing the window. */
const MOST_HEXES_TRIED = 40_000;

interface Lead {
  ground: Ground;
  going: Going;
  bank: Bank;
  minutes: number;
  estimate: number;
  before: Lead | undefined;
}

/** How many times its minutes a step counts for: 1 or more, and Infinity to bar it. */
export type Dread = (from: Hex, way: Direction) => number;

export type Way = Hex[] | 'closed' | 'too-far';

const canEnter = (going: Going, goal: Ground) =>
  DIRECTIONS.some((way) => !stepCost(going, goal.next(way), ((way + 3) % 6) as Direction).obstacle);

/** A*, over each hex with the mode and the bank that it is reached by. */
function search(start: Lead, goal: Ground, dread: Dread | undefined, changes?: Pick<Changes, 'goings' | 'at'>): Way {
  const goings = changes?.goings ?? [start.going];
  if (!goings.some((going) => canEnter(going, goal))) return 'closed';
  const { grid } = goal.cache.view;
  const quickestStep = Math.min(...goings.map(quickestStepOf));
  const bests: Map<Ground, number>[] = [];
  const bestBy = (going: Going, bank: Bank) =>
    (bests[goings.indexOf(going) * (HALVES + 1) + (bank ?? HALVES)] ??= new Map());
  const leads = new TinyQueue<Lead>([start], (a, b) => a.estimate - b.estimate);
  bestBy(start.going, start.bank).set(start.ground, 0);
  let tried = 1;

  function follow(lead: Lead, going: Going, bank: Bank, since: number): void {
    const unparted = bestBy(going, null);
    for (const way of DIRECTIONS) {
      const ground = lead.ground.next(way);
      if ((unparted.get(ground) ?? Infinity) <= since + quickestStep) continue;
      const cost = stepCost(going, lead.ground, way, bank);
      const minutes = since + cost.minutes * (dread?.(lead.ground.hex, way) ?? 1);
      const best = bestBy(going, cost.bank);
      if (minutes >= (best.get(ground) ?? Infinity)) continue;
      if (!best.has(ground)) tried += 1;
      best.set(ground, minutes);
      const estimate = minutes + distance(grid, ground.hex, goal.hex) * quickestStep;
      leads.push({ ground, going, bank: cost.bank, minutes, estimate, before: lead });
    }
  }

  for (let lead = leads.pop(); lead; lead = leads.pop()) {
    if (lead.ground === goal) {
      const path: Hex[] = [];
      for (let back: Lead | undefined = lead; back; back = back.before) path.push(back.ground.hex);
      return path.reverse();
    }
    if (tried > MOST_HEXES_TRIED) return 'too-far';
    if (lead.minutes > bestBy(lead.going, lead.bank).get(lead.ground)!) continue;
    follow(lead, lead.going, lead.bank, lead.minutes);
    for (const { going } of changes?.at(lead.ground, lead.going) ?? [])
      follow(lead, going, null, lead.minutes + CHANGE_MINUTES);
  }
  return 'closed';
}

/**
 * The path with the fewest minutes, both ends included, or why there is none. It keeps to the party's mode if it can,
 * and otherwise boards and lands as `boarding.ts` does.
 */
export function fastestWay(at: Situation, from: Hex, to: Hex, dread?: Dread): Way {
  const land = at.here.cache;
  const [ground, goal, going] = [land.at(from), land.at(to), goingOf(at)];
  if (ground === goal) return [from];
  const bank = ground === at.here ? at.party.bank : null;
  const start = { ground, going, bank, minutes: 0, estimate: 0, before: undefined };
  const way = search(start, goal, dread);
  const changes = typeof way === 'string' && changesFor(at, going);
  return changes ? search(start, goal, dread, changes) : way;
}

/** The way that there would be on foot, if the party had this vessel wherever it wanted one. */
export function wayWith(at: Situation, from: Hex, to: Hex, vessel: string): Way {
  const land = at.here.cache;
  const goings = [goingBy(at, FOOT), goingBy(at, vessel)];
  const start = { ground: land.at(from), going: goings[0]!, bank: null, minutes: 0, estimate: 0, before: undefined };
  const others = (_: Ground, own: Going) => goings.flatMap((going) => (going === own ? [] : { going }));
  return search(start, land.at(to), undefined, { goings, at: others });
}
