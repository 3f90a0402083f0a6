// A stay is a halt of days, which the journal folds into one line. It lasts for a time, until everyone is fit, or
// until a dawn brings weather to travel in.
import { Refusal } from '../base/refusal';
import { dawnOf } from '../world/calendar';
import { startOrder } from './clock';
import { ailing, endOfStay, isFoul, plainnessOf } from './fitness';
import { sit, sitOut } from './halt';
import { comfortsHere } from './lodging';
import type { Comfort, Purpose } from './party';
import type { Trek } from './trek';

/** A rest or a wait for the weather is given up after this many. */
export const MOST_STAY_DAYS = 30;

/** Plays a stay until it ends or the GM has something to decide. Each such stretch has its two events. */
function playStay(trek: Trek, resumed: boolean): void {
  const { party, game } = trek;
  const halt = party.halt!;
  const { with: comforts, purpose } = halt;
  const { clock, day } = party;
  const unfit = ailing(game, party);
  const told = () => ({ spot: trek.spot(), with: comforts, purpose: purpose!, ...plainnessOf(game) });
  trek.log('stay', () => ({ ...told(), resumed }));
  (resumed ? sitOut : sit)(trek);
  trek.log('stay-ended', () => {
    const still = ailing(game, party);
    const end = party.halt ? undefined : endOfStay(trek, halt);
    const ranItsTime = !party.halt && purpose === 'time' && party.clock >= halt.until;
    return {
      ...told(),
      minutes: party.clock - clock,
      days: party.day - day,
      outcome: ranItsTime || end === 'done' ? 'done' : party.halt ? 'interrupted' : 'given-up',
      why: !ranItsTime && typeof end === 'object' ? end.why : '',
      mended: unfit.filter((member) => !still.includes(member)).map(({ name }) => name),
      ailing: still.map(({ name }) => name),
    };
  });
}

/** Takes up a halt or a stay that a decision interrupted. */
export function resumeHalt(trek: Trek): void {
  for (const beforeOrder of trek.game.hooks.beforeOrder) beforeOrder(trek, true);
  if (trek.party.halt!.purpose) playStay(trek, true);
  else sitOut(trek);
}

function requireNeed(trek: Trek, purpose: Purpose, comforts: Comfort[]): void {
  if (purpose === 'weather' && !isFoul(trek)) throw new Refusal('invalid', 'The weather is already fit to travel in.');
  if (purpose !== 'fit') return;
  if (!ailing(trek.game, trek.party).length) throw new Refusal('invalid', 'Everyone is already fit.');
  for (const restLacks of trek.game.hooks.restLacks) {
    const why = restLacks(trek, comforts);
    if (why) throw new Refusal('invalid', why);
  }
}

/** `minutes` is for a stay whose purpose is only to pass the time. */
export function stay(trek: Trek, purpose: Purpose, given: Comfort[], minutes = 0): void {
  const { party, draft } = trek;
  const comforts = comfortsHere(trek, given);
  if (purpose === 'time' && minutes <= 0) return;
  startOrder(trek);
  requireNeed(trek, purpose, comforts);
  const until = purpose === 'time' ? party.clock + minutes : dawnOf(draft.the('calendar'), party.day + MOST_STAY_DAYS);
  party.halt = { until, with: comforts, purpose };
  playStay(trek, false);
}
