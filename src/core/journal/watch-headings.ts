// In a game that names its watches, they head the lines of a day.
import type { HappeningType, JournalEvent } from '../engine/event-type';
import { watchAt } from '../engine/watches';
import type { CampaignView } from '../store/view';

/** In the minute between two watches, these open the new one. What comes before them tells how the old one ended. */
// prettier-ignore
const OPENINGS: HappeningType[] = [
  'set-out', 'forced-march', 'check', 'mode', 'pace', 'halt', 'stay', 'activity', 'forage', 'reorient', 'note',
];

/** Gives the watch of each of a day's events, which it is asked in order. */
export function watchFinder(view: CampaignView): (event: JournalEvent) => string | undefined {
  let latest = 0;
  return ({ day, clock, what }) => {
    latest = Math.max(latest, OPENINGS.includes(what.type) ? clock : clock - 1);
    return watchAt(view, { day, clock: latest });
  };
}

/** Only the first line of each watch keeps its name. */
export function withWatchesOnce<Line extends { watch?: string }>(lines: Line[]): Line[] {
  let last: string | undefined;
  for (const line of lines) {
    if (line.watch === undefined) continue;
    if (line.watch === last) delete line.watch;
    else last = line.watch;
  }
  return lines;
}
