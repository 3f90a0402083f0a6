// Writing that belongs to no hex, on its way to the notebook.
import { LIMITS } from '../../../core/base/limits';
import { mergePages, type ImportedPage } from '../../../core/campaign/editing/merge-pages';
import { hexFromLabel, type Grid } from '../../../core/hex/grid';
import type { Draft } from '../../../core/store/draft';
import { hasLinks } from '../../../core/world/key/links';
import type { PageKind } from '../../../core/world/pages';
import { fitName } from './fit';
import type { SourcePage } from './source-map';
import type { Tally } from './tally';

const KIND_WORDS: [PageKind, RegExp][] = [
  ['introduction', /^(intro(duction)?|overview|preface)$/],
  ['person', /^(persons?|people|npcs?|characters?|cast|villains?|rulers?)$/],
  ['faction', /^(factions?|organi[sz]ations?|guilds?|cults?|nations?|religions?)$/],
  ['rumour', /^(rumou?rs?|hooks?|leads?)$/],
  ['handout', /^(handouts?|letters?)$/],
];

/** From the names of what it is filed under, the nearest first. */
export function kindUnder(names: string[]): PageKind {
  const words = names.flatMap((name) => name.toLowerCase().match(/\p{L}+/gu) ?? []);
  return words.map((word) => KIND_WORDS.find(([, pattern]) => pattern.test(word))?.[0]).find(Boolean) ?? 'note';
}

/** Room for links that grow as they are renumbered. */
const SPARE = 1000;

/** A text in pieces that each fit a page, parted between paragraphs where it can be. */
function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > LIMITS.note) {
    const most = LIMITS.note - SPARE;
    const cut = ['\n\n', '\n', ' '].map((gap) => rest.lastIndexOf(gap, most)).find((at) => at > most / 2) ?? most;
    const end = /[\udc00-\udfff]/.test(rest[cut]!) ? cut - 1 : cut;
    pieces.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return [...pieces, rest];
}

/** The page, and any that carry on a text too long for one. */
export function fitPage(page: SourcePage, grid: Grid, leftOut: Tally): ImportedPage[] {
  const [open, secret] = [piecesOf(page.playerNotes), piecesOf(page.notes)];
  const [title, count] = [fitName(page.title, leftOut), Math.max(open.length, secret.length)];
  if (count > 1) leftOut.add(`Pages of more than ${LIMITS.note} characters, which go on in further pages`, title);
  const marks = page.marks ? hexFromLabel(grid, page.marks) : undefined;
  if (page.marks && !marks) leftOut.add('Places that pages point at, which are not on this map', page.marks);
  return Array.from({ length: count }, (_, at) => ({
    kind: page.kind,
    title: at ? `${title.slice(0, LIMITS.name - 10).toWellFormed()} (${at + 1})` : title,
    playerNotes: open[at] ?? '',
    notes: secret[at] ?? '',
    ...(!at && { number: page.number, marks }),
  }));
}

export function withinPageLimit<Each extends { title: string }>(pages: Each[], leftOut: Tally): Each[] {
  for (const { title } of pages.slice(LIMITS.importedPages))
    leftOut.add(`Pages past the first ${LIMITS.importedPages}`, title);
  return pages.slice(0, LIMITS.importedPages);
}

/** For a new campaign whose places are already there. */
export function addPages(draft: Draft, pages: SourcePage[], leftOut: Tally): void {
  const fitted = withinPageLimit(
    pages.flatMap((page) => fitPage(page, draft.grid, leftOut).map((each) => ({ ...each, revealed: page.revealed }))),
    leftOut,
  );
  const { ids, renumbered } = mergePages(draft, fitted);
  ids.forEach((id, at) => fitted[at]!.revealed && draft.put('page', id, { ...draft.get('page', id)!, revealed: true }));
  for (const key of ids.length ? draft.keys('place') : []) {
    const place = draft.get('place', key)!;
    const fits = (text: string) => renumbered(text).slice(0, LIMITS.note);
    if (hasLinks(place))
      draft.put('place', key, { ...place, notes: fits(place.notes), playerNotes: fits(place.playerNotes) });
  }
}
