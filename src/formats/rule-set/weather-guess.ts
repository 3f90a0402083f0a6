// The figures that the rules need, guessed from a GM's own words for the weather.
import { LIMITS } from '../../core/base/limits';
import { STANDARD_RULES } from '../../core/campaign/rulebook';
import { weathersOf } from '../../core/rules/weather/tables';
import { AIRS, CONDITIONS, isHot, type Air, type Condition, type Weather } from '../../core/rules/weather/weather';
import type { Season } from '../../core/world/calendar';
import { levelsNamedIn, lineOf } from './weather-words';

const SKIES: [Condition, RegExp][] = [
  ['blizzard', /\b(whiteout|snow ?storm|ice storm)/],
  ['storm', /storm|\b(thunder|lightning|tempest|hurricane|tornado|squall|monsoon|hail|wild\b)/],
  ['snow', /\b(sleet|snow|flurr)/],
  ['rain', /\b(wet|rain|drizzl|downpour|shower|pour|torrent|deluge)/],
  ['fog', /\b(haz[ey]|murk|smog|fog|mist)/],
  ['clouds', /\b(gr[ae]y|dull|gloom|damp|drear|raw\b|humid|muggy)/],
  ['clear', /\b(fair|fine|sun|bright|dry|blue|crisp|pleasant)/],
];
const WINDS: [Air, RegExp][] = [
  ['gale', /\b(hurricane|tornado|tempest|howling|wild\b)/],
  ['wind', /\b(gust|bluster|squall)/],
];
const COLDS: [number, RegExp][] = [
  [5, /\b(deadly|deathly|lethal|killing|murderous|extreme)(ly)? (cold|frost|chill|freez)/],
  [4, /\b(arctic|polar|glacial|(brutal|savage|severe|cruel|intense|dangerous|terribl[ey])(ly)? (cold|frost|chill))/],
  [3, /\b(bitter|freez|frigid|frozen|icy|biting|sub-?zero)/],
  [2, /\b(raw\b|chill|frost|brisk|crisp|nippy)/],
  [1, /\b(cool|temperate|pleasant)/],
];
const HEATS: [number, RegExp][] = [
  [
    -1,
    /\b(scorch|searing|blistering(?!(ly)? (cold|wind))|furnace|(deadly|lethal|killing|extreme|brutal)(ly)? (hot|heat))/,
  ],
  [0, /\b(hot\b|heat(waves?)?\b|swelter|sultry|baking|torrid|boiling|stifling|sizzling)/],
  [1, /\b(warm|balmy|muggy|humid)/],
];
const POOR_MARK = /\s*\(poor( weather)?\)/i;
const POOR = /\bpoor\b(?! (visib|sight|light))/;

const FILLER = String.raw`(?:(?:an?|the|any|much|very|too|so|even|single|last|night['’]s|yesterday['’]s|heavy|hard|light|\p{L}+ of) ){0,4}`;
/** Weather that the words deny, or put at another time. */
const ABSENT: [RegExp, string][] = [
  [new RegExp(String.raw`\b(?:no|not|without|never|hardly|barely) ${FILLER}(?:wind|breeze)s?\b`, 'gu'), 'calm'],
  [/\bwindless\b/g, 'calm'],
  [/\bcloudless\b/g, 'clear'],
  [/\b(?:sun|rain|snow)less\b/g, ','],
  [
    new RegExp(
      String.raw`\b(?:no|not|without|never|hardly|barely|neither|free of|after|before|following|(?:threat|promise|hint|smell)s? of|threatening) ${FILLER}[\p{L}-]+(?: n?or \p{L}+)?`,
      'gu',
    ),
    ',',
  ],
  [
    /\b\p{L}+ (?:(?:has|have|is|are) )?(?:passed|gone|over(?! \p{L})|ended|stopped|lifted|cleared|tomorrow|yesterday)\b/gu,
    ',',
  ],
];

const matching = <Value>(list: [Value, RegExp][], words: string) =>
  list.filter(([, pattern]) => pattern.test(words)).map(([value]) => value);
const worstOf = <Value>(order: readonly Value[], found: Value[]) => order.findLast((each) => found.includes(each));

function usualCold(season: Season): number {
  const days = weathersOf(STANDARD_RULES.weather.tables[season]).map(({ day }) => day);
  return days.sort()[(days.length - 1) >> 1]!;
}

const SAME =
  /^\W*((the )?same( weather)?( as (yesterday|before|(the )?(day before|previous day|last)))?|as (yesterday|before)|no change|unchanged)\W*$/i;
const TOMORROW =
  /[\s,;.(]*(?<![\d\p{L}])([-+−–]) ?(\d{1,3}) (?:(?:to|on) )?(?:the )?(?:tomorrow(?:['’]s roll)?|next (?:day['’]s )?roll)\)?\.?/iu;

/** An entry's words, apart from what it says of yesterday and of tomorrow's roll. */
export function memoryIn(text: string): { words: string; isSame: boolean; modifier: number } {
  const [, sign, size = 0] = TOMORROW.exec(text) ?? [];
  const words = text.replace(TOMORROW, '').trim();
  if (!words) return { words: text, isSame: false, modifier: 0 };
  return { words, isSame: SAME.test(words), modifier: sign === '+' ? Number(size) : 0 - Number(size) };
}

/** It is `blind` if no word gave a clue. */
export function weatherLike(
  text: string,
  season: Season,
  levelNames: readonly string[],
): { weather: Weather; blind: boolean } {
  const present = ABSENT.reduce((said, [pattern, meaning]) => said.replace(pattern, meaning), text.toLowerCase());
  const line = lineOf(present, 0, levelNames);
  const words = line.words.join(' ');
  const sky = worstOf(CONDITIONS, [...line.conditions, ...matching(SKIES, words)]);
  const air = worstOf(AIRS, [...line.airs, ...matching(WINDS, words)]);
  const [named, byNight] = levelsNamedIn(line.words, levelNames);
  const [heat] = matching(HEATS, words);
  const namedLevels = named === undefined ? [] : [named];
  const colds = [...namedLevels, ...matching(COLDS, words)];
  const isWarm = heat !== undefined || (named !== undefined && isHot(named));
  const level = isWarm ? Math.min(heat ?? 1, ...namedLevels) : colds.length ? Math.max(...colds) : undefined;
  const own = text.replace(POOR_MARK, '') || text;
  const day = level ?? Math.max(usualCold(season), sky === 'snow' || sky === 'blizzard' ? 2 : 1);
  return {
    weather: {
      day,
      night: Math.max(day, byNight ?? Math.min(5, day + Number(isWarm ? isHot(day) : season !== 'summer'))),
      air: air ?? (sky === 'storm' || sky === 'blizzard' ? 'wind' : sky === 'fog' ? 'calm' : 'breeze'),
      condition: sky ?? 'clear',
      words: own.length > LIMITS.weatherWords ? `${own.slice(0, LIMITS.weatherWords - 1).toWellFormed()}…` : own,
      ...(POOR.test(words) && { poor: true }),
    },
    blind: !sky && !air && level === undefined,
  };
}
