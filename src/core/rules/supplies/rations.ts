import { subjectText } from '../../base/words';
import type { Happenings } from '../../engine/event-type';
import type { Member } from '../../engine/member';
import { present, type Party } from '../../engine/party';
import type { RuleSet } from '../../engine/settings';
import type { Trek } from '../../engine/trek';
import { areBeastsUnfed, callForFodder, feedBeasts, fodderADay } from './fodder';
import { SUPPLY_KINDS, type Supplies } from './state';

export const NEEDS = ['food', 'water'] as const;
type Need = (typeof NEEDS)[number];

const WANT = { food: 'hungry', water: 'thirsty' } as const;
const A_DAY = { food: 'foodADay', water: 'waterADay' } as const;

/** Of a day's need, since dawn. */
export const shareHad = (member: Member, need: Need): number => (member[WANT[need]] ? member.had[need] : 1);

export const rationOf = ({ supplies }: RuleSet, party: Party, need: Need): number =>
  supplies.shortRations && supplies[A_DAY[need]] ? party.rations[need] : 1;

export const goesWithout = (member: Member, need: Need): boolean => shareHad(member, need) === 0;

/** Those that matter to this party in this game. */
export function stocksOf(rules: RuleSet, party: Party): Partial<Supplies> {
  const { foodADay, waterADay, woodMinutes } = rules.supplies;
  const counted = { food: foodADay, water: waterADay, wood: woodMinutes, fodder: fodderADay(rules, party) };
  const kinds = SUPPLY_KINDS.filter((kind) => counted[kind] || (kind === 'fodder' && party.supplies.fodder));
  return Object.fromEntries(kinds.map((kind) => [kind, party.supplies[kind] ?? 0]));
}

/** Those who went without eat and drink as soon as there is enough, in roster order. */
export function shareOut(trek: Trek, members = present(trek.party)): void {
  const { party, rules } = trek;
  for (const member of members)
    for (const need of NEEDS) {
      const ration = rationOf(rules, party, need);
      const taken = (ration - shareHad(member, need)) * rules.supplies[A_DAY[need]];
      if (ration <= shareHad(member, need) || party.supplies[need] < taken) continue;
      party.supplies[need] -= taken;
      member[WANT[need]] = ration < 1;
      member.had[need] = ration < 1 ? ration : 0;
    }
  feedBeasts(trek);
}

export function logSupplies(trek: Trek, cause: Happenings['supplies']['cause']): void {
  const { party, rules } = trek;
  const names = (need: Need) => present(party).flatMap((member) => (goesWithout(member, need) ? member.name : []));
  trek.logInPlay('supplies', () => ({
    cause,
    left: stocksOf(rules, party),
    hungry: names('food'),
    thirsty: names('water'),
    ...(areBeastsUnfed(party) && { unfed: true as const }),
  }));
}

export function takeRations(trek: Trek): void {
  const members = present(trek.party);
  if (!members.length || trek.party.halt?.with.includes('lodging')) return;
  for (const member of members) {
    member.hungry = member.thirsty = true;
    member.had.food = member.had.water = 0;
  }
  callForFodder(trek);
  shareOut(trek);
  logSupplies(trek, 'dawn');
}

export const wantsText = (member: Member): string[] => [
  ...(member.hungry ? [member.had.food ? 'short of food' : 'starving'] : []),
  ...(member.thirsty ? [member.had.water ? 'short of water' : 'thirsty'] : []),
];

/** A sentence for those with no food, one for those with no water, and one for beasts with no fodder. */
export function wantsOf(party: Party): string[] {
  const members = present(party);
  const own = NEEDS.flatMap((need) => {
    const names = members.flatMap((member) => (goesWithout(member, need) ? member.name : []));
    const who = names.length > 1 && names.length === members.length ? 'Everyone is' : subjectText(names, 'is', 'are');
    return names.length ? `${who} ${need === 'food' ? 'starving' : 'thirsty'}.` : [];
  });
  return areBeastsUnfed(party) ? [...own, 'The animals have no fodder.'] : own;
}
