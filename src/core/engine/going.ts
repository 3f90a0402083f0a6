// How a party travels just now: all that a step's cost depends on, apart from the land.
import type { Term } from '../base/terms';
import type { MapView } from '../store/view';
import { ownMiles, speedsOf } from './fitness';
import { modeOf, type Mode } from './modes';
import type { Party } from './party';
import type { StepModifier } from './settings';
import { TerrainCache } from './terrain-cache';
import type { Game, Situation } from './trek';

export interface Going {
  at: Situation;
  mode: Mode;
  /** A day, on open ground, before the pace and the day's speeds. */
  miles: number;
  speeds: readonly Term[];
  /** The product of those. */
  speed: number;
  /** Those that apply, once they are known to be the same for every step. */
  modifiers: StepModifier[] | undefined;
}

export function goingOf(at: Situation): Going {
  const { game, party } = at;
  const mode = modeOf(game.rules, party);
  const speeds = speedsOf(party, mode);
  let speed = 1;
  for (const { value } of speeds) speed *= value;
  return { at, mode, miles: ownMiles(game, party), speeds, speed, modifiers: undefined };
}

/** How the party would travel in another mode. */
export const goingBy = ({ game, party, day, here }: Situation, mode: string): Going =>
  goingOf({ game, party: { ...party, mode }, day, here });

/** For a question about a party that is not on a trek. */
export function situationOf(view: MapView, game: Game, party: Party): Situation {
  const land = new TerrainCache(view);
  return { game, party, day: land.day(party.day), here: land.at(party.at) };
}

/** It makes no miles at all, as in a calm. */
export const isAtAStandstill = ({ miles, speed, mode }: Going): boolean => !(miles * speed || mode.rowed);
