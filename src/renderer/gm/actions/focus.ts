import type { Focus } from './key-bindings';

export function focusOf(element: Element | null): Focus {
  if (element?.matches('select, input:is([type=range], [type=radio], [type=color], [type=file])')) return 'control';
  return element?.matches('textarea, [contenteditable], input:not([type=checkbox])') ? 'text' : 'page';
}

/** Every text field has, but the one for table dice. */
export const hasOwnUndo = (element: Element | null): boolean =>
  focusOf(element) === 'text' && !element?.matches('[data-die]');

/** Tells the note editor of Undo or Redo in the menu bar, which reach a plain field by themselves. */
export const MENU_HISTORY = 'menu-history';
