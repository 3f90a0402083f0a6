// Markdown as it is typed: its light styling, and the keys that write it.
import { Language, defineLanguageFacet, syntaxHighlighting } from '@codemirror/language';
import { EditorSelection, type StateCommand } from '@codemirror/state';
import { Decoration, MatchDecorator, ViewPlugin, keymap, type ViewUpdate } from '@codemirror/view';
import { tagHighlighter, tags } from '@lezer/highlight';
import { GFM, parser } from '@lezer/markdown';
import { LINK } from '../../../../core/world/key/links';

// Not CodeMirror's own Markdown package, which brings parsers for HTML, CSS and JavaScript.
const language = new Language(defineLanguageFacet(), parser.configure([GFM, { remove: ['HTMLBlock', 'HTMLTag'] }]));

const classes = tagHighlighter([
  { tag: tags.heading, class: 'md-heading' },
  { tag: tags.strong, class: 'md-strong' },
  { tag: tags.emphasis, class: 'md-emphasis' },
  { tag: tags.strikethrough, class: 'md-struck' },
  { tag: tags.monospace, class: 'md-code' },
  { tag: tags.url, class: 'md-link' },
  { tag: [tags.processingInstruction, tags.atom, tags.contentSeparator], class: 'md-sign' },
]);

/** Keeps a decorator's marks up to date. */
export const decorating = (decorator: MatchDecorator) =>
  ViewPlugin.define(
    (view) => ({
      marks: decorator.createDeco(view),
      update(update: ViewUpdate) {
        this.marks = decorator.updateDeco(update, this.marks);
      },
    }),
    { decorations: ({ marks }) => marks },
  );

const links = decorating(
  new MatchDecorator({ regexp: new RegExp(LINK), decoration: Decoration.mark({ class: 'md-link' }) }),
);

/** Puts signs around the selection, or takes them away. */
export const toggleSigns =
  (signs: string): StateCommand =>
  ({ state, dispatch }) => {
    const size = signs.length;
    const changed = state.changeByRange(({ from, to }) => {
      const has = state.sliceDoc(Math.max(0, from - size), from) === signs && state.sliceDoc(to, to + size) === signs;
      const shift = has ? -size : size;
      return {
        changes: has
          ? [
              { from: from - size, to: from },
              { from: to, to: to + size },
            ]
          : [from, to].map((at) => ({ from: at, insert: signs })),
        range: EditorSelection.range(from + shift, to + shift),
      };
    });
    dispatch(state.update(changed, { userEvent: 'input' }));
    return true;
  };

const ITEM = /^(\s*)(?:([-*+])|(\d{1,8})([.)])) (\[[ xX]\] )?/;

/** A new line in a list starts its next item, and one in an empty item ends the list. */
export const continueList: StateCommand = ({ state, dispatch }) => {
  const { head, empty } = state.selection.main;
  const line = state.doc.lineAt(head);
  const [start, indent, bullet, number, stop, task] = ITEM.exec(line.text) ?? [];
  if (!start || !empty || head < line.from + start.length) return false;
  const next = `\n${indent}${bullet ?? `${Number(number) + 1}${stop}`} ${task ? '[ ] ' : ''}`;
  const ended = { changes: { from: line.from, to: line.to, insert: '\n' }, selection: { anchor: line.from + 1 } };
  dispatch(
    state.update(line.text === start ? ended : state.replaceSelection(next), {
      userEvent: 'input',
      scrollIntoView: true,
    }),
  );
  return true;
};

export const markdown = [
  language,
  syntaxHighlighting(classes),
  links,
  keymap.of([
    { key: 'Mod-b', run: toggleSigns('**') },
    { key: 'Mod-i', run: toggleSigns('_') },
    { key: 'Enter', run: continueList, shift: continueList },
  ]),
];
