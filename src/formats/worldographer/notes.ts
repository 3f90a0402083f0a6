// Notes on the map with their tables, and the lore that Worldographer keeps apart from it.
import { nameKey } from '../../core/base/name-key';
import { markdownTable, noteFrom } from '../common/html-note';
import { kindUnder } from '../common/source-map/pages';
import type { SourceDraft } from '../common/source-map/source-draft';
import { childOf, elementsAt, type XmlElement } from '../common/xml';
import type { Placement } from './placement';

function bodyOf(draft: SourceDraft, html: string): string {
  draft.count('Pictures in notes left out', html.match(/<img\b/gi)?.length ?? 0);
  return noteFrom(html);
}

const paragraphs = (parts: string[]) => parts.filter(Boolean).join('\n\n');

/** Its rows are lines of tabbed cells, and its headings are `headingA`, `headingB` and so on. */
function tableOf({ attributes, text }: XmlElement): string {
  const rows = text.split(/[\r\n]+/).flatMap((line) => (line.trim() ? [line.trimEnd().split('\t').map(noteFrom)] : []));
  const headings = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map(
    (letter) => attributes[`heading${letter}`]?.replace(/^null$/, '') ?? '',
  );
  const title = (attributes.key ?? attributes.title ?? '').trim();
  return rows.length
    ? paragraphs([
        title && `### ${title}`,
        markdownTable([headings.slice(0, headings.findLastIndex(Boolean) + 1), ...rows]),
      ])
    : '';
}

export function readNotes(draft: SourceDraft, map: XmlElement, placement: Placement): void {
  const features = new Map(elementsAt(map, 'features', 'feature').map((each) => [each.attributes.uuid, each]));
  for (const note of elementsAt(map, 'notes', 'note')) {
    const { title = '', parent = '' } = note.attributes;
    const own = draft.hexAt(placement.pointOf(note));
    const feature = features.get(parent);
    const hex = feature && !draft.holds(own) ? draft.hexAt(placement.pointOf(feature)) : own;
    const { text } = childOf(note, 'notetext') ?? note;
    draft.addNote(hex, paragraphs([title.trim(), bodyOf(draft, text), ...elementsAt(note, 'table').map(tableOf)]));
    const unread = note.children.filter(({ name }) => !['notetext', 'table', 'location'].includes(name));
    draft.count('Parts of notes left out for being neither text nor a table', unread.length);
  }
}

/** An entry that has a place's name joins that place's notes. Any other with some text becomes a secret page. */
export function readLore(draft: SourceDraft, map: XmlElement): void {
  const places = new Map(draft.namedPlaces().map(({ name, hex }) => [nameKey(name), hex]));
  /** `above` are the titles of the entries that hold these, the nearest first. */
  function read(parent: XmlElement, above: string[]): void {
    for (const entry of elementsAt(parent, 'information')) {
      const title = (entry.attributes.title ?? '').trim();
      const body = bodyOf(draft, entry.text);
      const hex = places.get(nameKey(title));
      const heading = /^#+ (.*)/.exec(body);
      const isTitled = heading !== null && (!title || nameKey(heading[1]!) === nameKey(title));
      const hasText = /^[^#\n]/m.test(body);
      if (hasText && hex) {
        const own = title && `${'#'.repeat(Math.min(6, above.length + 1))} ${title}`;
        draft.addNote(hex, heading ? body : paragraphs([own, body]));
      } else if (hasText) {
        const under = above.length ? `*${above.toReversed().join(' › ')}*` : '';
        draft.pages.push({
          kind: kindUnder(above.length ? above : /^intro/i.test(title) ? ['introduction'] : []),
          title: isTitled ? title || heading[1]! : title,
          playerNotes: '',
          notes: paragraphs([under, isTitled ? body.slice(heading[0].length).trim() : body]),
        });
      }
      read(entry, title ? [title, ...above] : above);
    }
  }
  for (const lore of elementsAt(map, 'informations')) read(lore, []);
}
