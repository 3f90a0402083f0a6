import MarkdownIt, { type StateCore, type Token } from 'markdown-it';
import { parseDice } from '../../core/base/dice-expression';
import { DICE } from '../../core/tables/rolls';
import { LINK } from '../../core/world/key/links';
import { PICTURE } from '../../core/world/note-pictures';
import { Markup, markup } from '../../drawing/svg/markup';
import { webAddress } from './web-address';

/** Keeps text from acting as Markdown, HTML, or Obsidian's tags, links, maths, highlights and comments. */
export const inline = (text: string): string =>
  text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>#|~$^]|&(?=\S)|[=%](?=[=%])|(?<=[=%])[=%]/g, '\\$&');

/** Gives the HTML of a link in a note. Both arguments are plain text. */
type LinkWriter = (target: string, shown: string) => Markup;

/** How the parts of a note that can act are written. Whatever is left out, or gives nothing, is only read. */
export interface NoteParts {
  picture?(name: string, words: string): Markup | undefined;
  /** The tags around a link to the web. */
  web?(address: string): [open: Markup, close: Markup];
  task?(line: number, done: boolean, words: string): Markup;
  dice?(expression: string): Markup;
  /** For words in square brackets, which may name a table. */
  table?(name: string): Markup | undefined;
}

const partsOf = (env: unknown) => env as NoteParts & { link: LinkWriter };

// Nothing in a note may load anything. A picture on the web is only a link to it.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true }).disable(['reference']);
markdown.validateLink = (address) => webAddress(address) !== undefined;
markdown.linkify.set({ fuzzyLink: false, fuzzyEmail: false });
const { rules } = markdown.renderer;

/** Makes a token of each match, with its first group as `info` and its second, or else its first, as `content`. */
function addInline(type: string, pattern: RegExp): void {
  const here = new RegExp(pattern.source, 'y');
  markdown.inline.ruler.before('emphasis', type, (state, silent) => {
    here.lastIndex = state.pos;
    const [whole, info, content = info] = here.exec(state.src) ?? [];
    if (!whole || state.pos + whole.length > state.posMax) return false;
    if (!silent) Object.assign(state.push(type, '', 0), { info, content });
    state.pos += whole.length;
    return true;
  });
}

addInline('hex_link', LINK);
rules.hex_link = (tokens, index, _options, env) =>
  partsOf(env).link(tokens[index]!.info, tokens[index]!.content).source;

addInline('picture', PICTURE);
rules.picture = (tokens, index, _options, env) => {
  const { info: words, content: name } = tokens[index]!;
  const absent = markup`<span class="no-picture">[${words || 'A picture'}]</span>`;
  return (partsOf(env).picture?.(name, words) ?? absent).source;
};

function webTags(token: Token, env: unknown): [Markup, Markup] {
  const address = webAddress(String(token.attrGet('href') ?? token.attrGet('src')));
  if (!address) return [markup``, markup``];
  // A file that is handed on leads nowhere, and paper cannot, so there the address is spelt out.
  return partsOf(env).web?.(address) ?? [markup``, markup`${token.info !== 'auto' && ` (${address})`}`];
}

rules.link_open = (tokens, index, _options, env) => webTags(tokens[index]!, env)[0].source;
rules.link_close = (tokens, index, _options, env) => {
  while (tokens[index]!.type !== 'link_open') index--;
  return webTags(tokens[index]!, env)[1].source;
};
rules.image = (tokens, index, _options, env) => {
  const [open, close] = webTags(tokens[index]!, env);
  return markup`${open}${tokens[index]!.content || 'A picture on the web'}${close}`.source;
};

function written(state: StateCore, { source }: Markup): Token {
  return Object.assign(new state.Token('html_inline', '', 0), { content: source });
}

markdown.core.ruler.push('in_a_panel', ({ tokens }) => {
  for (const token of tokens) {
    // A note's headings are no part of the page's outline, and the window's content policy allows no inline styles.
    token.attrs = null;
    if (/^h\d$/.test(token.tag))
      Object.assign(token, { tag: 'p', attrs: token.nesting > 0 ? [['class', 'heading']] : null });
  }
});

const TASK = /^\[([ xX])\] /;

markdown.core.ruler.push('tasks', (state) => {
  state.tokens.forEach(({ content, children, map }, index) => {
    const [item, first] = [state.tokens[index - 2], children?.[0]];
    const mark = item?.type === 'list_item_open' && first?.type === 'text' && TASK.exec(content)?.[1];
    if (!mark || !TASK.test(first.content)) return;
    first.content = first.content.replace(TASK, '');
    const words = children!.map((child) => child.content).join('');
    const done = mark !== ' ';
    item.attrSet('class', done ? 'task done' : 'task');
    children!.unshift(written(state, partsOf(state.env).task?.(map![0], done, words) ?? markup`${done ? '☑' : '☐'} `));
  });
});

/** A capital D needs a count before it, since D12 may be a hex. */
const ROLLABLE = new RegExp(
  String.raw`(\[[^[\]]{1,120}\]|(?<![\p{L}\d])${DICE.replace('\\d*d', '(?:\\d+D|\\d*d)')}(?![\p{L}\d]))`,
  'u',
);

function rollsIn(text: string, parts: NoteParts): (string | Markup)[] {
  return text.split(ROLLABLE).flatMap((piece, at) => {
    if (at % 2 === 0) return piece;
    if (!piece.startsWith('[')) return (parseDice(piece) && parts.dice?.(piece)) || piece;
    const words = piece.slice(1, -1);
    return parts.table?.(words) ?? ['[', ...rollsIn(words, parts), ']'];
  });
}

markdown.core.ruler.push('rolls', (state) => {
  const parts = partsOf(state.env);
  if (!parts.dice && !parts.table) return;
  for (const block of state.tokens) {
    let links = 0;
    block.children &&= block.children.map((token) => {
      if (token.tag === 'a') links += token.nesting;
      return token.type === 'text' && !links ? written(state, markup`${rollsIn(token.content, parts)}`) : token;
    });
  }
});

export const noteHtml = (text: string, link: LinkWriter, parts: NoteParts = {}): Markup =>
  new Markup(markdown.render(text, { link, ...parts }));

/** For a file that carries its own pictures. */
export const withPictures = (dataOf: (name: string) => string | undefined): NoteParts => ({
  picture(name, words) {
    const data = dataOf(name);
    return data ? markup`<img class="picture" src="${data}" alt="${words}">` : undefined;
  },
});
