// What a merge would change, in words.
import { same } from '../../core/base/same';
import { counted } from '../../core/base/words';
import { hexFromKey, hexKey, type Hex } from '../../core/hex/geometry';
import { labelOf } from '../../core/hex/grid';
import { SECRETS, isSecret } from '../../core/knowledge/secrets';
import type { MapView } from '../../core/store/view';
import { placeAt, sitesAt, terrainAt } from '../../core/world/land';
import { PAGE_WORDS, hexOfMark, notebookOf, titleOf } from '../../core/world/pages';
import { marked, marksOf } from './marks';

const MOST_LISTED = 1000;
const QUOTED_LENGTH = 80;
const SECRET_NOW = { hex: 'it is a secret hex', name: 'its name is secret', roads: 'its roads are secret' };

/** Two wordings of a long paragraph are quoted from just before they part. */
function quoted(text: string, other: string): string {
  let alike = 0;
  while (alike < text.length && text[alike] === other[alike]) alike++;
  const from = alike > QUOTED_LENGTH / 2 ? text.lastIndexOf(' ', alike - QUOTED_LENGTH / 4) + 1 : 0;
  const part = text.slice(from, from + QUOTED_LENGTH).toWellFormed();
  return `“${from ? '…' : ''}${part}${from + QUOTED_LENGTH < text.length ? '…' : ''}”`;
}

function lacking(list: string[], others: string[]): string[] {
  const known = new Set(others);
  return list.filter((each) => !known.has(each));
}

function noteChange(title: string, before: string, after: string): string | false {
  if (before === after) return false;
  const [old, now] = [before, after].map((text) =>
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  ) as [string[], string[]];
  const [gone, come] = [lacking(old, now).join(' / '), lacking(now, old).join(' / ')];
  const told = [come && `gain ${quoted(come, gone)}`, gone && `lose ${quoted(gone, come)}`].filter(Boolean);
  return `${title} ${told.join(' and ') || 'are rearranged'}`;
}

function changesAt(before: MapView, after: MapView, hex: Hex): string[] {
  const [old, now] = [placeAt(before, hex), placeAt(after, hex)];
  const [oldLand, land] = [before, after].map((view) => terrainAt(view, hex).name);
  const [oldSites, sites] = [before, after].map((view) =>
    sitesAt(view, hex).map(({ id, name }) => marked(name, marksOf(view, hex, id))),
  ) as [string[], string[]];
  const [gone, come] = [lacking(oldSites, sites), lacking(sites, oldSites)];
  return [
    oldLand !== land && `${oldLand} becomes ${land}`,
    old.name !== now.name &&
      (!old.name ? `is named “${now.name}”` : `“${old.name}” ${now.name ? `becomes “${now.name}”` : 'loses its name'}`),
    come.length > 0 && `gains ${come.join(', ')}`,
    gone.length > 0 && `loses ${gone.join(', ')}`,
    ...SECRETS.map((secret) => isSecret(before, hex, secret) !== isSecret(after, hex, secret) && SECRET_NOW[secret]),
    noteChange('players’ notes', old.playerNotes, now.playerNotes),
    noteChange('secret notes', old.notes, now.notes),
  ].filter((change) => change !== false);
}

function pageChanges(before: MapView, after: MapView): string[] {
  const changed = after.keys('page').filter((id) => !same(before.get('page', id), after.get('page', id)));
  return notebookOf(after, changed).map(({ id, page }) => {
    const old = before.get('page', id);
    if (!old) return `${titleOf(page)}: a new page, under ${PAGE_WORDS[page.kind].many}.`;
    const hex = hexOfMark(after, page.marks);
    const changes = [
      old.title !== page.title && `becomes “${titleOf(page)}”`,
      old.kind !== page.kind && `moves to ${PAGE_WORDS[page.kind].many}`,
      !same(old.marks, page.marks) && `points ${hex ? `at ${labelOf(after.grid, hex)}` : 'nowhere'}`,
      noteChange(`players’ notes${page.revealed ? ', which are revealed,' : ''}`, old.playerNotes, page.playerNotes),
      noteChange('secret notes', old.notes, page.notes),
    ];
    return `${titleOf(old)}: ${changes.filter(Boolean).join('; ')}.`;
  });
}

/** A line for each hex, and then for each page. Besides `hexes`, any place can change, since its links follow a new name. */
export function changesBetween(before: MapView, after: MapView, hexes: Hex[]): string[] {
  const relinked = after.keys('place').filter((key) => before.get('place', key) !== after.get('place', key));
  const lines = [...new Set([...hexes.map(hexKey), ...relinked])]
    .map(hexFromKey)
    .sort((a, b) => a.col - b.col || a.row - b.row)
    .flatMap((hex) => {
      const changes = changesAt(before, after, hex);
      return changes.length ? `${labelOf(after.grid, hex)}: ${changes.join('; ')}.` : [];
    });
  const listed = (all: string[], one: string, many: string) =>
    all.length > MOST_LISTED
      ? [...all.slice(0, MOST_LISTED), `And ${counted(all.length - MOST_LISTED, one, many)}.`]
      : all;
  return [...listed(lines, 'more hex', 'more hexes'), ...listed(pageChanges(before, after), 'more page', 'more pages')];
}
