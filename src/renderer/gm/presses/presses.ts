// Every Enter and click in the window passes the guard first, so that no form or button needs one of its own.
import { PressGuard } from './press-guard';

export const OVERLAYS = 'dialog, [role=dialog], [role=menu]';

const DOUBLE_CLICK_SLOP = 4;

export const pressGuard = new PressGuard((settling) =>
  document.documentElement.toggleAttribute('data-settling', settling),
);

const buttonOf = ({ target }: Event) => (target as Element).closest('button, [role=menuitem], [role=option]');

function stop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function admit(event: Event, byKey: boolean, repeat: boolean): boolean {
  const button = buttonOf(event);
  const admitted = pressGuard.admits({ button, label: button?.textContent ?? '', byKey, repeat });
  if (!admitted) stop(event);
  return admitted;
}

function onKey(event: KeyboardEvent): void {
  const presses = event.key === 'Enter' || (event.key === ' ' && buttonOf(event) !== null);
  if (!presses || event.isComposing) return pressGuard.moveOn();
  // Enter may be a new line here. It still counts, as it may also leave the field.
  const hasLines = (event.target as Element).matches('textarea, [contenteditable]');
  if (hasLines) pressGuard.forget();
  admit(event, true, event.repeat && !hasLines);
}

/** A button pressed with the mouse gives up the focus, so that Enter still takes the usual answer. */
function releaseFocus({ detail }: MouseEvent): void {
  const focused = document.activeElement as HTMLElement | null;
  if (detail && focused?.matches('button, summary') && !focused.closest(OVERLAYS)) focused.blur();
}

export function guardPresses(): void {
  let clicked = { x: 0, y: 0 };
  function onClick(event: MouseEvent): void {
    // A click with no count comes from a key, which has been judged already.
    if (!event.detail) return;
    clicked = { x: event.x, y: event.y };
    if (!admit(event, false, event.detail > 1)) releaseFocus(event);
  }
  function onPointerDown(event: PointerEvent): void {
    // The map acts on the press, which has no count. A dialog that has just closed leaves it under the pointer.
    const again =
      pressGuard.buttonJustClicked && Math.hypot(event.x - clicked.x, event.y - clicked.y) <= DOUBLE_CLICK_SLOP;
    if (!(event.target as Element).closest('.map')) return;
    if (again) stop(event);
    else pressGuard.moveOn();
  }
  addEventListener('keydown', onKey, true);
  addEventListener('input', () => pressGuard.forget(), true);
  addEventListener('pointerdown', onPointerDown, true);
  addEventListener('click', onClick, true);
  addEventListener('click', releaseFocus);
}
