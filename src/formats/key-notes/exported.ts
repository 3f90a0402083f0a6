// A note that Coldtrail exported, as it comes back.
import crc32 from 'crc-32';
import { isSiteWord } from '../common/source-map/site-words';
import { fieldOf } from '../prose-key/passage';
import type { Fronted } from './front-matter';

export const INDEX_NOTE = 'Index.md';
export const HEADINGS = { playerNotes: '## For players', notes: '## For the GM', backlinks: '## Linked from' };
export const BETWEEN_FACTS = ' · ';
export const REGION_MARK = ' (region)';

export const PARTS = ['name', 'terrain', 'sites', 'playerNotes', 'notes'] as const;
export type Part = (typeof PARTS)[number];

/** What an export writes in each note, so that an import can tell which parts were edited. */
export interface Stamp {
  /** A players' edition lacks the secrets, so it never replaces anything. */
  whole: boolean;
  /** Checksums of the campaign's name and of each part. */
  campaign: string;
  parts: Record<Part, string>;
}

export interface Exported extends Record<Part, string> {
  label: string;
  region: string;
  secretParts: string;
  /** It has been given tags or the like, which are the editor's own. */
  tagged: boolean;
  /** Nothing shows any longer where its players' text ends. */
  undivided: boolean;
  /** Notes from before there were stamps have none. */
  stamp: Stamp | undefined;
  /** Of its parts as they are now. */
  checksums: Stamp['parts'];
}

export const checksumOf = (text: string): string => (crc32.str(text.toWellFormed()) >>> 0).toString(36);

export const stampText = ({ whole, campaign, parts }: Stamp): string =>
  [whole ? 'gm' : 'players', campaign, ...PARTS.map((part) => parts[part])].join('-');

const byPart = (value: (part: Part, index: number) => string) =>
  Object.fromEntries(PARTS.map((part, index) => [part, value(part, index)])) as Stamp['parts'];

function stampIn(text = ''): Stamp | undefined {
  const [edition, campaign, ...sums] = text.split('-');
  if (sums.length !== PARTS.length) return undefined;
  return { whole: edition === 'gm', campaign: campaign!, parts: byPart((_, index) => sums[index]!) };
}

/** Editors change spacing, and a link's address changes with the name of the hex that it leads to. */
const essence = (text: string) =>
  text
    .replace(/(\]\([\w.]{2,14})%20[^()\s]{0,600}\.md\)/g, '$1.md)')
    .replace(/\s+/g, ' ')
    .trim();

