// A key as Markdown or text: one file, or a folder of notes such as an Obsidian vault.
import { nameKey } from '../../core/base/name-key';
import { Refusal } from '../../core/base/refusal';
import { Tally } from '../common/source-map/tally';
import { keyOptionsSchema } from '../key-table/options';
import { outlierAmong } from '../key-table/outliers';
import { tableIn, type Table } from '../key-table/table';
import { entriesIn, onlyTableIn, type ProseEntry } from '../prose-key/entries';
import { HEADING, readPassage } from '../prose-key/passage';
import { likeliest, printedAt, startIn, startOfLabel, startsIn, type Start } from '../prose-key/starts';
import { tableOfEntries } from '../prose-key/table';
import { publicPartsOf } from './edits';
import { withoutFrontMatter, type Fronted } from './front-matter';
import { stemOf, withHexLinks, type Target } from './links';
import { INDEX_NOTE, isOwn, readExported, type Exported } from './exported';
import { isExportedPage, numberPages, pageOfExported, pageOfNote, type NotePage } from './pages';

export interface Note {
  /** From the folder, with `/` between its parts. */
  path: string;
  text: string;
}

export const MOST_NOTES_MEGABYTES = 64;

type Opened = Fronted & Pick<Note, 'path'>;

const HEX_PROPERTY = /^(hex(no|number|id|ref|code|coords?|location)?|coord(inate)?s?)$/;
const AXIS_PROPERTIES = [/^(hex)?(x|col|column)$|^hexq$/, /^(hex)?(y|row)$|^hexr$/];
const wordOf = (key: string) => key.toLowerCase().replace(/[^a-z]/g, '');
const isPosition = (key: string) => [HEX_PROPERTY, ...AXIS_PROPERTIES].some((pattern) => pattern.test(wordOf(key)));

function startInProperties({ properties }: Fronted): Start | undefined {
  const valueOf = (pattern: RegExp) => [...properties].find(([key, value]) => value && pattern.test(wordOf(key)))?.[1];
  return startOfLabel(valueOf(HEX_PROPERTY) ?? AXIS_PROPERTIES.map(valueOf).join());
}

/** Text from a web file or a PDF has spaces that do not break, and some with no width. */
const withPlainSpaces = (note: Opened): Opened => ({
  ...note,
  lines: note.lines.map((line) => line.replace(/[\u00a0\u202f\f]/g, ' ').replace(/[\u200b\ufeff]/g, '')),
});

const firstLineOf = ({ lines }: Fronted) => lines.findIndex((line) => line.trim());

