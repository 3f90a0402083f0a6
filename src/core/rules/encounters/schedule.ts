// The checks that come by the clock: by day, by night and by the watch. None falls in lodgings.
import type { Span } from '../../engine/activity';
import type { Trek } from '../../engine/trek';
import { dawnOf } from '../../world/calendar';

const dawnToday = ({ draft, day }: Trek) => dawnOf(draft.the('calendar'), day.number);

/** The first minute after `clock` in which a check falls. Checks that share a minute are one. */
export function nextCheckAfter(trek: Trek, span: Span, clock: number): number {
  const { checking, atMidday, atNight, eachWatch, watchStarts } = trek.rules.encounters;
  if (!checking || span.with.includes('lodging')) return Infinity;
  const [{ dusk, end }, { watchMinutes }, dawn] = [trek.day, trek.rules.march, dawnToday(trek)];
  const watchEnd = dawn + (Math.floor((clock - dawn) / watchMinutes) + 1) * watchMinutes;
  const checks = [
    atMidday ? Math.floor((dawn + dusk) / 2) : Infinity,
    atNight ? Math.floor((dusk + end) / 2) : Infinity,
    // Watches start afresh at dawn, which ends the last of them.
    eachWatch ? Math.min(watchEnd, end) : Infinity,
    ...watchStarts.map((watch) => dawn + (watch - 1) * watchMinutes).filter((minute) => minute < end),
  ];
  return Math.min(...checks.filter((minute) => minute > clock));
}

/** The first watch's check belongs to the new day, so it waits for the dawn. */
export function isDawnCheckDue(trek: Trek): boolean {
  const { checking, watchStarts, eachWatch } = trek.rules.encounters;
  const { halt, clock } = trek.party;
  return (
    checking && !eachWatch && watchStarts.includes(1) && clock === dawnToday(trek) && !halt?.with.includes('lodging')
  );
}
