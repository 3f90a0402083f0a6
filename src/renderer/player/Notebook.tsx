import { useCallback, useMemo, useState } from 'react';
import { centreOf, sameHex } from '../../core/hex/geometry';
import { LinkIndex } from '../../core/world/key/links';
import { PAGE_WORDS, notebookOf, titleOf } from '../../core/world/pages';
import { bringIntoView } from '../map/viewport';
import { Markdown } from '../ui/Markdown';
import { usePlayer } from './store';

/** The pages that the players have been told. A click on a rumour's mark opens the rumour. */
export function Notebook() {
  const map = usePlayer((state) => state.map);
  const chosen = usePlayer((state) => state.chosen);
  // By title, since the players' pages are numbered afresh whenever one is added.
  const [opened, open] = useState<string | null>(null);
  const pages = useMemo(() => notebookOf(map), [map]);
  const index = useMemo(
    () => pages.some(({ page }) => page.playerNotes.includes('[[')) && LinkIndex.of(map),
    [map, pages],
  );
  const linkTo = useCallback(
    (target: string) => {
      if (!index) return undefined;
      const [hex, id] = [index.find(map.grid, target), index.findPage(map.grid, target)];
      if (id) return () => open(titleOf(map.get('page', id)!));
      return (
        hex &&
        (() => {
          usePlayer.setState({ chosen: hex });
          bringIntoView(centreOf(map.grid, hex));
        })
      );
    },
    [index, map],
  );
  return [...Map.groupBy(pages, ({ page }) => page.kind)].map(([kind, own]) => (
    <section key={kind} className="known-pages" aria-label={PAGE_WORDS[kind].many}>
      <h2>{PAGE_WORDS[kind].many}</h2>
      {own.map(({ id, page }) => {
        const title = titleOf(page);
        const isOpen = title === opened || Boolean(chosen && page.marks && sameHex(chosen, page.marks.hex));
        const toggle = () => {
          open(isOpen ? null : title);
          usePlayer.setState({ chosen: null });
          if (!isOpen && page.marks) bringIntoView(centreOf(map.grid, page.marks.hex));
        };
        return (
          <div key={id} ref={(page) => void (isOpen && page?.scrollIntoView({ block: 'nearest' }))}>
            <button type="button" aria-expanded={isOpen} onClick={toggle}>
              {title}
            </button>
            {isOpen && <Markdown text={page.playerNotes} linkTo={linkTo} />}
          </div>
        );
      })}
    </section>
  ));
}
