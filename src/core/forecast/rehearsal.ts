import { copierOf, copyOf } from '../base/copy';
import { MODULES } from '../campaign/modules';
import { SILENCE, Trek } from '../engine/trek';
import { Draft } from '../store/draft';
import type { MapView } from '../store/view';
import { OwnDice } from './own-dice';

/** A trek that is played again and again with dice of its own, and leaves no record. */
export class Rehearsal extends Trek {
  declare readonly dice: OwnDice;
  private readonly fresh = copierOf(copyOf(this.party));

  /** With `newMode`, the party has only now taken to its mode, so each run rolls whatever that calls for. */
  constructor(
    view: MapView,
    partyId: string,
    seed: number,
    private readonly newMode = false,
  ) {
    super({ draft: new Draft(view), dice: new OwnDice(seed), sink: SILENCE, modules: MODULES }, partyId);
  }

  /** Puts the party back at its start, with the dice of this run. */
  startRun(run: number): void {
    this.party = this.fresh();
    this.draft.reset();
    this.dice.startRun(run);
    if (this.mishaps.size) this.mishaps.clear();
    if (this.newMode && this.party.begun) for (const modeChanged of this.game.hooks.modeChanged) modeChanged(this);
  }
}
