// A recap as messages for Discord, in which nothing that a user wrote can ping anyone or act as formatting.
import type { Quote } from '../../core/recap/passages';
import { factsOf, type Chapter, type Recap } from '../../core/recap/recap';
import { picturesAsWords } from '../../core/world/note-pictures';

export const MESSAGE_LENGTH = 2000;

/** A backslash does not stop a mention, so a zero-width space follows each @. An escaped colon makes no emoji or link. */
const escaped = (line: string) =>
  line
    .trim()
    .replace(/[\\*_~`|<>#[\]/]|:(?=\S)|^[-+]|(?<=^\d+)[.)]/g, '\\$&')
    .replaceAll('@', '@\u200b');

/** From the best place to cut a line to the worst: after a sentence, after a word, anywhere. */
const CUTS = [/(?<=[.!?…]\s)/, /(?<=\s)/, /(?:)/u];

/** Joins neighbours for as long as they fit. */
function packed(parts: string[], glue: string, fits: (text: string) => boolean): string[] {
  const packs: string[] = [];
  for (const part of parts) {
    if (packs.length && fits(packs.at(-1) + glue + part)) packs[packs.length - 1] += glue + part;
    else packs.push(part);
  }
  return packs;
}

function cut(line: string, room: number, depth = 0): string[] {
  const fits = (text: string) => escaped(text).length <= room;
  if (fits(line)) return [line];
  const parts = line.split(CUTS[depth]!).flatMap((part) => cut(part, room, depth + 1));
  return packed(parts, '', fits);
}

/** Plain text as lines that each fit a message. Each starts with `prefix`, and the first goes on with `lead`. */
function linesOf(text: string, prefix = '', lead = ''): string[] {
  const lines = text.split(/[\r\n\u2028\u2029]+/).filter((line) => line.trim());
  return (lines.length ? lines : [''])
    .flatMap((line) => cut(line, MESSAGE_LENGTH - prefix.length - lead.length))
    .map((line, index) => `${prefix}${index ? '' : lead}${escaped(line)}`.trimEnd());
}

const bold = (name: string) => `**${escaped(name.replace(/\s+/g, ' '))}**`;

function quoteLines({ kind, title, text }: Quote): string[] {
  const label = kind === 'private note' ? 'GM only' : title;
  return linesOf(picturesAsWords(text), '> ', label && `${bold(label)}: `);
}

/** Each is a list of lines that should stay in one message. */
function blocksOf(chapter: Omit<Chapter, 'charts'>): string[][] {
  const head = [
    ...linesOf(chapter.title.replace(/\s+/g, ' '), '## '),
    ...linesOf(chapter.dates),
    ...factsOf(chapter).flatMap(([label, text]) => linesOf(text, '', `${bold(label)}: `)),
  ];
  const days = chapter.passages.map(({ heading, date, text, quotes }) => [
    ...linesOf(text, '', `${bold(heading)} · ${escaped(date.replace(/\s+/g, ' '))}. `),
    ...quotes.flatMap(quoteLines),
  ]);
  return [head, ...days];
}

export function discordMessages({
  audience,
  chapters,
}: Pick<Recap, 'audience'> & { chapters: Omit<Chapter, 'charts'>[] }): string[] {
  const fits = (text: string) => text.length <= MESSAGE_LENGTH;
  return chapters.flatMap((chapter) => {
    const blocks = [...(audience === 'gm' ? [['**The GM’s edition**']] : []), ...blocksOf(chapter)];
    return packed(
      blocks.flatMap((lines) => packed(lines, '\n', fits)),
      '\n\n',
      fits,
    );
  });
}
