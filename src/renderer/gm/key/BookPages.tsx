import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, type KeyboardEvent, type MouseEvent } from 'react';
import type { Row } from '../../../core/world/key/book';
import { BookRow } from './BookRow';
import { goTo } from './go-to';
import { useHighlights } from './highlights';
import { useBook } from './state';
import type { Found } from './use-book-rows';

/** In pixels, until a row has been measured. */
const HEIGHTS = { heading: 76, entry: 130, line: 26 };

/** Long enough for the list to measure an entry again. */
const SETTLE_MS = 100;

const CONTROLS = 'button, input, textarea, select, a, [contenteditable]';

const isField = (element: EventTarget | null) =>
  element instanceof Element &&
  element.closest('.entry') !== null &&
  element.matches('input:not([type=checkbox]), textarea, [contenteditable]');

function visit(row: Row): void {
  useBook.setState({ current: row.key });
  if ('hex' in row) goTo(row.hex, true);
}

/** The rows that are in view, in a list as long as the whole book. */
export function BookPages({ found: { rows, query }, onWriting }: { found: Found; onWriting(writing: boolean): void }) {
  const { contents, current, editing, wanted, query: asked } = useBook();
  const scroller = useRef<HTMLDivElement>(null);
  const indexes = useMemo(() => new Map(rows.map(({ key }, index) => [key, index])), [rows]);
  // These stay on the page when they are scrolled away, and so keep the focus.
  const [currentAt, editingAt] = [current, editing].map((key) => indexes.get(key ?? ''));
  // eslint-disable-next-line react-hooks/incompatible-library -- nothing from it is memoised
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]!.key, [rows]),
    estimateSize: (index) => HEIGHTS['count' in rows[index]! ? 'heading' : contents ? 'line' : 'entry'],
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), currentAt ?? [], editingAt ?? []].flat())].sort((a, b) => a - b),
      [currentAt, editingAt],
    ),
    overscan: 4,
    paddingEnd: 24,
  });
  useHighlights(scroller, query?.search ?? '');

  // When entries come, go or change places, the one that the GM is reading stays where it is on the screen.
  const anchor = useRef<{ key: string; start: number }>(undefined);
  useLayoutEffect(() => {
    const start = list.measurementsCache[indexes.get(anchor.current?.key ?? '') ?? -1]?.start;
    if (start !== undefined) scroller.current!.scrollTop += start - anchor.current!.start;
  }, [list, indexes]);
  useLayoutEffect(() => {
    const { startIndex = 0, endIndex = 0 } = list.range ?? {};
    const isInView = currentAt !== undefined && currentAt >= startIndex && currentAt <= endIndex;
    const item = list.measurementsCache[isInView ? currentAt : startIndex];
    anchor.current = item && { key: String(item.key), start: item.start };
  });

  const order = query && `${query.search} ${query.by} ${query.down}`;
  useEffect(() => list.scrollToOffset(0), [list, order]);

  useEffect(() => {
    if (!wanted || query !== asked) return;
    useBook.setState({ wanted: null });
    const index = indexes.get(wanted.key);
    if (index === undefined) return;
    // An entry that opens its section brings the heading with it.
    list.scrollToIndex(index && 'count' in rows[index - 1]! ? index - 1 : index, { align: 'start' });
    if (wanted.focus) focusOn(index);
  }, [list, wanted, indexes, rows, query, asked]);

  // An entry grows as its fields open.
  useEffect(() => {
    const entry = editing && scroller.current!.querySelector('[data-editing]');
    if (!entry) return;
    const timer = setTimeout(() => entry.scrollIntoView({ block: 'nearest' }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [editing]);

  function focusOn(index: number): void {
    scroller.current!.querySelector<HTMLElement>(`[data-index="${index}"]`)?.focus({ preventScroll: true });
  }

  function open(row: Row): void {
    visit(row);
    if (contents) useBook.setState({ contents: false, wanted: { key: row.key, focus: true } });
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    // Enter finishes a title, which would leave the focus nowhere.
    if (event.key === 'Enter' && (event.target as Element).matches('input.title')) {
      event.preventDefault();
      event.currentTarget.querySelector<HTMLElement>('textarea, [contenteditable]')?.focus();
    }
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) return;
    const row = rows[index]!;
    const isEntry = (each: Row) => !('count' in each);
    const moves: Record<string, () => number> = {
      ArrowDown: () => rows.findIndex((each, at) => at > index && isEntry(each)),
      ArrowUp: () => rows.findLastIndex((each, at) => at < index && isEntry(each)),
      Home: () => 1,
      End: () => rows.length - 1,
    };
    const next = moves[event.key]?.();
    if (next !== undefined && next >= 0) {
      visit(rows[next]!);
      useBook.setState({ wanted: { key: rows[next]!.key, focus: true } });
    } else if (event.key === 'Enter') {
      if (contents) open(row);
      else useBook.setState({ editing: row.key });
    } else if (event.key === '/') document.getElementById('key-search')!.focus();
    else if (next === undefined) return;
    event.preventDefault();
  }

  /** Escape leaves a field for its entry, so that the arrows work again. */
  function onEscape(event: KeyboardEvent, index: number): void {
    if (event.key !== 'Escape' || !event.currentTarget.contains(event.target as Node)) return;
    // A field may have used it to close its own list.
    if (event.target === event.currentTarget ? index !== editingAt : event.defaultPrevented && isField(event.target))
      return;
    event.preventDefault();
    focusOn(index);
    useBook.setState({ editing: null });
  }

  const onClick = ({ target }: MouseEvent, row: Row) =>
    !(target as Element).closest(CONTROLS) && getSelection()?.isCollapsed !== false && open(row);

  return (
    <div
      ref={scroller}
      className="book-pages"
      data-contents={contents || undefined}
      onFocus={({ target }) => onWriting(isField(target))}
      onBlur={({ relatedTarget }) => onWriting(isField(relatedTarget))}
    >
      <div style={{ height: list.getTotalSize() }}>
        {list.getVirtualItems().map(({ index, key, start }) => {
          const row = rows[index]!;
          const placed = { ref: list.measureElement, 'data-index': index, style: { top: start } };
          if ('count' in row)
            return (
              <div key={key} {...placed} className="book-heading">
                <BookRow row={row} contents={contents} />
              </div>
            );
          return (
            <article
              key={key}
              {...placed}
              className="entry"
              tabIndex={index === (currentAt ?? 1) ? 0 : -1}
              aria-current={index === currentAt || undefined}
              data-editing={index === editingAt || undefined}
              onFocus={() => row.key !== current && useBook.setState({ current: row.key })}
              onClick={(event) => onClick(event, row)}
              onKeyDown={(event) => [onEscape(event, index), onKeyDown(event, index)]}
            >
              <BookRow row={row} contents={contents} />
            </article>
          );
        })}
      </div>
    </div>
  );
}
