// What holds the party up, by the cold or by a track of the game's.
import { capitalised, listOf, subjectText } from '../../../core/base/words';
import { stranded, walkers } from '../../../core/engine/fitness';
import type { Member } from '../../../core/engine/member';
import { present, type Party } from '../../../core/engine/party';
import type { RuleSet } from '../../../core/engine/settings';
import type { Game } from '../../../core/engine/trek';
import { changeText } from '../../../core/rules/characters/events';
import { effectsText, levelOn, levelsOf, plightOn } from '../../../core/rules/characters/tracks';
import { explainedLevel } from '../../../core/rules/characters/words';
import { plightText } from '../../../core/rules/exposure/dangers';
import { fatigueText } from '../../../core/rules/exposure/fatigue';

export interface Plight {
  /** With a `warning` the party can still go on. */
  cause: 'death' | 'fallen' | 'warning';
  members: Member[];
  title: string;
  /** What it does to them, as sentences. */
  effects: string;
  /** The track that stopped the clock, if one did. */
  track?: string;
}

const namesOf = (members: readonly Member[]) => members.map(({ name }) => name);

export const isDying = (rules: RuleSet, member: Member): boolean =>
  member.dying || levelsOf(rules, member).some(({ id }) => plightOn(rules, member, id) === 'death');

/** "Ada: exhaustion 6 (−12 to rolls)." for those with a level that is worth stopping for. */
function levelsText(rules: RuleSet, members: readonly Member[]): string {
  const grave = (member: Member) =>
    levelsOf(rules, member).flatMap(({ id, track, level }) =>
      plightOn(rules, member, id) ? explainedLevel(rules, track, level) : [],
    );
  return [...Map.groupBy(members, (member) => listOf(grave(member)))]
    .flatMap(([levels, alike]) => (levels ? `${listOf(namesOf(alike))}: ${levels}.` : []))
    .join(' ');
}

function trackPlight({ rules }: Game, party: Party): Plight | undefined {
  const members = present(party).filter(({ id }) => party.plight?.members.includes(id));
  if (!party.plight || !members.length) return undefined;
  const { cause, track: id } = party.plight;
  const [track, names] = [rules.characters.tracks[id]!, namesOf(members)];
  const told = { members, track: id, effects: levelsText(rules, members) };
  if (cause === 'death') return { ...told, cause, title: `Death threatens ${listOf(names)}` };
  if (cause === 'down')
    return { ...told, cause: 'warning', title: subjectText(names, 'has collapsed', 'have collapsed') };
  const levels = new Set(members.map((member) => levelOn(rules, member, id)));
  const least = Math.min(...levels);
  const state = changeText({ ...track, from: 0, to: least }) + (levels.size > 1 ? ' or worse' : '');
  const own = effectsText(rules, track, least);
  const effects = levels.size > 1 ? told.effects : own && `${capitalised(own)}.`;
  return { ...told, cause, effects, title: `${subjectText(names, 'is', 'are')} ${state}` };
}

/** The gravest thing that holds the party up. */
export function plightOf(game: Game, party: Party): Plight | undefined {
  const [{ rules }, { alarm }] = [game, party];
  // A collapse in the same minute outranks a threat of death as the alarm's cause, but not as news.
  const dying = alarm && alarm.cause !== 'fatigue' ? party.members.filter((each) => each.dying && !each.leftAt) : [];
  if (dying.length) return { cause: 'death', members: dying, title: plightText(dying), effects: '' };
  const onTrack = trackPlight(game, party);
  if (onTrack?.cause === 'death') return onTrack;
  const isDown = present(party).length > 0 && !walkers(game, party).length;
  const fallen = isDown ? [...present(party)] : stranded(game, party);
  if (fallen.length) {
    const title = fallen.every(({ move }) => move > 0)
      ? subjectText(namesOf(fallen), 'has collapsed', 'have collapsed')
      : `${listOf(namesOf(fallen))} cannot walk`;
    return { cause: 'fallen', members: fallen, title, effects: levelsText(rules, fallen) };
  }
  const chilled = party.members.filter(({ id }) => alarm?.members.includes(id));
  if (!chilled.length) return onTrack;
  const effects = `${capitalised(fatigueText(rules, chilled[0]!.fatigue))}.`;
  return { cause: 'warning', members: chilled, title: plightText(chilled), effects };
}

/** "Ada and Brann are spent", if anyone has what a careful party rests off before it travels. */
export function needOfRest({ rules }: Game, party: Party): { title: string; effects: string } | undefined {
  const needs = present(party).flatMap((member) =>
    levelsOf(rules, member).flatMap((on) => (on.track.needsRest ? { ...on, member } : [])),
  );
  const [first] = needs;
  if (!first) return undefined;
  const alike = needs.filter(({ id, level }) => id === first.id && level === first.level).map(({ member }) => member);
  const effects = effectsText(rules, first.track, first.level);
  return {
    title: `${subjectText(namesOf(alike), 'is', 'are')} ${changeText({ ...first.track, from: 0, to: first.level })}`,
    effects: effects && `${first.track.name}: ${effects}.`,
  };
}