const isTemplate = ({ path, lines }: Opened) =>
  /(^|\/)[\W\d_]*templates?(\/|\.\w+$)|\btemplate\.\w+$/i.test(path) ||
  lines.some((line) => /^# (hex )?(\{\{|<%)/i.test(line));

/** Its numbers are dates. */
const isChronicle = ({ path }: Opened) =>
  /(^|\/)[\W\d_]*(sessions?|lore|history|timeline|journals?|daily|logs?|recaps?)( notes| logs)?\/|\b(session|recap)\b[^/]*$/i.test(
    path,
  );

/** The hex that a whole note is about, by its properties, its file's name or its first heading. */
function startOf(note: Opened): (Start & { note: Opened; named: boolean }) | undefined {
  const stem = stemOf(note.path);
  const byName = startIn(`# ${stem}`);
  const stated = startInProperties(note);
  if (stated) return { ...stated, title: byName?.title ?? stem, note, named: byName !== undefined };
  if (isChronicle(note) && !byName?.worded) return undefined;
  const within = new Set(startsIn(note.lines).flatMap(({ markup, label }) => (markup === 'bullet' ? [] : label)));
  if (byName && (within.size < 2 || (byName.evident && byName.label.length < 9 && !within.has(byName.label))))
    return { ...byName, note, named: true };
  return undefined;
}

function entryOfNote({ note, label, shape, title: fileTitle }: NonNullable<ReturnType<typeof startOf>>): ProseEntry {
  const first = firstLineOf(note);
  const top = note.lines[first] ?? '';
  const own = startIn(top);
  const isTitle = /^# /.test(top) || (own?.markup === 'heading' && own.evident);
  const heading = isTitle ? (own?.title ?? top.replace(HEADING, '')) : '';
  const title = /\p{L}/u.test(heading)
    ? heading
    : fileTitle.replace(/(?<=\w)[_-](?=\w)/g, fileTitle.includes(' ') ? '$&' : ' ');
  const properties = [...note.properties].flatMap(([key, value]) =>
    value && !isPosition(key) ? `${key.replace(/[_-]/g, ' ')}: ${value}` : [],
  );
  const body = [
    ...properties.flatMap((line) => [...line.split('\n'), '']),
    ...note.lines.slice(isTitle ? first + 1 : 0),
  ];
  return { label, shape, source: note.path, ...readPassage(title, '', body) };
}

function entryOfExported(file: Exported, path: string): ProseEntry {
  const { label, stamp, name, sites } = file;
  const { terrain, playerNotes, secret } = publicPartsOf(file);
  return {
    ...{
      label,
      shape: startOfLabel(label)?.shape ?? 'run',
      source: path,
      name,
      terrain,
      sites,
      settlement: '',
      playerNotes,
    },
    notes: [file.notes, secret].filter(Boolean).join('\n\n'),
    withheld: secret !== '',
    // Without a stamp it does not say what is secret.
    secretParts: stamp && (file.secretParts || 'none'),
  };
}

function emptyEntry(label: string): ProseEntry[] {
  const start = startOfLabel(label);
  return start ? [{ ...start, source: INDEX_NOTE, ...readPassage('', '', []) }] : [];
}

/** An export's index gives the shape of its map, and hexes at its corners. */
function layoutIn({ properties }: Fronted): { layout: Table['layout']; corners: ProseEntry[] } {
  const { top, shifted, order, counting, corners = '' } = Object.fromEntries(properties);
  const layout = keyOptionsSchema
    .pick({ top: true, shifted: true, order: true })
    .safeParse({ top, shifted, order }).data;
  return {
    layout: layout && { ...layout, inTwos: counting === 'in twos' },
    corners: corners.split(', ').flatMap(emptyEntry),
  };
}

/** A hex has one name. Each further note about it, such as one of its people, goes under its title. */
function withOneName(entries: ProseEntry[], leftOut: Tally): ProseEntry[] {
  const firsts = new Map<string, ProseEntry>();
  return entries.map((entry) => {
    const first = firsts.get(entry.label) ?? firsts.set(entry.label, entry).get(entry.label)!;
    if (first === entry) return entry;
    leftOut.add('Further notes about a hex, which are joined to its first', entry.source);
    if (!entry.name || nameKey(entry.name) === nameKey(first.name)) return entry;
    return { ...entry, name: '', notes: `### ${entry.name}\n\n${entry.notes}`.trim() };
  });
}

export interface Notes {
  table: Table;
  /** The hexes' notes that Coldtrail exported, with their links as the table has them. */
  exported: Exported[];
  pages: NotePage[];
  /** It holds only pages, which can join a campaign but make no map. */
  hexless?: boolean;
}

export const NO_HEXES =
  'No note here names a hex. Start its name with the number, as in “0101 Beacon Pass.md”, or give it a “hex” property.';

export function readNotes(given: Note[], format: string, leftOut = new Tally()): Notes {
  const all = given.map(({ path, text }): Opened => ({ path, ...withoutFrontMatter(text) }));
  const pages = all.filter(isExportedPage).map(pageOfExported);
  const notes = all.filter((note) => !isExportedPage(note));
  const alone = notes.length === 1 && !pages.length;
  const cells = alone && !startOf(notes[0]!) && onlyTableIn(notes[0]!.lines, leftOut);
  if (cells)
    return { table: { ...tableIn(cells, 'Hex key'), inNote: true, leftOut: leftOut.sentences() }, exported: [], pages };

  const exported = notes.filter(isOwn).map((note) => ({ path: note.path, file: readExported(note) }));
  const index = notes.find(
    ({ path, properties }) => properties.get('coldtrail') === 'index' || (exported.length && path === INDEX_NOTE),
  );
  const templates = new Set(alone ? [] : notes.filter((note) => !isOwn(note) && isTemplate(note)));
  for (const { path } of templates) leftOut.add('Templates', path);
  const others = notes.filter((note) => note !== index && !isOwn(note) && !templates.has(note)).map(withPlainSpaces);
  const own = exported.map(({ file, path }) => entryOfExported(file, path));
  const ownStarts = own.flatMap(({ label }) => startOfLabel(label) ?? []);
  const likely = likeliest<Start & Partial<ReturnType<typeof startOf>>>([
    ...ownStarts,
    ...others.flatMap((note) => startOf(note) ?? []),
  ]);
  const isOutlier = outlierAmong(likely.map(printedAt));
  const about = likely
    .filter((start) => start.evident || !isOutlier(printedAt(start)))
    .flatMap(({ note, named = false, ...start }) => (note ? { ...start, note, named } : []))
    .sort((a, b) => Number(b.named) - Number(a.named));
  const whole = [...own, ...about.map(entryOfNote)];

  const taken = new Set(about.map(({ note }) => note));
  const parted = others.flatMap((note) => {
    if (taken.has(note)) return [];
    const where = (line: number) => (alone ? `line ${line + 1}` : note.path);
    const entries = !alone && isChronicle(note) ? [] : entriesIn(note.lines, where, leftOut);
    // A dungeon's rooms A1 and A2 are no hexes where the hexes are 0101 and 0102.
    const fits = entries.length > 0 && (!whole[0] || entries[0]!.shape === whole[0].shape);
    const page = !fits && !alone && pageOfNote(note);
    if (page) pages.push(page);
    if (!fits) leftOut.add(page ? 'Pages made from notes that name no hex' : 'Empty notes', note.path);
    else if (note.properties.size) leftOut.add('Properties of notes about many hexes', note.path);
    return fits ? entries : [];
  });
  const isKeyed = whole.length > 0 || parted.length > 0;
  if (index && !isKeyed && !pages.length)
    throw new Refusal('invalid', 'This is only the index of a key. Import its folder, with the hexes’ notes.');
  if (!isKeyed && !pages.length)
    throw new Refusal(
      'invalid',
      alone
        ? 'This is not a hex key: no entry starts with a hex, as in “0101 – …” or “### Hex 0101”. If its numbers are hexes, put “Hex” before each.'
        : NO_HEXES,
    );

  const seen = new Set(whole.map(({ label }) => label));
  for (const { label, source } of parted) {
    if (seen.has(label))
      leftOut.add('Further entries for a hex, which are joined to its first', `${label} in ${source}`);
    seen.add(label);
  }

  const entries = [...withOneName(whole, leftOut), ...parted];
  const targets = new Map<string, Target>(
    numberPages(
      pages,
      entries.map(({ name }) => name),
    ),
  );
  for (const { source, label, shape, name } of entries.slice(0, whole.length))
    targets.set(nameKey(stemOf(source)), { label: shape === 'pair' ? label.replace('_', ',') : label, name });
  const linked = <Each extends Pick<Exported, 'notes' | 'playerNotes'>>(each: Each): Each => ({
    ...each,
    notes: withHexLinks(each.notes, targets),
    playerNotes: withHexLinks(each.playerNotes, targets),
  });
  for (const { file } of exported) {
    if (file.region) leftOut.add('Regions, which a key neither makes nor changes', file.region);
    if (file.tagged) leftOut.add('Notes with tags or aliases, which are not brought in', file.label);
    if (file.undivided) leftOut.add('Notes that have lost “For the GM”, whose new text is all secret', file.label);
  }
  const { layout, corners = [] } = index ? layoutIn(index) : {};
  for (const { file, title } of pages)
    if (file?.undivided) leftOut.add('Notes that have lost “For the GM”, whose new text is all secret', title);
  const hexless = !isKeyed && !corners.length;
  // A table needs a row, and one that says nothing changes nothing.
  const rows = hexless ? emptyEntry('0101') : [...entries.map(linked), ...corners];
  return {
    table: {
      ...tableOfEntries(rows, exported.length || pages.some(({ file }) => file) ? 'Coldtrail notes' : format, leftOut),
      layout,
    },
    exported: exported.map(({ file }) => linked(file)),
    pages: pages.map((page) => ({ ...linked(page), ...(page.file && { file: linked(page.file) }) })),
    hexless,
  };
}
