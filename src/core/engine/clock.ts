// The clock does not tick. It moves straight to the next minute in which something falls due.
import { spanOf, type Activity } from './activity';
import type { Member } from './member';
import { present } from './party';
import type { Trek } from './trek';

/** Exhausts a party that is past its hours, and returns the minutes until they, or a forced march's, are up. */
function beginExertion(trek: Trek, members: readonly Member[]): number {
  const { dayMinutes, forcedMinutes, recoveryMinutes } = trek.rules.march;
  const hoursLeft = dayMinutes - trek.party.today.walked;
  if (hoursLeft <= 0 && recoveryMinutes && members.some(({ recovery }) => !recovery)) trek.log('exhausted', {});
  for (const member of members) if (hoursLeft <= 0 || member.recovery) member.recovery = recoveryMinutes;
  return hoursLeft > 0 ? hoursLeft : hoursLeft + forcedMinutes > 0 ? hoursLeft + forcedMinutes : Infinity;
}

function minutesToRecovery(members: readonly Member[]): number {
  let soonest = Infinity;
  for (const { recovery } of members) if (recovery) soonest = Math.min(soonest, recovery);
  return soonest;
}

function recover(trek: Trek, members: readonly Member[], minutes: number): void {
  for (const member of members) {
    if (!member.recovery) continue;
    member.recovery -= minutes;
    if (!member.recovery) trek.log('recovered', { who: member.name });
  }
}

/**
 * Moves the clock to the next due event, or by `most` minutes if that is sooner, and returns the minutes passed.
 * Dawn is left to `startDayIfDue`, since an arrival in the same minute comes first.
 */
export function advanceClock(trek: Trek, activity: Activity, most: number): number {
  const { party, day } = trek;
  const { hooks } = trek.game;
  const members = present(party);
  const span = spanOf(trek, activity);
  for (const beforeSpan of hooks.beforeSpan) beforeSpan(trek, span);
  trek.sink.beforeSpan?.(trek, span);

  let minutes = Math.min(most, Math.max(1, (span.night ? day.end : day.dusk) - party.clock));
  minutes = Math.min(minutes, span.working ? beginExertion(trek, members) : minutesToRecovery(members));
  for (const nextDue of hooks.nextDue) minutes = Math.min(minutes, nextDue(trek, span));
  for (const lasts of trek.game.timers) minutes = Math.min(minutes, lasts(trek, span));

  party.clock += minutes;
  for (const advance of hooks.advance) advance(trek, span, minutes);
  if (span.working) party.today.walked += minutes;
  else recover(trek, members, minutes);
  return minutes;
}

export function startDayIfDue(trek: Trek): void {
  const { party } = trek;
  if (party.clock < trek.day.end) return;
  for (const dayEnds of trek.game.hooks.dayEnds) dayEnds(trek);
  party.day += 1;
  party.today = { walked: 0, forced: false, speeds: [] };
  for (const dawn of trek.game.hooks.dawn) dawn(trek);
  trek.sink.look?.(trek);
}

/** The party's first dawn, unless it has had it. */
export function begin(trek: Trek): void {
  if (trek.party.begun) return;
  trek.party.begun = true;
  for (const hook of trek.game.hooks.begin) hook(trek);
  trek.sink.look?.(trek);
}

export function awaitsDecision({ game, party }: Trek): boolean {
  for (const awaits of game.hooks.awaitsDecision) if (awaits(party)) return true;
  return false;
}

export function settleDecision(trek: Trek): void {
  for (const settle of trek.game.hooks.settle) settle(trek.party, trek);
}

/** A new order ends whatever the party was doing or deciding. What its first dawn brings is still to be decided. */
export function startOrder(trek: Trek): void {
  settleDecision(trek);
  begin(trek);
  for (const beforeOrder of trek.game.hooks.beforeOrder) beforeOrder(trek, false);
  trek.party.halt = null;
}
