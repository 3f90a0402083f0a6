import type { Member } from '../engine/member';
import type { RuleSet } from '../engine/settings';
import type { Ground } from '../engine/terrain-cache';
import type { Trek } from '../engine/trek';
import type { Hex } from '../hex/geometry';
import { levelOn } from '../rules/characters/tracks';
import { COLLAPSED } from '../rules/exposure/state';
import { oddsOf, sharesOf, type Odds } from './odds';
import type { Mishap } from './stakes';

/** Those that every game counts. Each track adds its own. */
export const MISHAPS = ['lost', 'collapse', 'death'] as const;

const tracksIn = ({ characters }: RuleSet) => (characters.on ? Object.keys(characters.tracks) : []);

/** A track's odds are of anyone gaining a level on it. */
export interface Fates extends Record<Mishap, Odds> {
  runs: number;
  /** Where the party really is at the end, likeliest first. */
  ends: { hex: Hex; share: number }[];
}

/** Counts how runs turn out. */
export class Tally {
  runs = 0;
  private readonly befell = new Map<string, number>();
  private readonly ends = new Map<Ground, number>();

  constructor(private readonly rules: RuleSet) {}

  add({ mishaps, here }: Trek): void {
    this.runs += 1;
    for (const mishap of mishaps) this.befell.set(mishap, (this.befell.get(mishap) ?? 0) + 1);
    this.ends.set(here, (this.ends.get(here) ?? 0) + 1);
  }

  mishaps(): Record<Mishap, Odds> {
    const all = [...MISHAPS, ...tracksIn(this.rules).map((id) => `track:${id}`)];
    const odds = all.map((mishap) => [mishap, oddsOf(this.befell.get(mishap) ?? 0, this.runs)]);
    return Object.fromEntries(odds) as Record<Mishap, Odds>;
  }

  fates(): Fates {
    const { runs } = this;
    return {
      runs,
      ...this.mishaps(),
      ends: [...this.ends].map(([{ hex }, count]) => ({ hex, share: count / runs })).sort((a, b) => b.share - a.share),
    };
  }
}

/** The share at each level from 0: of cold fatigue, and of each track by its id. */
export interface Levels {
  fatigue: number[];
  tracks: Record<string, number[]>;
}

const countsTo = (most: number) => Array<number>(most + 1).fill(0);

/** Counts the levels that characters are at. */
export class LevelTally {
  private readonly fatigue = countsTo(COLLAPSED);
  private readonly tracks: [id: string, counts: number[]][];

  constructor(private readonly rules: RuleSet) {
    this.tracks = tracksIn(rules).map((id) => [id, countsTo(rules.characters.tracks[id]!.most)]);
  }

  add(member: Member): void {
    this.fatigue[member.fatigue]!++;
    for (const [id, counts] of this.tracks) counts[levelOn(this.rules, member, id)]!++;
  }

  levels(): Levels {
    return {
      fatigue: sharesOf(this.fatigue),
      tracks: Object.fromEntries(this.tracks.map(([id, counts]) => [id, sharesOf(counts)])),
    };
  }
}
