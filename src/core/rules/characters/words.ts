// What a roster says of a character's stats and tracks.
import { numeral, signed } from '../../base/words';
import type { Sheet } from '../../engine/member';
import type { RuleSet } from '../../engine/settings';
import { levelText } from './events';
import type { Track } from './settings';
import { effectsText, levelOn, ownStat, statOf } from './tracks';

/** "exhaustion 2 (−4 to rolls, Speed −10)" */
export function explainedLevel(rules: RuleSet, track: Track, level: number): string {
  const effects = effectsText(rules, track, level);
  return levelText(track, level) + (effects && ` (${effects})`);
}

/** Each as it stands after the character's tracks: "Survival +3". */
export function statTexts(rules: RuleSet, sheet: Sheet): string[] {
  const { on, stats } = rules.characters;
  return Object.entries(on ? stats : {}).map(([id, { name, bonus }]) => {
    const value = statOf(rules, sheet, id);
    return `${name} ${bonus ? (value ? signed(value) : '+0') : numeral(value)}`;
  });
}

/** With more than two stats, a roster's row has room only for those that set a character apart. */
export function notableStats(rules: RuleSet, sheet: Sheet): string[] {
  const [all, stats] = [statTexts(rules, sheet), Object.entries(rules.characters.stats)];
  return all.filter((_, at) => all.length <= 2 || ownStat(rules, sheet, stats[at]![0]) !== stats[at]![1].usual);
}

export interface Pips {
  name: string;
  level: number;
  most: number;
  isGrave: boolean;
}

/** A longer track is told by its number alone. */
const MOST_PIPS = 10;

/** The tracks that are drawn as pips. */
export function pipsOf(rules: RuleSet, sheet: Sheet): Pips[] {
  const { on, tracks } = rules.characters;
  return Object.entries(on ? tracks : {}).flatMap(([id, { name, most, warnAt, downAt, deathAt }]) => {
    const level = levelOn(rules, sheet, id);
    const isGrave = [warnAt, downAt, deathAt].some((at) => at > 0 && level >= at);
    return most > 1 && most <= MOST_PIPS ? { name, level, most, isGrave } : [];
  });
}
