// The notes of a folder that belong to no hex, as pages of the notebook.
import { nameKey } from '../../core/base/name-key';
import { pageFromNumber, pageNumber, targetKey } from '../../core/world/key/links';
import { PAGE_KINDS } from '../../core/world/pages';
import { kindUnder } from '../common/source-map/pages';
import type { SourcePage } from '../common/source-map/source-map';
import { readPassage, tidied } from '../prose-key/passage';
import { startOfLabel } from '../prose-key/starts';
import { publicPartsOf } from './edits';
import { readExported, type Exported } from './exported';
import type { Fronted } from './front-matter';
import { stemOf, type Target } from './links';

export const PAGE_PROPERTIES = { id: 'page', kind: 'kind', revealed: 'revealed', marks: 'points at' };

export interface NotePage extends SourcePage {
  path: string;
  /** If Coldtrail exported it: the file as it came back, and in the GM's edition the id that the page had. */
  file?: Exported;
  id?: string | undefined;
}

export const isExportedPage = ({ properties }: Fronted): boolean =>
  properties.has('coldtrail') && properties.has(PAGE_PROPERTIES.kind) && !properties.has('hex');

/** It is laid out as a hex's file is. Its kind and marks stand for a hex's secret parts, so the stamp's `sites` covers them. */
export function readExportedPage({ properties, lines }: Fronted): Exported {
  const facts = [PAGE_PROPERTIES.kind, PAGE_PROPERTIES.marks].map((key) => properties.get(key) ?? '').join(' ');
  const others = [...properties].filter(([key]) => !Object.values(PAGE_PROPERTIES).includes(key));
  return readExported({ properties: new Map([...others, ['hex', ''], ['secret', facts]]), lines });
}

export function pageOfExported(note: Fronted & { path: string }): NotePage {
  const file = readExportedPage(note);
  const { playerNotes, secret } = publicPartsOf(file);
  const property = (name: keyof typeof PAGE_PROPERTIES) => note.properties.get(PAGE_PROPERTIES[name]) ?? '';
  return {
    path: note.path,
    file,
    id: /^\d{1,9}$/.exec(property('id'))?.[0],
    kind: PAGE_KINDS.find((kind) => kind === property('kind')) ?? kindUnder([property('kind')]),
    title: file.name,
    playerNotes,
    notes: [file.notes, secret, file.sites].filter(Boolean).join('\n\n'),
    revealed: property('revealed') === 'true',
    marks: property('marks'),
  };
}

const KIND_PROPERTY = /^(type|kind|category|tags?)$/i;

/** All of it is secret, but for what it marks as the players'. Undefined if it is empty. */
export function pageOfNote({ path, properties, lines }: Fronted & { path: string }): NotePage | undefined {
  const first = lines.findIndex((line) => line.trim());
  const heading = /^# +(\S.*)$/.exec(lines[first] ?? '')?.[1]!.trim();
  const title = heading ?? stemOf(path);
  const stated = [...properties].filter(([, value]) => value);
  const body = [...stated.flatMap(([key, value]) => [`${key}: ${value}`, '']), ...lines.slice(heading ? first + 1 : 0)];
  if (!heading && !body.some((line) => line.trim())) return undefined;
  const filed = [
    ...stated.flatMap(([key, value]) => (KIND_PROPERTY.test(key) ? value : [])),
    ...path.split('/').slice(0, -1).reverse(),
  ];
  const { playerNotes, notes, terrain, sites, settlement } = readPassage('Page', '', body);
  // A page has nowhere to put what is read as a hex's terrain or sites, so then its text stays whole.
  const isParted = playerNotes !== '' && !terrain && !sites && !settlement;
  return {
    path,
    kind: kindUnder(
      [title].filter((each) => kindUnder([each]) === 'introduction' && !each.includes(' ')).concat(filed),
    ),
    title,
    ...(isParted ? { playerNotes, notes } : { playerNotes: '', notes: tidied(body) }),
  };
}

/** Above any id that a campaign has. */
const FIRST_FREE_NUMBER = 1e9;

/** Numbers each page, and gives what a link to its file becomes: its title, unless that would lead somewhere else. */
export function numberPages(pages: NotePage[], placeNames: string[]): [stem: string, Target][] {
  const bearers = Map.groupBy([...placeNames, ...pages.map(({ title }) => title)], targetKey);
  const taken = new Set<string>();
  return pages.map((page, index) => {
    // A copied file has the id of its original.
    if (page.id && taken.has(page.id)) page.id = undefined;
    page.number = page.id ?? String(FIRST_FREE_NUMBER + index);
    taken.add(page.number);
    const { title } = page;
    const isPlain = /^[^[\]|]{1,120}$/.test(title) && !pageFromNumber(title) && !startOfLabel(title);
    const isAlone = isPlain && bearers.get(targetKey(title))!.length === 1;
    return [
      nameKey(stemOf(page.path)),
      isAlone ? { label: title, name: title } : { label: pageNumber(page.number), name: '' },
    ];
  });
}
