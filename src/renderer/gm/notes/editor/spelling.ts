import { closeCompletion, startCompletion, type CompletionSource } from '@codemirror/autocomplete';
import { StateEffect, StateField, type EditorState } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet, type ViewUpdate } from '@codemirror/view';
import { learn, suggestionsFor, wrongAmong } from '../spelling/speller';
import { misspelt, wordsToCheck, type Word } from '../spelling/words';

const PAUSE_MS = 600;
const MOST_SUGGESTIONS = 6;

const checked = StateEffect.define<Word[]>();

const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { changes, effects }) {
    const words = effects.find((effect) => effect.is(checked))?.value as Word[] | undefined;
    if (!words) return old.update({ filter: (from, to) => !changes.touchesRange(from, to) }).map(changes);
    return Decoration.set(
      words.map(({ word, from, to }) => Decoration.mark({ class: 'misspelt', word }).range(from, to)),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

async function check(view: EditorView): Promise<void> {
  const { doc } = view.state;
  const words = wordsToCheck(doc.toString());
  const wrong = await wrongAmong(words.map(({ word }) => word));
  if (view.state.doc === doc) view.dispatch({ effects: checked.of(misspelt(words, (word) => wrong.has(word))) });
}

/** Nothing is loaded until the GM writes. */
const checker = ViewPlugin.define((view) => {
  let timer: number | undefined;
  return {
    update({ docChanged, focusChanged }: ViewUpdate) {
      if (!docChanged && !focusChanged) return;
      clearTimeout(timer);
      if (view.hasFocus) timer = window.setTimeout(() => void check(view), PAUSE_MS);
    },
    destroy: () => clearTimeout(timer),
  };
});

function markAt(state: EditorState, at: number): Word | undefined {
  let found: Word | undefined;
  state.field(marks).between(at, at, (from, to, { spec }) => void (found = { word: spec.word, from, to }));
  return found;
}

export const correctSpelling: CompletionSource = async ({ state, pos, explicit }) => {
  const marked = explicit && markAt(state, pos);
  if (!marked) return null;
  const { word, from, to } = marked;
  const suggestions = (await suggestionsFor(word)).slice(0, MOST_SUGGESTIONS).map((label) => ({ label }));
  function apply(view: EditorView) {
    learn(word);
    closeCompletion(view);
    void check(view);
  }
  return { from, to, filter: false, options: [...suggestions, { label: `Learn “${word}”`, apply }] };
};

export const spelling = [
  marks,
  checker,
  EditorView.domEventHandlers({
    contextmenu(event, view) {
      const marked =
        (event.target as Element).closest('.misspelt') && markAt(view.state, view.posAtCoords(event, false));
      if (!marked) return false;
      view.dispatch({ selection: { anchor: marked.to } });
      return startCompletion(view);
    },
  }),
];
