// The key as a reader meets it: an entry for each keyed hex and each page, linked both ways.
import { hexKey, type Hex } from '../../core/hex/geometry';
import { labelOf } from '../../core/hex/grid';
import type { Campaign } from '../../core/store/campaign';
import { LinkIndex, keyedHexes, targetsIn } from '../../core/world/key/links';
import { regionAt, sitesAt, terrainAt } from '../../core/world/land';
import { hexOfMark, notebookOf, titleOf, type Page, type PageKind } from '../../core/world/pages';
import type { Place } from '../../core/world/records';

export interface Entry extends Pick<Place, 'name' | 'notes' | 'playerNotes'> {
  hex: Hex;
  label: string;
  /** Its number and its name. */
  title: string;
  /** Its terrain, region and sites. */
  facts: string[];
  linkedFrom: Set<AnyEntry>;
}

export interface PageEntry extends Pick<Page, 'kind' | 'title' | 'notes' | 'playerNotes' | 'revealed'> {
  id: string;
  /** Its title as it is stored, which may be empty. */
  name: string;
  /** Where it points, with that hex's entry if it has one. */
  marks: { hex: Hex; label: string; entry: Entry | undefined } | undefined;
  linkedFrom: Set<AnyEntry>;
}

export type AnyEntry = Entry | PageEntry;

export interface Entries {
  entries: Entry[];
  /** In the order of a book. */
  pages: PageEntry[];
  entryFor(target: string): AnyEntry | undefined;
}

/** Fit for an HTML id. */
export const anchorOf = (entry: { hex: Hex } | { id: string }): string =>
  'hex' in entry ? `hex_${entry.hex.col}_${entry.hex.row}` : `page_${entry.id}`;

export const byKind = (pages: PageEntry[]): [PageKind, PageEntry[]][] => [...Map.groupBy(pages, ({ kind }) => kind)];

export function entriesOf(map: Campaign): Entries {
  const { grid } = map;
  const entries = keyedHexes(map).map(({ hex, place: { name, notes, playerNotes, secretSites } }): Entry => {
    const label = labelOf(grid, hex);
    const sites = sitesAt(map, hex).map(({ id, name }) => (secretSites.includes(id) ? `${name} (secret)` : name));
    const facts = [terrainAt(map, hex).name, ...sites, regionAt(map, hex)?.name ?? []].flat();
    return { hex, label, title: `${label} ${name}`.trim(), name, notes, playerNotes, facts, linkedFrom: new Set() };
  });
  const byHex = new Map(entries.map((entry) => [hexKey(entry.hex), entry]));
  const pages = notebookOf(map).map(({ id, page }): PageEntry => {
    const { kind, title: name, notes, playerNotes, revealed } = page;
    const hex = hexOfMark(map, page.marks);
    const marks = hex && { hex, label: labelOf(grid, hex), entry: byHex.get(hexKey(hex)) };
    return { id, kind, name, title: titleOf(page), notes, playerNotes, revealed, marks, linkedFrom: new Set() };
  });
  const byId = new Map(pages.map((page) => [page.id, page]));
  let index: LinkIndex | undefined;
  function entryFor(target: string) {
    const hex = (index ??= LinkIndex.of(map)).find(grid, target);
    return hex ? byHex.get(hexKey(hex)) : byId.get(index.findPage(grid, target) ?? '');
  }
  for (const entry of [...entries, ...pages]) {
    const others = [...targetsIn(entry).map(entryFor), 'marks' in entry ? entry.marks?.entry : undefined];
    for (const other of others) if (other !== entry) other?.linkedFrom.add(entry);
  }
  return { entries, pages, entryFor };
}
