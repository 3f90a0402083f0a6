import { NOTHING } from '../../core/players/journal-edition';
import type { Quote } from '../../core/recap/passages';
import { factsOf, type Chapter, type Recap } from '../../core/recap/recap';
import { inline } from '../common/markdown';
import { closed, inert } from '../common/own-markdown';
import { properties } from '../journal/markdown';

/** Plain text as paragraphs, none of which can turn into a list or a rule. */
const plain = (text: string) =>
  text
    .split(/\s*\n\s*/)
    .map((line) => inline(line).replace(/^[-+=]|(?<=^\d+)[.)]/, '\\$&'))
    .join('\n\n');

function quote({ kind, title, text }: Quote): string {
  const label = kind === 'private note' ? 'GM only' : title;
  const lines = [...(label ? [`**${inline(label)}**`, ''] : []), ...closed(text).split(/\r\n?|\n/)];
  return inert(lines.map((line) => (line ? `> ${line}` : '>')).join('\n'));
}

const chapterBlocks = (chapter: Chapter): string[] => [
  `## ${inline(chapter.title)}`,
  inline(chapter.dates),
  factsOf(chapter)
    .map(([label, text]) => `- **${inline(label)}**: ${inline(text)}`)
    .join('\n'),
  ...chapter.passages.flatMap(({ heading, date, text, quotes }) => [
    `**${inline(heading)}** · ${inline(date)}. ${plain(text)}`.trimEnd(),
    ...quotes.map(quote),
  ]),
];

export function recapMarkdown(recap: Recap): string {
  const body = recap.chapters.length ? recap.chapters.flatMap(chapterBlocks) : [NOTHING];
  const edition = recap.audience === 'gm' ? 'The GM’s edition' : '';
  return `${[properties(recap), `# ${inline(recap.title)}`, edition, ...body, recap.credit && inline(recap.credit)].filter(Boolean).join('\n\n')}\n`;
}
