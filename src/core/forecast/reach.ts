// How far a party gets from a hex: at best, and how often the rules let it.
import TinyQueue from 'tinyqueue';
import { gameOf } from '../campaign/modules';
import type { Bank } from '../engine/crossings';
import { goingOf, situationOf, type Going } from '../engine/going';
import { journey } from '../engine/journey';
import type { Comfort, Party } from '../engine/party';
import { dayMinutesOf, quickestStepOf, stepCost } from '../engine/step-cost';
import type { Ground } from '../engine/terrain-cache';
import type { Trek } from '../engine/trek';
import { DIRECTIONS, distance, type Direction, type Hex } from '../hex/geometry';
import { Campaign } from '../store/campaign';
import { inBatches, type Forecasting } from './batches';
import { excerptFor, recast } from './excerpt';
import { oddsOf, type Odds } from './odds';
import { restedAt, wellSupplied } from './rested';
import { rehearsalOf, supposing, type Setting, type WhatIf } from './what-if';

export const REACH_DAYS = [1, 2, 3];
/** Keeps a map of tiny hexes from asking for all of itself. */
export const MOST_REACH_STEPS = 60;
const RUNS = 4000;

export interface ReachQuestion extends Setting {
  whatIf: WhatIf;
}

export interface Reach {
  from: Hex;
  /** For each of `REACH_DAYS`. */
  days: {
    /** Those that can be reached on this day and no sooner. */
    hexes: Hex[];
    /** Hexes to the farthest so far, as the crow flies. */
    farthest: number;
    /** Of a march to the day's edge ending there on time; null if the party can get nowhere new. */
    onTime: Odds | null;
  }[];
  /** The party could walk more steps than are searched. */
  cutShort: boolean;
}

export function reachQuestion(
  campaign: Campaign,
  party: Party,
  hex: Hex,
  comforts: Comfort[],
  whatIf: WhatIf,
): ReachQuestion {
  const rested = restedAt(party, hex, campaign.the('calendar'));
  const going = goingOf(situationOf(campaign, gameOf(campaign), rested));
  const quickest = quickestStepOf(going);
  const steps = Math.min(
    MOST_REACH_STEPS,
    Math.ceil((REACH_DAYS.length * dayMinutesOf(campaign.the('rules'), going.mode)) / quickest),
  );
  const excerpt = excerptFor(campaign, rested, steps);
  // Prep asks about any day of this season, not about the days that are rolled.
  excerpt.records.delete('weather');
  return { excerpt: recast(excerpt, { rules: wellSupplied(new Campaign(excerpt).the('rules')) }), comforts, whatIf };
}

interface Way {
  to: Ground;
  bank: Bank;
  minutes: number;
  route: Direction[];
}

/** The fastest way to each hex within the days' marching, nearest first. */
function waysFrom(trek: Trek, going: Going): Way[] {
  const { here, rules } = trek;
  const found = new Map<Ground, Way>();
  const leads = new TinyQueue<Way>([{ to: here, bank: null, minutes: 0, route: [] }], (a, b) => a.minutes - b.minutes);
  for (let lead = leads.pop(); lead; lead = leads.pop()) {
    if (found.has(lead.to)) continue;
    found.set(lead.to, lead);
    if (lead.route.length === MOST_REACH_STEPS) continue;
    for (const way of DIRECTIONS) {
      const to = lead.to.next(way);
      if (found.has(to)) continue;
      const { minutes: taken, bank } = stepCost(going, lead.to, way, lead.bank);
      const minutes = lead.minutes + taken;
      if (minutes <= REACH_DAYS.length * dayMinutesOf(rules, going.mode))
        leads.push({ to, bank, minutes, route: [...lead.route, way] });
    }
  }
  return [...found.values()];
}

export function* forecastReach(question: ReachQuestion): Forecasting<Reach> {
  const setting = supposing(question, question.whatIf);
  const rehearsal = rehearsalOf(setting);
  const { at: from, day: firstDay } = rehearsal.party;
  const grid = rehearsal.draft.grid;
  const going = goingOf(rehearsal);
  const ways = waysFrom(rehearsal, going);
  const dayOf = new Map(
    ways.map(({ to, minutes }) => [to, Math.ceil(minutes / dayMinutesOf(rehearsal.rules, going.mode))]),
  );
  const bands = REACH_DAYS.map((day) => {
    const band = ways.filter(({ to }) => dayOf.get(to) === day);
    const leadsOn = ({ to, bank }: Way) =>
      DIRECTIONS.some((way) => !stepCost(going, to, way, bank).obstacle && (dayOf.get(to.next(way)) ?? Infinity) > day);
    // On a small island, the last day's hexes lead nowhere further.
    const edge = band.some(leadsOn) ? band.filter(leadsOn) : band;
    const farthest = ways.reduce(
      (most, { to }) => (dayOf.get(to)! > day ? most : Math.max(most, distance(grid, from, to.hex))),
      0,
    );
    return { day, hexes: band.map(({ to }) => to.hex), farthest, edge, onTime: 0 };
  });

  let runs = 0;
  const play = (run: number) => {
    runs += 1;
    for (const band of bands) {
      const way = band.edge[run % band.edge.length];
      if (!way) continue;
      rehearsal.startRun(run);
      if (journey(rehearsal, way.route, setting.comforts, firstDay + band.day - 1) && rehearsal.here === way.to)
        band.onTime += 1;
    }
  };
  yield* inBatches(RUNS, play, () => ({
    from,
    days: bands.map(({ hexes, farthest, onTime }) => ({
      hexes,
      farthest,
      onTime: hexes.length ? oddsOf(onTime, runs) : null,
    })),
    cutShort: ways.some(({ route }) => route.length === MOST_REACH_STEPS),
  }));
}
