import { halted, spanOf } from '../../engine/activity';
import { areMet } from '../../engine/conditions';
import { blockList } from '../../engine/figures';
import type { Member, Sheet } from '../../engine/member';
import { present, type Comfort } from '../../engine/party';
import type { RuleSet } from '../../engine/settings';
import type { RuleModule, Trek } from '../../engine/trek';
import { CHARACTER_EVENTS, changeText } from './events';
import { beginRests, countRests, liftable, minutesToRested } from './rest';
import { characterSettings } from './settings';
import { CHARACTERS_MEMBER, CHARACTERS_PARTY, CHARACTERS_SHEET } from './state';
import { isDown, levelOn, levelsOf, paceShare, plightOn, trackStates } from './tracks';

function rulingsBetween(rules: RuleSet, before: Sheet, after: Sheet): string[] {
  return Object.entries(rules.characters.tracks).flatMap(([id, { name, most }]) => {
    const [from, to] = [levelOn(rules, before, id), levelOn(rules, after, id)];
    return from === to ? [] : changeText({ name, most, from, to });
  });
}

const mendable = (rules: RuleSet, member: Member) => levelsOf(rules, member).filter(({ track }) => track.rest);

function restLacks(trek: Trek, comforts: readonly Comfort[]): string | undefined {
  const span = spanOf(trek, halted(comforts));
  for (const member of present(trek.party))
    for (const { id, track } of mendable(trek.rules, member)) {
      const helps = [false, true].some((night) => areMet(track.rest!, trek, { ...span, night }, member));
      if (!helps || liftable(trek.rules, member, id) <= 0)
        return `As things stand, rest does not mend ${member.name} (${track.name.toLowerCase()}).`;
    }
  return undefined;
}

export const CHARACTERS = {
  key: 'characters',
  title: 'Tracks',
  purpose: 'Keep each character’s stats, marks and tracks',
  settings: characterSettings,
  figures: () => [
    blockList('Characters', 'Stats', 'rules.characters.stats', 'Numbers on each character’s sheet, for checks to use.'),
    blockList(
      'Characters',
      'Marks',
      'rules.characters.marks',
      'Ticks on each character’s sheet, for conditions to ask about.',
    ),
    blockList('Characters', 'Tracks', 'rules.characters.tracks', 'Levels that triggers give, and rest lifts.'),
  ],
  party: CHARACTERS_PARTY,
  sheet: CHARACTERS_SHEET,
  member: CHARACTERS_MEMBER,
  rolls: [],
  events: CHARACTER_EVENTS,
  commands: {},
  hooks: {
    beforeSpan: beginRests,
    nextDue: minutesToRested,
    advance: countRests,

    awaitsDecision: (party) => party.plight !== null,
    settle: (party) => void (party.plight = null),
    rosterChanged({ party, rules }) {
      const { plight } = party;
      if (!plight) return;
      const inIt = present(party).filter((member) => plightOn(rules, member, plight.track) === plight.cause);
      plight.members = plight.members.filter((id) => inIt.some((member) => member.id === id));
      if (!plight.members.length) party.plight = null;
    },
    sheetEdited(trek, member, before) {
      const { rules } = trek;
      member.held = member.held.filter(({ track }) => levelOn(rules, member, track) >= levelOn(rules, before, track));
      const changes = rulingsBetween(rules, before, member);
      if (changes.length) trek.logInPlay('ruling', { who: member.name, changes });
    },

    pace: paceShare,
    isDown,
    ails: (member, rules) => mendable(rules, member).length > 0,
    restLacks,
    states: (rules, member) => [
      ...trackStates(rules, member),
      ...member.marks.flatMap((id) => rules.characters.marks[id]?.name.toLowerCase() ?? []),
    ],
    refit({ party, rules }) {
      if (party.plight && !(party.plight.track in rules.characters.tracks)) party.plight = null;
    },
  },
  switchOff: ({ party }) => void (party.plight = null),
  split: (party, other) => void (party.plight = other.plight = null),
} satisfies RuleModule;
