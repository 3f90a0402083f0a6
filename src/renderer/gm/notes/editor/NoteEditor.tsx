import { acceptCompletion, autocompletion } from '@codemirror/autocomplete';
import { history, historyKeymap, redo, standardKeymap, undo } from '@codemirror/commands';
import { Compartment, EditorState, Prec } from '@codemirror/state';
import { EditorView, keymap, tooltips } from '@codemirror/view';
import { ImagePlus } from 'lucide-react';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import { flushSync } from 'react-dom';
import type { EditorProps } from '../../../ui/SavingText';
import { MENU_HISTORY } from '../../actions/focus';
import { completeLinks } from './completion';
import { markdown } from './markdown';
import { insertPictures, pictures } from './pictures';
import { correctSpelling, spelling } from './spelling';
import { adoptEditorStyles } from './styles';

const described = new Compartment();

const COMMON = [
  history(),
  // The browser's own undo knows nothing of the editor's. The keys and the menu bar reach that directly.
  Prec.high(EditorView.domEventHandlers({ beforeinput: ({ inputType }) => inputType.startsWith('history') })),
  autocompletion({
    override: [completeLinks, correctSpelling],
    icons: false,
    maxRenderedOptions: 40,
    interactionDelay: 0,
    activateOnTypingDelay: 0,
  }),
  markdown,
  pictures,
  spelling,
  keymap.of([
    { key: 'Tab', run: acceptCompletion },
    { key: 'Mod-Shift-z', run: redo },
    ...historyKeymap,
    ...standardKeymap,
  ]),
  EditorView.lineWrapping,
];

interface Props extends EditorProps {
  /** Takes Enter, which leaves Shift+Enter for a new line. */
  onEnter?(): void;
}

/** A note as it is written. */
export function NoteEditor(props: Props) {
  const { value, id, className = '', placeholder, title, 'aria-label': label, 'aria-invalid': invalid } = props;
  const frame = useRef<HTMLDivElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const editor = useRef<EditorView>(null);

  // At once, so that a field that is left in the same moment saves its last letter.
  const changed = useEffectEvent((text: string) => flushSync(() => props.onChange(text)));
  const entered = useEffectEvent(() => (props.onEnter?.(), props.onEnter !== undefined));
  const description = useEffectEvent(() =>
    EditorView.contentAttributes.of({
      'aria-label': label,
      ...(id && { id }),
      ...(invalid && { 'aria-invalid': 'true' }),
      ...(placeholder && { 'aria-placeholder': placeholder }),
    }),
  );
  const freshState = useEffectEvent(() =>
    EditorState.create({
      doc: value,
      extensions: [
        keymap.of([{ key: 'Enter', run: () => entered() }]),
        COMMON,
        described.of(description()),
        // Outside any panel that would clip the list.
        tooltips({ parent: frame.current!.closest('dialog') ?? document.getElementById('floating')! }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    }),
  );
  const takeFocus = useEffectEvent((view: EditorView) => {
    if (!props.autoFocus) return;
    view.dispatch({ selection: { anchor: view.state.doc.length } });
    view.focus();
  });

  useLayoutEffect(() => {
    adoptEditorStyles();
    const view = (editor.current = new EditorView({ state: freshState() }));
    frame.current!.prepend(view.dom);
    view.contentDOM.addEventListener(MENU_HISTORY, (event) =>
      ((event as CustomEvent).detail === 'undo' ? undo : redo)(view),
    );
    takeFocus(view);
    return () => view.destroy();
  }, []);
  // Text that changed elsewhere starts a new history, so that the editor's undo cannot write over it.
  useLayoutEffect(() => {
    const view = editor.current!;
    if (!view.state.doc.eq(view.state.toText(value))) view.setState(freshState());
  }, [value]);
  useEffect(
    () => editor.current!.dispatch({ effects: described.reconfigure(description()) }),
    [id, label, invalid, placeholder],
  );

  return (
    <div
      ref={frame}
      className={`note-editor ${className}`}
      title={title}
      onFocus={props.onFocus}
      onBlur={({ currentTarget, relatedTarget }) =>
        currentTarget.contains(relatedTarget) || props.onBlur(currentTarget.contains(document.activeElement))
      }
    >
      <button
        type="button"
        className="quiet"
        title="Add a picture. You can also paste or drop one."
        aria-label="Add a picture"
        onMouseDown={(event) => event.preventDefault()}
        onClick={() => (editor.current!.focus(), chooser.current!.click())}
      >
        <ImagePlus />
      </button>
      <input
        ref={chooser}
        hidden
        multiple
        type="file"
        accept="image/*"
        onChange={({ target }) => {
          void insertPictures(editor.current!, [...target.files!]);
          target.value = '';
        }}
      />
    </div>
  );
}
