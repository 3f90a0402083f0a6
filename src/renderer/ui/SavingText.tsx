import { useEffect, useEffectEvent, useRef, useState, type ComponentType } from 'react';

/** With the time that a save takes, a crash loses under two seconds of typing. */
const SAVE_EVERY_MS = 1200;

/**
 * Calls `save` soon after `text` changes, however steadily the GM types, and as the field or the window goes.
 * It is told when the GM has moved on from the field, which a closing window does not show.
 */
export function useSteadySave(text: unknown, save: (left: boolean) => void): void {
  const saveNow = useEffectEvent(save);
  const timer = useRef<number>(undefined);
  useEffect(() => {
    timer.current ??= window.setTimeout(() => {
      timer.current = undefined;
      saveNow(false);
    }, SAVE_EVERY_MS);
  }, [text]);
  useEffect(() => {
    const flush = (left: boolean) => {
      clearTimeout(timer.current);
      timer.current = undefined;
      saveNow(left);
    };
    const unload = () => flush(false);
    addEventListener('beforeunload', unload);
    return () => {
      removeEventListener('beforeunload', unload);
      flush(true);
    };
  }, []);
}

export interface SavingTextProps {
  value: string;
  /**
   * Resolves to whether the text was taken. With `continues`, the field has not been left since the last call.
   * With `unfinished`, the GM is still in it.
   */
  onSave(text: string, continues: boolean, unfinished: boolean): Promise<boolean>;
  /**
   * Given if `onSave` may hold unfinished text back, and true while it does.
   * Leaving the field then saves its text even if it has not changed.
   */
  waiting?: boolean;
  /** Whether text is worth storing before the field is left. */
  isWhole?(text: string): boolean;
  multiline?: boolean;
  /** Takes the place of the plain field. */
  Editor?: ComponentType<EditorProps> | undefined;
  id?: string;
  autoFocus?: boolean;
  /** Called once the text is stored and the field is left. */
  onLeave?(): void;
  onFocus?(): void;
  className?: string;
  placeholder?: string | undefined;
  title?: string;
  'aria-label': string;
  'aria-invalid'?: boolean;
}

type Passed =
  'value' | 'id' | 'autoFocus' | 'onFocus' | 'className' | 'placeholder' | 'title' | 'aria-label' | 'aria-invalid';

export interface EditorProps extends Pick<SavingTextProps, Passed> {
  onChange(text: string): void;
  /** With `unfinished`, it is the window that has lost the focus. */
  onBlur(unfinished: boolean): void;
}

/** An emptied field is usually about to be filled, and storing that would delete what it names. */
const isNotBlank = (text: string) => text.trim() !== '';

/** A field with no Save button: it stores its text as it is typed, and on leaving. */
export function SavingText({
  value,
  onSave,
  isWhole = isNotBlank,
  onLeave,
  multiline,
  Editor,
  waiting,
  ...rest
}: SavingTextProps) {
  const [draft, setDraft] = useState<string | null>(null);
  const last = useRef<{ text: string; unfinished: boolean; stored: Promise<boolean> }>(null);
  function save(unfinished: boolean): Promise<boolean> {
    const text = draft ?? value;
    const changed = draft !== null && draft !== (last.current?.text ?? value);
    const finishes = !unfinished && waiting !== undefined && (last.current ? last.current.unfinished : waiting);
    if (changed || finishes)
      last.current = { text, unfinished, stored: onSave(text, last.current !== null, unfinished) };
    return last.current?.stored ?? Promise.resolve(true);
  }
  useSteadySave(draft, (left) => draft !== null && isWhole(draft) && void save(!left));

  async function leave(unfinished: boolean): Promise<void> {
    const stored = await save(unfinished);
    last.current = null;
    setDraft((latest) => (latest === draft ? null : latest));
    // The GM may have gone to another window for a picture or an address.
    if (stored && !unfinished) onLeave?.();
  }

  if (Editor)
    return (
      <Editor {...rest} value={draft ?? value} onChange={setDraft} onBlur={(unfinished) => void leave(unfinished)} />
    );
  const Element = multiline ? 'textarea' : 'input';
  return (
    <Element
      {...rest}
      value={draft ?? value}
      onChange={({ target }) => setDraft(target.value)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && !multiline && currentTarget.blur()}
      // A field keeps the focus while the GM looks at another window.
      onBlur={({ target }) => void leave(document.activeElement === target)}
    />
  );
}
