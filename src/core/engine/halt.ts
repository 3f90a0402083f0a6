import { halted, type Activity } from './activity';
import { advanceClock, awaitsDecision, settleDecision, startDayIfDue, startOrder } from './clock';
import { endOfStay, plainnessOf } from './fitness';
import { comfortsHere } from './lodging';
import { flies, modeOf } from './modes';
import type { Comfort } from './party';
import type { Trek } from './trek';
import { isWater } from './waters';

/** A party that has landed is still in the water's hex until it finishes its step inland. */
function placeOnWater({ rules, party, here }: Trek): { water?: 'aboard' | 'shore' } {
  if (!isWater(here)) return {};
  const mode = modeOf(rules, party);
  if (mode.kind === 'vessel') return { water: 'aboard' };
  return party.step && !flies(mode) ? { water: 'shore' } : {};
}

/** Sits out the party's halt until it ends or the GM has something to decide. */
export function sit(trek: Trek): void {
  const { party } = trek;
  while (party.halt && !awaitsDecision(trek) && party.clock < trek.until) {
    const { halt, day } = party;
    advanceClock(trek, halted(halt.with), halt.until - party.clock);
    startDayIfDue(trek);
    if (party.clock >= halt.until || (halt.purpose && party.day > day && endOfStay(trek, halt))) party.halt = null;
  }
}

/** Goes on with it, past whatever had stopped the clock. */
export function sitOut(trek: Trek): void {
  settleDecision(trek);
  sit(trek);
}

export function halt(trek: Trek, minutes: number, given: Comfort[], camp = false): void {
  if (minutes <= 0) return;
  const comforts = comfortsHere(trek, given);
  startOrder(trek);
  trek.log('halt', () => {
    const told = { spot: trek.spot(), minutes, with: comforts, camp, unsafe: false, ...plainnessOf(trek.game) };
    for (const describe of trek.game.hooks.describeHalt) describe(trek, told);
    return { ...told, ...placeOnWater(trek) };
  });
  trek.party.halt = { until: trek.party.clock + minutes, with: comforts };
  sit(trek);
}

/** Halts until the next dawn. */
export const camp = (trek: Trek, comforts: Comfort[]): void =>
  halt(trek, Math.max(1, trek.day.end - trek.party.clock), comforts, true);

/** Time that always runs its full length, whatever befalls. `finish` comes in its last minute, before any dawn. */
export function spendTime(trek: Trek, activity: Activity, minutes: number, finish?: () => void): void {
  // It is a halt while it lasts, so that a comfort which runs out stays out.
  const { party } = trek;
  party.halt = { until: party.clock + minutes, with: [...activity.with] };
  for (let left = minutes; left > 0; startDayIfDue(trek)) {
    left -= advanceClock(trek, { ...activity, with: party.halt.with }, left);
    if (!left) finish?.();
  }
  party.halt = null;
}
