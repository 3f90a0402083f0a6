import { newMember, newParty, plainSheet, sheetOf } from '../campaign/modules';
import type { Member } from '../engine/member';
import { present, type Party } from '../engine/party';
import type { RuleSet } from '../engine/settings';
import type { Hex } from '../hex/geometry';
import { withFlag } from '../rules/exposure/state';
import { dawnOf, type Calendar } from '../world/calendar';

/** Stands in while the roster has no one who can walk. */
export const STAND_INS = { count: 4, save: 14, move: 120 };

const rested = (member: Member): Member => ({
  ...newMember(member.id, { ...sheetOf(member), fatigue: 0, tracks: {}, flags: withFlag(member.flags, 'wet', false) }),
  traits: member.traits,
  carried: !member.move,
});

export const needsStandIns = (party: Party): boolean => !present(party).some(({ move }) => move > 0);

/** The party as Prep imagines it: rested and dry, at dawn, before the day's weather is known. */
export function restedAt(party: Party, hex: Hex, calendar: Calendar): Party {
  const { count, save, move } = STAND_INS;
  const sheet = { ...plainSheet('Traveller'), className: '', save, move };
  const members = needsStandIns(party)
    ? Array.from({ length: count }, (_, index) => newMember(String(index), sheet))
    : present(party).map(rested);
  return {
    ...newParty(party.name, hex, dawnOf(calendar, party.day)),
    map: party.map,
    day: party.day,
    guide: party.guide,
    mode: party.mode,
    pace: party.pace,
    members,
  };
}

/** Prep does not know what the party will be carrying, so it never runs short. */
export const wellSupplied = (rules: RuleSet): RuleSet => ({ ...rules, supplies: { ...rules.supplies, on: false } });
