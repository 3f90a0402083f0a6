import type { Member } from '../../engine/member';
import type { RuleSet } from '../../engine/settings';
import type { Trek } from '../../engine/trek';
import type { Surroundings } from './cold-level';
import { WHOLE, has, minutesToWhole, partsAMinute, withFlag } from './state';

export function soak(trek: Trek, member: Member): void {
  if (!has(member, 'wet')) {
    trek.log('soaked', { who: member.name });
    member.flags = withFlag(member.flags, 'wet', true);
  }
  member.counts.drying = 0;
}

function dryingRate({ cold }: RuleSet, member: Member, around: Surroundings): number {
  if (!has(member, 'wet') || around.rainedOn) return 0;
  if (around.fire || around.shrine) return partsAMinute(cold.dryByFireMinutes);
  return around.level <= 1 ? partsAMinute(cold.dryInMildAirMinutes) : 0;
}

export const minutesToDry = (rules: RuleSet, member: Member, around: Surroundings): number =>
  minutesToWhole(member.counts.drying, dryingRate(rules, member, around));

export function dry(trek: Trek, member: Member, around: Surroundings, minutes: number): void {
  const { counts } = member;
  const drying = counts.drying + dryingRate(trek.rules, member, around) * minutes;
  counts.drying = drying < WHOLE ? drying : 0;
  if (drying < WHOLE) return;
  member.flags = withFlag(member.flags, 'wet', false);
  trek.log('dried', { who: member.name });
}
