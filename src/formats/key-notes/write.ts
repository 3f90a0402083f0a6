// The key as Markdown files that link to each other, for Obsidian or any editor.
import { nameKey } from '../../core/base/name-key';
import { labelOf, lastHexOf, onMap, type Grid } from '../../core/hex/grid';
import type { MapEdition } from '../../core/players/map-edition';
import { LINK } from '../../core/world/key/links';
import { regionAt, sitesAt, terrainAt } from '../../core/world/land';
import { PAGE_WORDS } from '../../core/world/pages';
import { fileNameOf } from '../common/file-name';
import { byKind, entriesOf, type AnyEntry, type Entries, type Entry } from '../common/key-entries';
import { inline } from '../common/markdown';
import { closed, inert, replaceInProse } from '../common/own-markdown';
import { marked, marksOf, secretPartsAt } from '../key-table/marks';
import { withoutFrontMatter } from './front-matter';
import { BETWEEN_FACTS, HEADINGS, INDEX_NOTE, REGION_MARK, checksumOf, readExported, stampText } from './exported';
import { PAGE_PROPERTIES, readExportedPage } from './pages';

/** Obsidian cannot link to a name with these signs. */
const stemFor = (title: string) => fileNameOf(title.replace(/[#^[\]]/g, ' ').toWellFormed());

/** A hex's number comes first, so no two are alike. A page's file has its title, and a count if that is taken. */
function filesOf({ entries, pages }: Entries): Map<AnyEntry, string> {
  const files = new Map<AnyEntry, string>(entries.map((entry) => [entry, `${stemFor(entry.title)}.md`]));
  const taken = new Set([INDEX_NOTE, ...files.values()].map(nameKey));
  const counts = new Map<string, number>();
  for (const page of pages) {
    const stem = stemFor(page.title);
    let [file, count] = [`${stem}.md`, counts.get(nameKey(stem)) ?? 1];
    while (taken.has(nameKey(file))) file = `${stem} (${++count}).md`;
    counts.set(nameKey(stem), count);
    taken.add(nameKey(file));
    files.set(page, file);
  }
  return files;
}

const addressOf = (file: string) => encodeURIComponent(file).replace(/[()]/g, (sign) => (sign === '(' ? '%28' : '%29'));

const LINK_OR_EMBED = new RegExp(`(?<!\\\\)(!?)${LINK.source}`, 'g');

const textOf = (...blocks: (string | false)[]) => inert(`${blocks.filter(Boolean).join('\n\n')}\n`);
const frontMatter = (...lines: (string | false | undefined)[]) => `---\n${lines.filter(Boolean).join('\n')}\n---\n\n`;

/** Enough for an import to make a map of the same shape. */
function shapeOf(grid: Grid): string {
  const { top, origin, shifted, labels, inTwos } = grid;
  // Numbers in twos may be least on the second line.
  const second = top === 'flat' ? { ...origin, col: origin.col + 1 } : { ...origin, row: origin.row + 1 };
  const corners = [origin, ...(inTwos && onMap(grid, second) ? [second] : []), lastHexOf(grid)];
  const fromOrigin = (shifted === 'odd') === ((top === 'flat' ? origin.col : origin.row) % 2 === 0) ? 'odd' : 'even';
  return frontMatter(
    'coldtrail: index',
    `corners: ${JSON.stringify(corners.map((hex) => labelOf(grid, hex)))}`,
    `top: ${top}`,
    `shifted: ${fromOrigin}`,
    `order: ${labels === 'row-column' ? labels : 'column-row'}`,
    inTwos && 'counting: in twos',
  );
}

/** Each file's name and text. */
export function writeKeyNotes({ map, title, subtitle, audience }: MapEdition): [string, string][] {
  const whole = audience === 'gm';
  const key = entriesOf(map);
  const { entries, pages, entryFor } = key;
  const files = filesOf(key);
  const fileOf = (entry: AnyEntry) => files.get(entry)!;
  const linkTo = (entry: AnyEntry, text = entry.title) => `[${inline(text)}](${addressOf(fileOf(entry))})`;
  // A hex's file is not named as its link is. Any other link is the GM's own, and stays.
  const linked = (note: string) =>
    replaceInProse(closed(note), LINK_OR_EMBED, ([whole, embed, target, shown = target]) => {
      const entry = entryFor(target!);
      if (!entry) return whole;
      return embed ? `![[${fileOf(entry)}]]` : linkTo(entry, shown);
    });
  function factsOf({ hex }: Entry): string {
    const sites = sitesAt(map, hex).map(({ id, name }) => marked(name, whole ? marksOf(map, hex, id) : []));
    const region = regionAt(map, hex);
    return inline(
      [terrainAt(map, hex).name, ...sites, ...(region ? [region.name + REGION_MARK] : [])].join(BETWEEN_FACTS),
    );
  }
  function fileFor(
    entry: AnyEntry,
    heading: string,
    facts: string,
    properties: (string | false | undefined)[],
  ): [string, string] {
    const { playerNotes, notes, linkedFrom } = entry;
    // Both headings are always there, so that what the GM writes later is under the one that they meant.
    const body = textOf(
      `# ${inline(heading)}`,
      `*${facts}*`,
      whole && HEADINGS.playerNotes,
      linked(playerNotes),
      whole && HEADINGS.notes,
      linked(notes),
      linkedFrom.size > 0 &&
        `${HEADINGS.backlinks}\n\n${[...linkedFrom].map((from) => `- ${linkTo(from)}`).join('\n')}`,
    );
    const { checksums } = ('hex' in entry ? readExported : readExportedPage)(
      withoutFrontMatter(frontMatter(...properties, 'coldtrail:') + body.replace(/\r\n?/g, '\n')),
    );
    const stamp = stampText({ whole, campaign: checksumOf(title), parts: checksums });
    return [fileOf(entry), frontMatter(...properties, `coldtrail: ${stamp}`) + body];
  }
  const hexFiles = entries.map((entry) => {
    const secrets = whole ? secretPartsAt(map, entry.hex) : [];
    return fileFor(entry, entry.title, factsOf(entry), [
      `hex: ${JSON.stringify(entry.label)}`,
      'tags: [coldtrail]',
      secrets.length > 0 && `secret: [${secrets.join(', ')}]`,
    ]);
  });
  const pageFiles = pages.map((page) =>
    fileFor(page, page.title, PAGE_WORDS[page.kind].one, [
      whole && `${PAGE_PROPERTIES.id}: ${page.id}`,
      `${PAGE_PROPERTIES.kind}: ${page.kind}`,
      page.marks && `${PAGE_PROPERTIES.marks}: ${JSON.stringify(page.marks.label)}`,
      whole && page.revealed && `${PAGE_PROPERTIES.revealed}: true`,
      'tags: [coldtrail]',
    ]),
  );
  const list = entries.map((entry) => `- ${linkTo(entry)}: ${factsOf(entry)}`).join('\n');
  const lists = byKind(pages).flatMap(([kind, own]) => [
    `## ${PAGE_WORDS[kind].many}`,
    own.map((page) => `- ${linkTo(page)}`).join('\n'),
  ]);
  const index = textOf(`# ${inline(title)}`, inline(subtitle), list || 'No hex is keyed.', ...lists);
  return [[INDEX_NOTE, shapeOf(map.grid) + index], ...hexFiles, ...pageFiles];
}
