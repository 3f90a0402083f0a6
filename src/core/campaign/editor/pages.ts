// The pages of the rules editor. Each module that is on brings its own figures.
import { isObject } from '../../base/overlay';
import { figuresIn, type FigureBlock } from '../../engine/figures';
import type { RuleSet } from '../../engine/settings';
import { isOn } from '../../engine/trek';
import type { Legend } from '../../world/legend';
import { standardOf } from '../games';
import { landFigures } from '../land-figures';
import { MODULES } from '../modules';
import type { Rulebook } from '../rulebook';
import { BLOCK_LISTS } from './blocks';
import { namesBelow } from './fields';
import { isUnder, valueAt, withValue } from './paths';
import { GAME_PAGE, engineFigures } from './travel-figures';

/** Each page's blocks, by its name and in order. Some pages have only fields of their own. */
export function pagesFor(rules: RuleSet, legend: Legend): Map<string, FigureBlock[]> {
  const pages = new Map<string, FigureBlock[]>([
    ['Campaign', []],
    [GAME_PAGE, []],
    ['Calendar', []],
  ]);
  const add = (blocks: FigureBlock[]) =>
    blocks.forEach((block) => pages.set(block.page, [...(pages.get(block.page) ?? []), block]));
  add([...engineFigures(rules), ...landFigures(rules, legend)]);
  if (rules.weather.on) pages.set('Weather tables', []);
  for (const module of MODULES) if (isOn(rules, module)) add(module.figures(rules));
  return pages;
}

/** The pages that there would be with every module on. */
export function everyPageFor(rules: RuleSet, legend: Legend): Map<string, FigureBlock[]> {
  const allOn = Object.fromEntries(MODULES.map(({ key }) => [key, { ...rules[key], on: true }]));
  return pagesFor({ ...rules, ...allOn }, legend);
}

/** The page that a path is on, and the names that lead to its field. Tables have editors of their own, and no such names. */
export function placeOf(rulebook: Rulebook, legend: Legend, path: string): { page: string; names: string[] } {
  for (const [page, blocks] of everyPageFor(rulebook.rules, legend)) {
    const figure = blocks.flatMap(figuresIn).find((each) => isUnder(path, each.path));
    if (!figure) continue;
    const below = namesBelow(rulebook, figure.path, path);
    return { page, names: below.length && BLOCK_LISTS.includes(figure.path) ? below : [figure.label, ...below] };
  }
  const page = isUnder(path, 'rules.encounters') ? 'Encounters' : 'Weather tables';
  return { page, names: [page] };
}

/** The paths that a reset of the page puts back. Climates, encounter tables and the switches are the GM's own. */
export function resettableOn(pages: Map<string, FigureBlock[]>, page: string): string[] {
  if (page === 'Weather tables') return ['rules.weather.tables', 'rules.weather.summerSun'];
  const paths = pages
    .get(page)!
    .flatMap(figuresIn)
    .map(({ path }) => path);
  return paths.filter(isResettable);
}

export const isResettable = (path: string): boolean =>
  path !== 'rules.encounters.checking' && !isUnder(path, 'rules.game');

export const standardAt = ({ rules }: Rulebook, path: string): unknown => valueAt(standardOf(rules), path);

/** What has no standard, such as the GM's own terrain or trigger, stays as it is. */
export const withStandard = (rulebook: Rulebook, paths: string[]): Rulebook =>
  paths.reduce((book, path) => {
    const [standard, own] = [standardAt(book, path), valueAt(book, path)];
    if (standard === undefined) return book;
    const isList = BLOCK_LISTS.includes(path) && isObject(standard) && isObject(own);
    return withValue(book, path, isList ? { ...standard, ...own, ...standard } : standard);
  }, rulebook);
