import { fastestWay } from '../engine/fastest-way';
import { present, type Comfort } from '../engine/party';
import { directionsAlong, sameHex, type Direction, type Hex } from '../hex/geometry';
import { CarefulJourney } from './careful-journey';
import { oddsOf, type Odds } from './odds';
import { previewRoute } from './preview';
import type { Rehearsal } from './rehearsal';
import { LevelTally, Tally, type Fates, type Levels } from './tally';
import { rehearsalOf, type Setting } from './what-if';

export interface RouteOdds extends Fates {
  /** Really reaching the hex that the route was drawn to. */
  arrives: Odds;
  /** Reaching it by the day that its preview gives. */
  onTime: Odds;
  /** For each day from `firstDay`, the shares of runs whose route ends then: where it was meant to, and elsewhere. */
  days: { arrived: number; astray: number }[];
  firstDay: number;
  /** The share of runs in which the party is still on its way at the end of `lastDay`. */
  stalled: number;
  lastDay: number;
  /** For each character, the share of runs that end at each level. */
  members: ({ id: string; name: string } & Levels)[];
}

/** A party is given up on after this many times the days that it should need, and a week more. */
const PATIENCE = 4;
const MOST_DAYS = 366;
/** About this many rolls take as long to play as one character's quiet day. */
const ROLLS_A_DAY = 10;

/** One route, played again and again. */
export class Trial {
  private readonly rehearsal: Rehearsal;
  private readonly comforts: Comfort[];
  private readonly route: Direction[];
  readonly goal: Hex;
  private readonly journey: CarefulJourney;
  private readonly firstDay: number;
  /** When it ends if nothing goes wrong. */
  readonly dueDay: number;
  private readonly lastDay: number;
  private readonly tally: Tally;
  private readonly days: RouteOdds['days'] = [];
  private readonly members: { id: string; name: string; tally: LevelTally }[];
  private arrivals = 0;
  private punctual = 0;
  private stalls = 0;
  private rolls = 0;
  private daysPlayed = 0;

  /** Under a what-if, the goal and the day that count are those of the `real` trial. */
  constructor(
    setting: Setting,
    readonly path: Hex[],
    real?: Trial,
  ) {
    this.rehearsal = rehearsalOf(setting);
    this.comforts = setting.comforts;
    const { draft, party, rules } = this.rehearsal;
    this.route = directionsAlong(draft.grid, path);
    let preview = previewRoute(draft, party, this.route, this.comforts);
    this.goal = real?.goal ?? (preview.obstacle && !party.lost ? path[preview.steps.length]! : path.at(-1)!);
    if (real && !party.lost && (preview.obstacle || !sameHex(this.goal, path.at(-1)!))) {
      // Another mode may need another way, or have none.
      const drawn = path.slice(0, path.findIndex((hex) => sameHex(hex, this.goal)) + 1);
      const way = drawn.length - 1 <= preview.steps.length ? drawn : fastestWay(this.rehearsal, party.at, this.goal);
      this.route = Array.isArray(way) ? directionsAlong(draft.grid, way) : [];
      preview = previewRoute(draft, party, this.route, this.comforts);
    }
    this.journey = new CarefulJourney(this.rehearsal, this.route, this.goal, this.comforts);
    this.tally = new Tally(rules);
    this.firstDay = party.day;
    const ownDay = preview.steps.at(-1)?.day ?? party.day;
    this.dueDay = real?.dueDay ?? ownDay;
    const length = ownDay - party.day + 1;
    this.lastDay = party.day + Math.min(MOST_DAYS, length * PATIENCE + 7) - 1;
    this.members = present(party).map(({ id, name }) => ({ id, name, tally: new LevelTally(rules) }));
  }

  /** Plays the next run, and scores how badly it went. */
  play(): number {
    const { rehearsal, days } = this;
    rehearsal.startRun(this.tally.runs);
    const ended = this.journey.play(this.lastDay);
    const { party, mishaps } = rehearsal;
    const arrived = ended && sameHex(party.at, this.goal);
    this.tally.add(rehearsal);
    this.daysPlayed += party.day - this.firstDay + 1;
    this.rolls += rehearsal.dice.count;
    present(party).forEach((member, index) => this.members[index]!.tally.add(member));
    // An arrival in the last minute of the night belongs to the day that it ends.
    const isDawn = party.day > this.firstDay && party.clock === rehearsal.land.day(party.day - 1).end;
    const day = party.day - Number(arrived && isDawn);
    if (ended) {
      while (days.length <= day - this.firstDay) days.push({ arrived: 0, astray: 0 });
      days[day - this.firstDay]![arrived ? 'arrived' : 'astray'] += 1;
    } else this.stalls += 1;
    if (arrived) this.arrivals += 1;
    if (arrived && day <= this.dueDay) this.punctual += 1;
    let score = Number(!arrived && !mishaps.has('lost'));
    for (const mishap of mishaps) score += mishap === 'death' ? 4 : mishap === 'collapse' ? 2 : 1;
    return score;
  }

  get runs(): number {
    return this.tally.runs;
  }

  /** What a run has cost so far, in characters' days. Bitter cold, with its save a minute, costs far more than its days. */
  get work(): number {
    return (this.daysPlayed * this.members.length + this.rolls / ROLLS_A_DAY) / this.runs;
  }

  odds(): RouteOdds {
    const { runs, firstDay, lastDay } = this;
    return {
      ...this.tally.fates(),
      arrives: oddsOf(this.arrivals, runs),
      onTime: oddsOf(this.punctual, runs),
      days: this.days.map(({ arrived, astray }) => ({ arrived: arrived / runs, astray: astray / runs })),
      firstDay,
      stalled: this.stalls / runs,
      lastDay,
      members: this.members.map(({ id, name, tally }) => ({ id, name, ...tally.levels() })),
    };
  }
}
