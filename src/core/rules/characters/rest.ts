// An unbroken rest lifts levels from a track. Some games allow one only so often.
import type { Span } from '../../engine/activity';
import { areMet, firstHolding } from '../../engine/conditions';
import type { Member } from '../../engine/member';
import { present } from '../../engine/party';
import type { RuleSet } from '../../engine/settings';
import type { Trek } from '../../engine/trek';
import type { Track } from './settings';
import { changeLevel, levelOn, tracksOf } from './tracks';

declare module '../../engine/activity' {
  interface Span {
    /** Who is resting, and for which track, as the span began. */
    rests?: { member: Member; id: string; rest: Track['rest']; resting: boolean }[];
  }
}

/** The levels that a rest could lift. */
export const liftable = (rules: RuleSet, member: Member, id: string): number =>
  member.held.reduce((left, { track, levels }) => (track === id ? left - levels : left), levelOn(rules, member, id));

/** With no wait between rests, one that would lift nothing need not be counted. */
const isCounted = (trek: Trek, member: Member, id: string, { between }: NonNullable<Track['rest']>) =>
  between > 0 || liftable(trek.rules, member, id) > 0;

export function beginRests(trek: Trek, span: Span): void {
  const tracks = tracksOf(trek.rules);
  const rests: Span['rests'] = (span.rests = []);
  for (const member of present(trek.party)) {
    if (member.held.length) member.held = member.held.filter(({ until }) => !firstHolding([until], trek, span, member));
    for (const { id, track } of tracks) {
      const { rest } = track;
      const resting = !!rest && !span.working && isCounted(trek, member, id, rest) && areMet(rest, trek, span, member);
      if (resting || member.rests[id]) rests.push({ member, id, rest, resting });
    }
  }
}

export function minutesToRested(_: Trek, span: Span): number {
  let soonest = Infinity;
  for (const { member, id, rest, resting } of span.rests!)
    if (resting) soonest = Math.min(soonest, rest!.minutes - (member.rests[id] ?? 0));
  return Math.max(1, soonest);
}

export function countRests(trek: Trek, span: Span, minutes: number): void {
  for (const { member, id, rest, resting } of span.rests!) {
    const count = (member.rests[id] ?? 0) + minutes;
    member.rests[id] = resting ? count : Math.min(0, count);
    if (!resting || count < rest!.minutes) continue;
    member.rests[id] = 0 - rest!.between;
    const levels = Math.min(rest!.levels, liftable(trek.rules, member, id));
    const change = levels > 0 && changeLevel(trek, member, id, -levels);
    if (change) trek.log('rested', { who: member.name, change });
  }
}
