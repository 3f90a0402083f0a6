// A map's pages, its legend and perhaps its key, as HTML to be printed.
import { Refusal } from '../../core/base/refusal';
import { counted, numeral } from '../../core/base/words';
import { contains } from '../../core/hex/extent';
import { SQRT3, centreOf, type Hex } from '../../core/hex/geometry';
import type { MapEdition } from '../../core/players/map-edition';
import { PAGE_WORDS } from '../../core/world/pages';
import type { MapStyle } from '../../core/world/pictures';
import { CREDITS } from '../../drawing/svg/fonts';
import { Markup, markup } from '../../drawing/svg/markup';
import { htmlPage } from '../common/html-page';
import { noteHtml, withPictures } from '../common/markdown';
import {
  anchorOf,
  byKind,
  entriesOf,
  type AnyEntry,
  type Entries,
  type Entry,
  type PageEntry,
} from '../common/key-entries';
import { legendOf } from '../../drawing/svg/legend';
import { PAGE, pageCount, requirePagesFit, type Paging } from './paging';
import styles from './pages.css?raw';

const MOST_ENTRIES = 10_000;

/** The name under which the picture of a page is asked for. */
export const pictureName = (page: number): string => `page-${page}.jpg`;

const pagesOf = (paging: Paging) => Array.from({ length: pageCount(paging) }, (_, page) => page);

function mapPage({ map, title, subtitle }: MapEdition, paging: Paging, entries: Entry[], page: number): Markup {
  const { scale, across, down } = paging;
  const box = paging.boxOn(page);
  const links = entries.map((entry) => {
    const { x, y } = centreOf(map.grid, entry.hex);
    const place = markup`left:${(x - box.left - 0.6) * scale}mm;top:${(y - box.top - 0.6) * scale}mm;width:${1.2 * scale}mm;height:${1.2 * scale}mm`;
    return (
      contains(box, { x, y }) && markup`<a href="#${anchorOf(entry)}" aria-label="${entry.title}" style="${place}"></a>`
    );
  });
  const size = markup`width:${(box.right - box.left) * scale}mm;height:${(box.bottom - box.top) * scale}mm`;
  const where =
    across * down > 1 &&
    `Sheet ${page + 1} of ${across * down}: row ${Math.floor(page / across) + 1}, column ${(page % across) + 1}`;
  return markup`<section class="map-page ${!where && 'alone'}" id="map_${page}"><div style="${size}"><img src="${pictureName(page)}" alt="Map">${links}</div>
<footer><span><b>${title}</b> · ${subtitle}</span><span>${where}</span></footer></section>\n`;
}

function legendPage({ map, title, subtitle }: MapEdition, paging: Paging, style: MapStyle): Markup {
  const joins = pageCount(paging) > 1 && [
    markup`<h3>How the sheets join</h3><p>Each overlaps the next by ${PAGE.overlap} mm.</p>`,
    markup`<nav style="grid-template-columns:repeat(${paging.across},minmax(0,9mm))">${pagesOf(paging).map((page) => markup`<a href="#map_${page}">${page + 1}</a>`)}</nav>`,
  ];
  return markup`<section class="legend"><h1>${title}</h1><p>${subtitle}</p>
<p>A hex is ${counted(map.grid.hexMiles, 'mile')} across, and ${numeral(paging.scale * SQRT3)} mm on the page when printed at 100%.</p>
<h2>Legend</h2>${legendOf(map, style)}${joins}<small>Drawn with Coldtrail. ${CREDITS}</small></section>\n`;
}

function keyPages({ map, audience }: MapEdition, paging: Paging, { entries, pages, entryFor }: Entries): Markup {
  const linkTo = (entry: AnyEntry, text: string) => markup`<a href="#${anchorOf(entry)}">${text}</a>`;
  const prose = (text: string) =>
    noteHtml(
      text,
      (target, shown) => (entryFor(target) ? linkTo(entryFor(target)!, shown) : markup`${shown}`),
      withPictures((name) => map.get('picture', name)?.data),
    );
  const boxes = pagesOf(paging).map(paging.boxOn);
  const onMap = (hex: Hex, label: string) =>
    markup`<a href="#map_${boxes.findIndex((box) => contains(box, centreOf(map.grid, hex)))}">${label}</a>`;
  function article(entry: AnyEntry, heading: Markup, facts: Markup | false): Markup {
    const { playerNotes, notes, linkedFrom } = entry;
    const from = [...linkedFrom].map((other, index) => [index > 0 && ', ', linkTo(other, other.title)]);
    return markup`<article id="${anchorOf(entry)}"><h3>${heading}</h3>
${facts && markup`<p class="facts">${facts}</p>`}${playerNotes && markup`<div class="${notes && 'told'}">${prose(playerNotes)}</div>`}${prose(notes)}
${from.length > 0 && markup`<p class="facts">See also ${from}</p>`}</article>\n`;
  }
  function pageArticle(page: PageEntry): Markup {
    const { marks } = page;
    const where = marks && (marks.entry ? linkTo(marks.entry, marks.entry.title) : onMap(marks.hex, marks.label));
    const known = audience === 'gm' && page.revealed && 'Known to the players';
    const facts = markup`${where && markup`Points at ${where}${known && ' · '}`}${known}`;
    return article(page, markup`${page.title}`, Boolean(where || known) && facts);
  }
  const places = entries.map((entry) =>
    article(entry, markup`${onMap(entry.hex, entry.label)} ${entry.name}`, markup`${entry.facts.join(' · ')}`),
  );
  const parts = byKind(pages).map(([kind, own]) => markup`<h2>${PAGE_WORDS[kind].many}</h2>${own.map(pageArticle)}`);
  const introduction = pages[0]?.kind === 'introduction' && parts.shift();
  return markup`<section class="key">${introduction}<h2>The key</h2>${entries.length ? places : markup`<p>No hex is keyed.</p>`}${parts}</section>`;
}

export function writePages(edition: MapEdition, paging: Paging, style: MapStyle, withKey: boolean): string {
  requirePagesFit(paging);
  if (withKey && edition.map.keys('place').length + edition.map.keys('page').length > MOST_ENTRIES)
    throw new Refusal(
      'limit',
      `A gazetteer holds at most ${MOST_ENTRIES} keyed hexes and pages. Export a part of the map.`,
    );
  const key = withKey ? entriesOf(edition.map) : undefined;
  const mapPages = pagesOf(paging).map((page) => mapPage(edition, paging, key?.entries ?? [], page));
  const legend = legendPage(edition, paging, style);
  const { width, height } = paging;
  const sizes = markup`@page{size:${width}mm ${height}mm}:root{--height:${height}mm;--margin:${PAGE.margin}mm;--footer:${PAGE.footer}mm}`;
  return htmlPage(
    `${edition.title} · ${edition.subtitle}`,
    markup`${new Markup(styles)}${sizes}`,
    key ? markup`${legend}${mapPages}${keyPages(edition, paging, key)}` : markup`${mapPages}${legend}`,
  );
}
