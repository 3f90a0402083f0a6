import { useEffect, useRef, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { useBookWidth } from './state';

/** In pixels. The stylesheet also leaves some of the map in view. */
const WIDTHS = { least: 300, most: 900, step: 40 };

const setWidth = (width: number) =>
  useBookWidth.setState({ width: Math.round(Math.min(WIDTHS.most, Math.max(WIDTHS.least, width))) });

/** The book's left edge, which is dragged, or moved by the arrows, to make it wider. */
export function BookEdge() {
  const edge = useRef<HTMLDivElement>(null);
  const [width, measured] = useState(0);
  useEffect(() => {
    const book = edge.current!.parentElement!;
    const observer = new ResizeObserver(() => measured(book.offsetWidth));
    observer.observe(book);
    return () => observer.disconnect();
  }, []);
  function onPointerMove({ currentTarget, pointerId, clientX }: PointerEvent): void {
    if (currentTarget.hasPointerCapture(pointerId))
      setWidth(currentTarget.parentElement!.getBoundingClientRect().right - clientX);
  }
  function onKeyDown(event: KeyboardEvent): void {
    const way = { ArrowLeft: 1, ArrowRight: -1 }[event.key];
    if (!way) return;
    event.preventDefault();
    setWidth(width + way * WIDTHS.step);
  }
  return (
    <div
      ref={edge}
      className="book-edge"
      role="separator"
      tabIndex={0}
      aria-label="Width of the key"
      aria-orientation="vertical"
      aria-valuemin={WIDTHS.least}
      aria-valuemax={WIDTHS.most}
      aria-valuenow={width}
      onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
      onPointerMove={onPointerMove}
      onDoubleClick={() => useBookWidth.setState({ width: null })}
      onKeyDown={onKeyDown}
    />
  );
}
