// Which of the things that a map or a sheet can hold make any difference in a game.
import { signed } from '../base/words';
import { asksAbout, factsNamedIn } from '../engine/conditions';
import type { RuleSet } from '../engine/settings';
import { TAGS, type Tag } from '../world/land';

/** The names of the game's own rules that turn on a fact. */
export function rulesAsking({ modifiers, triggers, lost }: RuleSet, fact: string): string[] {
  const blocks = [
    ...Object.values(modifiers),
    ...(triggers.on ? Object.values(triggers.list) : []),
    ...(lost.on ? lost.bonuses : []),
  ];
  return blocks.flatMap((block) => (factsNamedIn(block).includes(fact) ? block.name : []));
}

export const tagsIn = (rules: RuleSet): Tag[] =>
  TAGS.filter((tag) => (rules.lost.on && rules.lost[tag] !== 0) || asksAbout(rules, tag));

export const hasRangers = ({ lost, supplies, discovery }: RuleSet): boolean =>
  [lost, supplies, discovery].some(({ on, ranger }) => on && ranger !== 0);

/** Some way of travel takes its miles from the characters' movement. */
export const usesMovement = ({ modes }: RuleSet): boolean => Object.values(modes).some(({ miles }) => !miles);

/** Some day's weather could be one to wait out. */
export const hasFoulDays = (rules: RuleSet): boolean =>
  rules.weather.on &&
  (rules.cold.on ||
    asksAbout(rules, 'poor-weather') ||
    Object.values(rules.weather.conditions).some(
      ({ needsShelter, lost }) => needsShelter || (rules.lost.on && lost > 0),
    ));

export interface GuideRole {
  /** "Navigator" */
  title: string;
  /** "Navigates for the party" */
  does: string;
  duties: string[];
}

/** Undefined where it makes no difference who leads. */
export function guideRole(rules: RuleSet): GuideRole | undefined {
  const { lost, supplies, triggers, characters } = rules;
  const stat = lost.check && characters.stats[lost.check.stat]?.name;
  const bonuses = lost.on ? lost.bonuses.filter((each) => factsNamedIn(each).includes('guided')) : [];
  const navigating = [
    ...(lost.on && lost.check ? [`Rolls ${stat ?? lost.check.dice} to keep the way.`] : []),
    ...bonuses.map(({ name, value }) => `Bears on getting lost: ${signed(value)} for “${name}”.`),
  ];
  const others = [
    ...Object.values(triggers.on ? triggers.list : {}).flatMap(({ who, name }) =>
      who === 'guide' ? `Rolls for ${name.toLowerCase()}.` : [],
    ),
    ...rulesAsking({ ...rules, lost: { ...lost, on: false } }, 'guided').map((name) => `Bears on “${name}”.`),
  ];
  const duties = [...navigating, ...others];
  const helpsAsRanger = [lost, supplies].some(({ on, ranger }) => on && ranger !== 0);
  if (navigating.length && !helpsAsRanger) return { title: 'Navigator', does: 'Navigates for the party', duties };
  return duties.length || helpsAsRanger ? { title: 'Guide', does: 'Guides the party', duties } : undefined;
}
