import { useEffect, useLayoutEffect, useRef, type ReactNode } from 'react';

interface Props {
  anchor: HTMLElement;
  label: string;
  /** It fills the window, so that the click which closes it cannot paint on the map. */
  covers: boolean;
  onClose(): void;
  children: ReactNode;
}

/** A small card beside a part of a note. It is the browser's own popover, which alone can lie over a modal dialog. */
export function Aside({ anchor, label, covers, onClose, children }: Props) {
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    card.current!.showPopover({ source: anchor });
    card.current!.focus({ preventScroll: true });
  }, [anchor]);
  // Wherever the focus has gone, Escape closes the card and does nothing else.
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      card.current!.hidePopover();
    };
    addEventListener('keydown', onKey, true);
    return () => removeEventListener('keydown', onKey, true);
  }, []);
  return (
    <div
      ref={card}
      popover="auto"
      role="dialog"
      aria-label={label}
      tabIndex={-1}
      className="popover note-aside"
      data-covers={covers || undefined}
      onToggle={({ newState }) => newState === 'closed' && onClose()}
      onClick={({ target, currentTarget }) =>
        covers && !(target as Element).closest('button') && currentTarget.hidePopover()
      }
      onDoubleClick={(event) => event.stopPropagation()}
    >
      {children}
    </div>
  );
}
