// A GM who sets out, takes the careful answer at every prompt, and sends a party that was lost towards its goal again.
// Unlike the prompts, this one has no emergency warmth, which would hide every risk, and does not wait in vain.
import { copyOf } from '../base/copy';
import { fastestWay } from '../engine/fastest-way';
import { hindranceOf, isSpent } from '../engine/fitness';
import { campUntilDawn, carryFallen } from '../engine/journey';
import { LODGED, lodgingOn } from '../engine/lodging';
import { march } from '../engine/march';
import type { Member } from '../engine/member';
import type { Comfort } from '../engine/party';
import type { Trek } from '../engine/trek';
import { directionsAlong, hexKey, sameHex, type Direction, type Hex } from '../hex/geometry';
import { recognisable, recognise } from '../rules/discovery/recognising';
import { reorient } from '../rules/navigation/getting-lost';
import { campHelps, perilOf } from './caution';

export class CarefulJourney {
  /** The way on to the goal, by where and how the party was when its bearings returned. It is empty if there is none. */
  private readonly waysOn = new Map<string, Direction[]>();
  private readonly members: Member[];

  constructor(
    private readonly trek: Trek,
    private readonly route: readonly Direction[],
    private readonly goal: Hex,
    private readonly comforts: Comfort[],
  ) {
    this.members = copyOf(trek.party.members);
  }

  /** Tells whether the party reached its goal or found no way to it, by the end of `lastDay`. */
  play(lastDay: number): boolean {
    const { trek } = this;
    const { party, game } = trek;
    if (hindranceOf(game, party)) return false;
    party.route = [...this.route];
    march(trek);
    while (party.day <= lastDay) {
      if (party.arrival && recognisable(trek)) recognise(trek);
      if (!party.route.length) {
        if (sameHex(party.at, this.goal)) return true;
        if (!party.lost) party.route = [...this.wayOn()];
        if (!party.lost && !party.route.length) return true;
      }
      carryFallen(trek);
      if (this.mustCamp()) campUntilDawn(trek, lodgingOn(trek.here) ? LODGED : this.comforts);
      // A lost party whose route has run out sees that it is not where it meant to be.
      else if (party.route.length) march(trek);
      else reorient(trek, this.comforts);
    }
    return !party.route.length && sameHex(party.at, this.goal);
  }

  private mustCamp(): boolean {
    const { party, game, rules } = this.trek;
    const tooLate = !party.route.length && party.today.walked + rules.lost.reorientMinutes > rules.march.dayMinutes;
    if (hindranceOf(game, party) || isSpent(rules, party) || (tooLate && party.today.walked > 0)) return true;
    return perilOf(this.trek, party.route) !== undefined && campHelps(this.trek, this.comforts);
  }

  private wayOn(): Direction[] {
    const { draft, party, game, day, here } = this.trek;
    const key = `${hexKey(party.at)} ${party.mode} ${party.bank}`;
    let way = this.waysOn.get(key);
    if (!way) {
      // The way must not depend on how the run that first asks for it has gone.
      const fresh = { ...party, members: this.members, today: { ...party.today, speeds: [] } };
      const path = fastestWay({ game, party: fresh, day, here }, party.at, this.goal);
      this.waysOn.set(key, (way = Array.isArray(path) ? directionsAlong(draft.grid, path) : []));
    }
    return way;
  }
}