const unescaped = (text: string) => text.replace(/\\([!-/:-@[-`{-~])/g, '$1').trim();
const joined = (lines: string[]) =>
  lines
    .join('\n')
    .replace(/^\s*\n/, '')
    .replace(/&lt;(?=[!?/a-z])/gi, '<')
    .trimEnd();

const OWN_PROPERTY = /^(hex|coldtrail|secret)$/;
const EDITORS_PROPERTY = /^(tags?|alias(es)?|cssclass(es)?)$/i;
const isTerrain = (key: string) => fieldOf(key) === 'terrain';
const RENAMED_GM_HEADING = /^#{1,6} \W*(for )?(the )?(gm|dm|referee|secrets?)(['’]s)?( notes?| only)?\W*$/i;
const MOST_LINES_SOUGHT = 200;

export const isOwn = ({ properties }: Fronted): boolean =>
  properties.has('hex') && (properties.has('coldtrail') || /\bcoldtrail\b/.test(properties.get('tags') ?? ''));

/** Only what lies between the two headings is for players. Text anywhere else is secret. */
export function readExported({ properties, lines: written }: Fronted): Exported {
  const label = properties.get('hex')!;
  const lines = [...written];
  const take = (pattern: RegExp) => {
    const at = lines.findIndex((line) => line.trim());
    const text = pattern.exec(lines[at]?.trimEnd() ?? '')?.[1];
    if (text !== undefined) lines[at] = '';
    return text ?? '';
  };
  const title = unescaped(take(/^# (.*)$/));
  const [terrain = '', ...facts] = take(/^[*_](?![*_ ])(.*)[*_]$/)
    .split(BETWEEN_FACTS)
    .map(unescaped);
  // Before there were stamps, nothing marked the last fact as a region.
  const last = facts.at(-1);
  if (last && !properties.has('coldtrail') && !last.endsWith(')') && !isSiteWord(last))
    facts.splice(-1, 1, last + REGION_MARK);
  const isHeading = (heading: string) => (line: string) => line.trim().toLowerCase() === heading.toLowerCase();

  const backlinks = lines.findLastIndex(isHeading(HEADINGS.backlinks));
  let after = backlinks + 1;
  while (backlinks >= 0 && after < lines.length && /^\s*$|^[-*] \[.*(\.md\)|\]\])\s*$/.test(lines[after]!)) after++;
  if (backlinks >= 0 && lines.slice(backlinks + 1, after).some((line) => line.trim()))
    lines.splice(backlinks, after - backlinks);

  const stamp = stampIn(properties.get('coldtrail'));
  const sumOf = (text: string, more = '') => checksumOf(essence(`${label} ${text} ${more}`));
  const start = lines.findIndex(isHeading(HEADINGS.playerNotes));
  let gm = lines.findIndex(isHeading(HEADINGS.notes));
  const mayHaveLost = gm < 0 && start >= 0 && stamp?.whole === true;
  // The players' text is still known by its checksum, unless it was edited too.
  const length = lines
    .slice(start, mayHaveLost ? start + MOST_LINES_SOUGHT : start)
    .findIndex((_, count) => sumOf(joined(lines.slice(start + 1, start + 1 + count))) === stamp?.parts.playerNotes);
  const heading = lines.findIndex(
    (line, at) => at > start + Math.max(0, length) && line.trim() !== '' && (length >= 0 || line.startsWith('#')),
  );
  const isRenamed =
    mayHaveLost && RENAMED_GM_HEADING.test(lines[heading] ?? '') && (length >= 0 || lines[heading]!.startsWith('## '));
  const undivided = mayHaveLost && !isRenamed;
  if (isRenamed) gm = heading;
  else if (undivided) {
    gm = length < 0 ? start : start + 1 + length;
    lines.splice(gm, length < 0 ? 1 : 0, '');
  }
  const players = start < gm ? start : -1;
  const given = [...properties].filter(([key, value]) => value && value !== 'coldtrail' && !OWN_PROPERTY.test(key));
  const added = given.flatMap(([key, value]) =>
    EDITORS_PROPERTY.test(key) || isTerrain(key) ? [] : `${key}: ${value}`,
  );
  const secret = gm < 0 ? [added, lines] : [added, lines.slice(0, players < 0 ? gm : players), lines.slice(gm + 1)];
  const parts = {
    name: (title.startsWith(label) ? title.slice(label.length) : title).trim(),
    terrain: given.find(([key]) => isTerrain(key))?.[1].replace(/^\[\[|\]\]$/g, '') ?? terrain,
    // The last semicolon keeps a comma in a name from parting it.
    sites: facts.flatMap((fact) => (fact.endsWith(REGION_MARK) ? [] : `${fact};`)).join(' '),
    playerNotes: players < 0 ? '' : joined(lines.slice(players + 1, gm)),
    notes: secret.map(joined).filter(Boolean).join('\n\n'),
  };
  const secretParts = properties.get('secret') ?? '';
  return {
    ...parts,
    label,
    region: facts.find((fact) => fact.endsWith(REGION_MARK))?.slice(0, -REGION_MARK.length) ?? '',
    secretParts,
    tagged: given.some(([key]) => EDITORS_PROPERTY.test(key)),
    undivided,
    stamp,
    checksums: byPart((part) =>
      part === 'playerNotes' && undivided ? stamp.parts[part] : sumOf(parts[part], part === 'sites' ? secretParts : ''),
    ),
  };
}
