import { same } from '../../base/same';
import { partyCommand } from '../../engine/command';
import { present } from '../../engine/party';
import type { RuleModule } from '../../engine/trek';
import { SUPPLIES_EVENTS } from './events';
import { burnWood, burnsWood, fireMinutes, tendFire, withoutFire } from './firewood';
import { excuseBeasts } from './fodder';
import { FORAGE_DIE, forage } from './foraging';
import { goesWithout, logSupplies, shareOut, takeRations, wantsText } from './rations';
import { suppliesFigures, suppliesSettings } from './settings';
import { MOST_SUPPLIES, SUPPLIES_MEMBER, SUPPLIES_PARTY, SUPPLY_KINDS, rationsSchema, suppliesSchema } from './state';

export const SUPPLIES = {
  key: 'supplies',
  title: 'Supplies',
  purpose: 'Count food, water and firewood',
  settings: suppliesSettings,
  figures: suppliesFigures,
  party: SUPPLIES_PARTY,
  member: SUPPLIES_MEMBER,
  rolls: ({ supplies }) => (supplies.forages ? [FORAGE_DIE] : []),
  comforts: ({ supplies }) => (supplies.woodMinutes ? ['fire'] : []),
  events: SUPPLIES_EVENTS,
  commands: {
    forage: partyCommand('foraging', {}, forage),
    'set-supplies': partyCommand(
      'supplies',
      { supplies: suppliesSchema, rations: rationsSchema.optional() },
      (trek, { supplies, rations = trek.party.rations }) => {
        const { party } = trek;
        const [stocked, rationed] = [!same(supplies, party.supplies), !same(rations, party.rations)];
        if (!stocked && !rationed) return;
        Object.assign(party, { supplies, rations });
        if (rationed) trek.logInPlay('rations', rations);
        shareOut(trek);
        if (stocked) logSupplies(trek, 'gm');
      },
    ),
  },
  hooks: {
    dawn: takeRations,
    describeHalt({ rules, party }, halt) {
      if (burnsWood(halt.with) && !fireMinutes(rules, party)) halt.with = withoutFire(halt.with);
    },
    beforeSpan(trek, span) {
      if (span.with.includes('lodging')) {
        for (const member of present(trek.party)) member.hungry = member.thirsty = false;
        excuseBeasts(trek.party);
      }
      tendFire(trek, span);
    },
    endsStay({ party }) {
      if (present(party).some((member) => goesWithout(member, 'water'))) return 'The water has run out.';
      return present(party).some((member) => goesWithout(member, 'food')) ? 'The food has run out.' : undefined;
    },
    nextDue: ({ rules, party }, span) => (burnsWood(span.with) ? fireMinutes(rules, party) : Infinity),
    advance: burnWood,
    hardships: (_, member) => wantsText(member),
  },
  switchOff({ party }) {
    for (const member of party.members) member.hungry = member.thirsty = false;
    excuseBeasts(party);
  },
  split(party, other) {
    const everyone = party.members.length + other.members.length;
    for (const supply of SUPPLY_KINDS) {
      const whole = party.supplies[supply];
      if (whole === undefined) continue;
      other.supplies[supply] = Math.floor((whole * other.members.length) / everyone);
      party.supplies[supply] = whole - other.supplies[supply];
    }
    other.embers = 0;
  },
  merge(trek, other) {
    const { supplies } = trek.party;
    for (const supply of SUPPLY_KINDS) {
      const brought = other.party.supplies[supply];
      if (brought) supplies[supply] = Math.min(MOST_SUPPLIES, (supplies[supply] ?? 0) + brought);
    }
    shareOut(trek, [...present(trek.party), ...present(other.party)]);
  },
} satisfies RuleModule;
