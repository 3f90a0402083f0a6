// What one line of a pasted weather table says. Only words and numbers count, so any separator will do.
import { STANDARD_RULES } from '../../core/campaign/rulebook';
import type { RuleSet } from '../../core/engine/settings';
import { levelName } from '../../core/rules/weather/settings';
import { COLD_LEVELS, HEAT_LEVELS, type Air, type Condition } from '../../core/rules/weather/weather';
import { startIn } from '../../core/tables/rolls';
import type { Span } from '../../core/tables/table';

const AIR_WORDS: Record<Air, string> = {
  calm: 'calm still',
  breeze: 'breeze breezy',
  wind: 'wind winds windy',
  gale: 'gale gales',
};
const CONDITION_WORDS: Record<Condition, string> = {
  clear: 'clear sunny',
  clouds: 'clouds cloud cloudy overcast',
  fog: 'fog foggy mist misty',
  rain: 'rain rainy drizzle showers',
  snow: 'snow snowy flurries',
  storm: 'storm storms stormy thunderstorm',
  blizzard: 'blizzard blizzards',
};

const REWORDINGS: [RegExp, string][] = [
  // Only beside a slash can −1 be told from a modifier or the end of a range.
  [/(?<=^|[\s,;|])[-−–]1(?=\s*\/)|(?<=\/\s*)[-−–]1\b/g, 'scorching'],
  [/\b(no|without) winds?\b/g, 'calm'],
  [/\b(light|gentle|slight|little) winds?\b/g, 'breeze'],
  [/\bgale[- ]force winds?\b/g, 'gale'],
  [/\b(no|not|without) \p{L}+/gu, ''],
  // Wind speeds, modifiers from other columns, and the decimals that a spreadsheet adds.
  [/\d+(\s*[-–]\s*\d+|\+)?\s*mph/g, ''],
  [/(?<=\p{L}.*[\s,;|"(])([-+−–]\d+|0(?!\s*\/))\b/gu, ''],
  [/(?<=\d)\.0+\b/g, ''],
];

const DEGREES = String.raw`((?:(?<![\p{L}\d])[-−–])?\d+(?:\.\d+)?)`;
const TEMPERATURE = new RegExp(
  String.raw`(?:${DEGREES}(?:[-–]| to ))?${DEGREES}(?: ?(?:°|deg(?:rees)?) ?([cf])(?:elsius|ahrenheit)?\b|([cf])\b| ?(?:°|degrees))`,
  'gu',
);
/** Degrees of no stated scale above this are taken as Fahrenheit. */
const MOST_CELSIUS = 55;

const levelAt = (fahrenheit: number) =>
  fahrenheit >= 100 ? (fahrenheit >= 115 ? -1 : 0) : 1 + [40, 0, -20, -40].filter((most) => fahrenheit <= most).length;

/** Each temperature becomes the name of its level, and a range that of its middle. */
const withoutDegrees = (text: string) =>
  text.replace(TEMPERATURE, (_, low: string | undefined, high: string, scale?: string, bareScale?: string) => {
    const degrees = [low ?? high, high].reduce((sum, each) => sum + Number(each.replace(/[−–]/, '-')) / 2, 0);
    const isCelsius = (scale ?? bareScale ?? (degrees > MOST_CELSIUS ? 'f' : 'c')) === 'c';
    return levelName(STANDARD_RULES, levelAt(isCelsius ? degrees * 1.8 + 32 : degrees)).toLowerCase();
  });

/** The order in which names of levels are given. */
const NAMED_LEVELS = [...COLD_LEVELS, ...HEAT_LEVELS];

export const namesOfLevels = ({ weather }: RuleSet): string[] => [...weather.levels, ...weather.heatLevels];

export interface Line {
  text: string;
  number: number;
  words: string[];
  /** At the start of the line, unless it is one number, which may be a level. */
  rolls: Span[] | null;
  /** Numbers, and the names of levels as numbers, in order. */
  figures: number[];
  airs: Air[];
  conditions: Condition[];
}

const plain = (text: string) => text.replaceAll('º', '°').normalize('NFKC').toLowerCase();
const wordsIn = (text: string): string[] => text.match(/[\p{L}\d]+/gu) ?? [];

const meaningsOf = <Key extends string>(meanings: Record<Key, string>, words: string[]) =>
  words.flatMap(
    (word) => (Object.keys(meanings) as Key[]).find((key) => meanings[key].split(' ').includes(word)) ?? [],
  );

function figuresIn(words: string[], levelNames: readonly string[], glossed: boolean): number[] {
  const standard = namesOfLevels(STANDARD_RULES);
  const names = [levelNames, standard, standard.map((name) => name.replace(/(Severe|Extreme) Cold/, '$1'))]
    .flatMap((list) => list.map((name, index) => ({ words: wordsIn(plain(name)), level: NAMED_LEVELS[index]! })))
    .filter(({ words }) => words.length)
    .sort((a, b) => b.words.length - a.words.length);
  const figures: number[] = [];
  for (let at = 0; at < words.length; at++) {
    const name = names.find((each) => each.words.every((word, index) => words[at + index] === word));
    if (name) figures.push(name.level);
    else if (/^\d+$/.test(words[at]!)) figures.push(Number(words[at]));
    at += (name?.words.length ?? 1) - 1;
    // “Cold (2)” is one level.
    if (name && glossed && words[at + 1] === String(name.level)) at++;
  }
  return figures;
}

export const levelsNamedIn = (words: string[], levelNames: readonly string[]): number[] =>
  figuresIn(
    words.filter((word) => !/^\d/.test(word)),
    levelNames,
    false,
  );

export function lineOf(text: string, number: number, levelNames: readonly string[]): Line {
  const bare = REWORDINGS.reduce(
    (said, [pattern, meaning]) => said.replace(pattern, meaning),
    withoutDegrees(plain(text)),
  );
  // Commas and slashes here part cells and levels, and not rolls.
  const start = startIn(bare.replace(/^[^\p{L}\d<>≤≥]*/u, '').replace(/[,/"*\t]/g, '; '));
  const range = start && start.rolls[0]!.from !== start.rolls[0]!.to ? start : undefined;
  const words = wordsIn(range?.text ?? bare).map((word) => (word === 'fall' ? 'autumn' : word));
  return {
    text: text.trim(),
    number,
    words,
    rolls: range?.rolls ?? null,
    figures: figuresIn(words, levelNames, /\(\d\)/.test(bare)),
    airs: meaningsOf(AIR_WORDS, words),
    conditions: meaningsOf(CONDITION_WORDS, words),
  };
}
