// Links between the files of a folder, as links between hexes.
import { nameKey } from '../../core/base/name-key';
import { replaceInProse } from '../common/own-markdown';

export interface Target {
  label: string;
  name: string;
}

const FILE_LINK =
  /(?<!\\)(!?)(?:\[\[([^[\]|\n]{1,300}?)(?:\\?\|([^[\]\n]{1,300}))?\]\]|\[((?:\\.|[^[\]\\\n]){1,300})\]\(<?([^()<>\n]{1,900}\.md)>?\))/g;

/** A note's name, as a link gives it. */
export const stemOf = (path: string): string => path.replace(/^.*\/|\.(md|markdown|txt)$/gi, '');

export function decoded(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** `targets` go by the `nameKey` of their files' stems. A link shows the words that it did. */
export function withHexLinks(text: string, targets: Map<string, Target>): string {
  if (!/\[\[|\.md>?\)/.test(text)) return text;
  return replaceInProse(text, FILE_LINK, (match) => {
    const [whole, embed, wiki, alias, words, address] = match;
    const file = wiki?.split('#')[0] ?? decoded(address!);
    const target = /^\w+:\/\//.test(file) ? undefined : targets.get(nameKey(stemOf(file)));
    if (!target) return whole;
    const { label, name } = target;
    const shown = alias ?? words?.replace(/\\(.)/g, '$1') ?? (embed ? label : wiki!);
    if (/[[\]]/.test(shown)) return whole;
    const inTable = /(^|\n)\|[^\n]*$/.test(text.slice(Math.max(0, match.index - 2000), match.index));
    const isOwnWords = shown === label || nameKey(shown) === nameKey(name);
    return `${embed}[[${isOwnWords ? shown : `${label}${inTable ? '\\|' : '|'}${shown}`}]]`;
  });
}
