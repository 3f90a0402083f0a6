import { vesselsOn } from '../engine/vessels';
import type { Hex } from '../hex/geometry';
import { paragraphs } from './places';
import type { Stocker } from './stocker';

/** The first page of the notebook: how to begin, with the leads and the factions. */
export function writeIntroduction(stocker: Stocker, start: Hex, id?: string): void {
  const listed = (title: string, ids: string[]) =>
    ids.length > 0 && `**${title}:** ${ids.map((each) => stocker.pageLink(each)).join(', ')}.`;
  const pages = stocker.pages();
  const leads = pages.flatMap(({ id, page }) => (page.stocked?.facts.kind === 'lead' ? id : []));
  const factions = pages.flatMap(({ id, page }) => (page.kind === 'faction' ? id : []));
  const boats = vesselsOn(stocker.draft).flatMap(({ name, at, party }) =>
    name && !party ? `the *${name}*, at ${stocker.link(at)}` : [],
  );
  stocker.write(start, { town: stocker.isHidden(start) ? 'the settlement' : stocker.link(start) }, (writer) => {
    const playerNotes = writer.open('introduction').field('see');
    const notes = paragraphs(
      writer.field('gm'),
      listed('Leads within two days', leads),
      listed('Factions', factions),
      boats.length > 0 && `**Passage** can be had on ${boats.join('; and ')}.`,
    );
    const facts = { start: stocker.stockedAt(start)?.id ?? '' };
    const page = { kind: 'introduction' as const, title: writer.title, playerNotes, notes };
    stocker.putPage(page, { id, table: 'introduction', cards: writer.cards, facts });
  });
}
