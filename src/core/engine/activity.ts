import type { Comfort, Party } from './party';

/** How a party spends its time. */
export interface Activity {
  /** It stays on one spot. */
  still: boolean;
  /** The time counts towards the day's march. */
  working: boolean;
  /** It is on its way to another hex. */
  travelling?: boolean | undefined;
  with: readonly Comfort[];
}

export const WALKING: Activity = { still: false, working: true, travelling: true, with: [] };

/** In a vessel that goes day and night. */
export const BORNE: Activity = { still: false, working: false, travelling: true, with: [] };

/** At work about the hex, such as searching or foraging. */
export const RANGING: Activity = { still: false, working: true, with: [] };

export const halted = (comforts: readonly Comfort[]): Activity => ({ still: true, working: false, with: comforts });

/** What the party is doing while the clock is stopped. */
export function currentActivity(party: Party): Activity {
  if (party.halt) return halted(party.halt.with);
  return party.step && party.route.length ? WALKING : halted([]);
}

/** A stretch of time in which nothing changes, and nothing falls due before its last minute. */
export interface Span extends Activity {
  night: boolean;
  /** The clock as it begins. */
  start: number;
}

/** One that starts now. */
export const spanOf = ({ party, day }: { party: Party; day: { dusk: number } }, activity: Activity): Span => ({
  still: activity.still,
  working: activity.working,
  travelling: activity.travelling,
  with: activity.with,
  night: party.clock >= day.dusk,
  start: party.clock,
});
