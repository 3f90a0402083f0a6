// What the journal says of a change to the rules, in the editor's words.
import { same } from '../base/same';
import { capitalised, fraction, numeral, spelledOut, worded } from '../base/words';
import { figuresIn } from '../engine/figures';
import type { RuleSet, Visibility } from '../engine/settings';
import { VISIBILITY_TEXT } from '../engine/words';
import { saveEveryText, type SaveEvery } from '../rules/exposure/settings';
import { veerText } from '../rules/navigation/events';
import { levelName } from '../rules/weather/settings';
import { SEASONS } from '../world/calendar';
import type { Legend } from '../world/legend';
import { BLOCK_LISTS, type Block } from './editor/blocks';
import { everyPageFor } from './editor/pages';
import { MODULES } from './modules';
import type { Rulebook } from './rulebook';

const MOST_CHANGES_NAMED = 8;
/** A shorter label, such as "Fog", means little without its block's title. */
const WORDS_TO_STAND_ALONE = 4;

/** What has an editor of its own, and is named whole. */
const TABLES: [path: string, name: string][] = [
  ...SEASONS.map((season): [string, string] => [`rules.weather.tables.${season}`, `The ${season} weather table`]),
  ['rules.weather.climates', 'The climates'],
  ['rules.encounters.tables', 'The encounter tables'],
  ['rules.encounters.checks', 'The encounter checks'],
];

/** By path, with every module on, since a figure can change as its module goes off. */
function labelsFor(rules: RuleSet, legend: Legend): Map<string, string> {
  const blocks = [...everyPageFor(rules, legend).values()].flat();
  return new Map([
    ...TABLES,
    ['rules.weather.summerSun', 'The sun of a clear summer’s day'],
    ...MODULES.map(({ key, title }) => [`rules.${key}.on`, title] as const),
    ...blocks.flatMap((block) =>
      figuresIn(block).map(({ path, label }) => {
        const isLong = !block.columns && !/\.\d+$/.test(path) && label.split(' ').length >= WORDS_TO_STAND_ALONE;
        const alone = isLong || label === block.title;
        return [path, alone ? label : `${block.title} › ${label.replace(': ', ' › ')}`] as const;
      }),
    ),
  ]);
}

function valueText(rules: RuleSet, path: string, value: unknown): string {
  if (value === '' || value === null || value === undefined) return 'none';
  if (path.startsWith('rules.cold.saveEvery')) return saveEveryText(value as SaveEvery);
  if (path.startsWith('rules.lost.veers')) return veerText(value as number);
  if (path === 'rules.cold.warnAtLevel') return levelName(rules, value as number);
  if (/visibility$/i.test(path)) return VISIBILITY_TEXT[value as Visibility];
  if (typeof value === 'number') return /(speed|pace)$/i.test(path) ? fraction(value) : numeral(value);
  const text = String(value);
  // A choice is an id, and anything else is the GM's own words or dice.
  return /^[a-z]+(-[a-z]+)*$/.test(text) ? worded(text) : `“${text}”`;
}

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

type Blocks = Record<string, Block>;

function blockChanges(list: string, from: Blocks, to: Blocks): string[] {
  const changes = Object.entries({ ...from, ...to }).flatMap(([id, { name }]) =>
    same(from[id], to[id]) ? [] : `${list} › ${name}: ${from[id] ? (to[id] ? 'changed' : 'removed') : 'added'}`,
  );
  return changes.length ? changes : [`${list}: in a new order`];
}

/** The first few figures that differ, such as "Minutes of walking in a day: 480 to 600". */
export function changesBetween(before: Rulebook, after: Rulebook, legend: Legend): string[] {
  const labels = labelsFor(after.rules, legend);
  function differences(from: unknown, to: unknown, keys: string[]): string[] {
    if (same(from, to)) return [];
    const path = keys.join('.');
    const name = labels.get(path) ?? capitalised(spelledOut(keys.filter((key) => key !== 'rules').join(' ')));
    if (BLOCK_LISTS.includes(path)) return blockChanges(name, from as Blocks, to as Blocks);
    if (typeof to === 'boolean') return [`${name}: ${to ? 'on' : 'off'}`];
    if (!isBranch(from) && !isBranch(to))
      return [`${name}: ${valueText(before.rules, path, from)} to ${valueText(after.rules, path, to)}`];
    const hasFigures = [...labels.keys()].some((each) => each.startsWith(`${path}.`));
    if (!isBranch(from) || !isBranch(to) || (path && !hasFigures)) return [name];
    return Object.entries(to).flatMap(([key, value]) => differences(from[key], value, [...keys, key]));
  }
  const changes = differences(before, after, []);
  const more = changes.length - MOST_CHANGES_NAMED;
  return more > 0 ? [...changes.slice(0, MOST_CHANGES_NAMED), `and ${more} more`] : changes;
}
