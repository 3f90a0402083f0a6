import { memo } from 'react';
import { labelOf } from '../../../core/hex/grid';
import type { Campaign } from '../../../core/store/campaign';
import type { StockCommand } from '../../../core/stocking/stock';
import { entriesOf } from '../../../core/tables/tables';
import { LinkIndex, byColumn, type Notes } from '../../../core/world/key/links';
import { terrainAt } from '../../../core/world/land';
import { PAGE_WORDS, inBookOrder } from '../../../core/world/pages';
import { Markdown } from '../../ui/Markdown';

/** What a stocking would write, in the order of a book. `after` is the campaign as it would then be. */
export const StockPreview = memo(function StockPreview({ command, after }: { command: StockCommand; after: Campaign }) {
  const { grid } = after;
  const index = LinkIndex.of(after);
  const linkTo = (target: string) => {
    const hex = index.find(grid, target);
    const id = hex ? labelOf(grid, hex) : index.findPage(grid, target);
    const anchor = `stocked-${hex ? 'hex' : 'page'}-${id}`;
    return id ? () => document.getElementById(anchor)?.scrollIntoView() : undefined;
  };
  const entry = (id: string, title: string, kind: string, { playerNotes, notes }: Notes) => (
    <article key={id} id={`stocked-${id}`}>
      <h3>
        {title} <small>{kind}</small>
      </h3>
      <blockquote>
        <Markdown text={playerNotes} linkTo={linkTo} />
      </blockquote>
      <Markdown text={notes} linkTo={linkTo} />
    </article>
  );
  const pages = command.pages
    .toSorted((a, b) => inBookOrder(a.page, b.page))
    .map(({ id, page }) => ({ page, element: entry(`page-${id}`, page.title, PAGE_WORDS[page.kind].one, page) }));
  const pagesThat = (lead: boolean) =>
    pages.flatMap(({ page, element }) => ((page.kind === 'introduction') === lead ? element : []));
  return (
    <section className="stock-preview" aria-label="Preview" tabIndex={0}>
      {pagesThat(true)}
      {command.places
        .toSorted((a, b) => byColumn(a.hex, b.hex))
        .map(({ hex, place }) => {
          const label = labelOf(grid, hex);
          return entry(`hex-${label}`, `${label} ${place.name}`, terrainAt(after, hex).name, place);
        })}
      {pagesThat(false)}
      {command.encounters?.tables.map((table) => (
        <article key={table.name}>
          <h3>
            {table.name} <small>Encounters</small>
          </h3>
          <ol>
            {entriesOf(table).map(({ from, text }) => (
              <li key={from} value={from}>
                {text}
              </li>
            ))}
          </ol>
        </article>
      ))}
    </section>
  );
});
