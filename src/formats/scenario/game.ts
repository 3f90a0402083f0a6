// A scenario's words are those of its game, so they are checked once that is known.
import { Refusal } from '../../core/base/refusal';
import { GAME_IDS, STANDARD_GAME, shippedGame } from '../../core/campaign/games';
import { plainSheet, rollTypesOf } from '../../core/campaign/modules';
import type { Rulebook } from '../../core/campaign/rulebook';
import type { Sheet } from '../../core/engine/member';
import { USUAL_PACE } from '../../core/engine/paces';
import type { RuleSet } from '../../core/engine/settings';
import { COLLAPSED, FLAGS } from '../../core/rules/exposure/state';
import { triggersOn } from '../../core/rules/triggers/occasions';
import { spelled } from '../common/json';
import { readRuleSet } from '../rule-set/file';
import type { TravelScenario } from './travel-schema';

/** Gives the text of the game file at a path. */
export type ReadGame = (path: string) => string;

/** Any scenario may list these, so that one file can be tried under several games. */
const USUAL_DICE = ['weather', 'lost', 'veer', 'save', 'navigate', 'wind'];
const USUAL_STATS = ['survival', 'constitution', 'speed', 'strength'];

/** The cold's track, in a game that has it. */
export const FATIGUE = 'fatigue';

const refusal = (message: string, at: string) => new Refusal('invalid', `${message} (at ${at}).`);

function oneOf(ids: readonly string[], input: string, at: string): string {
  const id = spelled(ids, input) as string;
  if (ids.includes(id)) return id;
  const choices = ids.length ? `one of ${ids.join(', ')}` : 'in this game, which has none';
  throw refusal(`${JSON.stringify(input)} is not ${choices}`, at);
}

export function rulebookFor({ game = STANDARD_GAME }: TravelScenario, readGame?: ReadGame): Rulebook {
  const id = spelled(GAME_IDS, game.replace(/^b\/x$/i, 'bx')) as string;
  if (GAME_IDS.includes(id)) return shippedGame(id);
  if (!readGame || !/[./\\]/.test(game))
    throw refusal(`${JSON.stringify(game)} is not one of ${GAME_IDS.join(', ')}, or the path of a game file`, 'game');
  try {
    return readRuleSet(readGame(game));
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `In the game file “${game}”: ${error.message}`) : error;
  }
}

/** Encounters and supplies stay off, and the party changes its mode only when told to. */
export function rulesFor({ settings }: TravelScenario, rules: RuleSet): RuleSet {
  const { march, cold, lost, discovery, supplies, encounters } = rules;
  const { warmthStacks = cold.warmthStacks, roadsSpareCheck = lost.roadsSpareCheck } = settings;
  return {
    ...rules,
    march: { ...march, boards: false },
    cold: { ...cold, warmthStacks },
    lost: { ...lost, roadsSpareCheck },
    // A roll to chance on a hidden site would change the seed's later dice.
    discovery: { ...discovery, entering: 0 },
    supplies: { ...supplies, on: false },
    encounters: { ...encounters, on: false },
  };
}

export const modeIn = ({ modes }: RuleSet, input: string, at: string): string => oneOf(Object.keys(modes), input, at);

export const paceIn = ({ paces }: RuleSet, input: string, at: string): string =>
  oneOf([...new Set([...Object.keys(paces), USUAL_PACE])], input, at);

export const activityIn = (rules: RuleSet, input: string, at: string): string =>
  oneOf(rules.triggers.on ? triggersOn(rules, 'activity').map(([id]) => id) : [], input, at);

export function diceIn(rules: RuleSet, { dice }: TravelScenario): Record<string, number[] | undefined> {
  const kinds = [...new Set([...USUAL_DICE, ...rollTypesOf(rules).map(({ kind }) => kind)])];
  return Object.fromEntries(Object.entries(dice).map(([kind, list]) => [oneOf(kinds, kind, `dice.${kind}`), list]));
}

export function sheetIn(rules: RuleSet, member: TravelScenario['party']['members'][number], at: string): Sheet {
  const { characters, cold } = rules;
  const { stats, tracks, flags, save, ...rest } = member;
  if (cold.on && save === undefined) throw refusal('A character needs a number to save against the cold', `${at}.save`);
  const sheet = { ...plainSheet(member.name), ...rest, className: '', ...(save !== undefined && { save }) };

  const statIds = [...new Set([...Object.keys(characters.stats), ...USUAL_STATS])];
  for (const [name, value] of Object.entries(stats)) sheet.stats[oneOf(statIds, name, `${at}.stats`)] = value;
  for (const [name, level] of Object.entries(tracks)) {
    const id = oneOf([...Object.keys(characters.tracks), ...(cold.on ? [FATIGUE] : [])], name, `${at}.tracks`);
    const most = characters.tracks[id]?.most ?? COLLAPSED;
    if (level > most) throw refusal(`This track goes up to ${most}`, `${at}.tracks.${name}`);
    if (!(id in characters.tracks)) sheet.fatigue = level;
    else if (level) sheet.tracks[id] = level;
  }
  const marks = Object.keys(characters.marks);
  const given = flags.map((flag, index) => oneOf([...FLAGS, ...marks], flag, `${at}.flags[${index}]`));
  return { ...sheet, flags: FLAGS.filter((id) => given.includes(id)), marks: marks.filter((id) => given.includes(id)) };
}
