// Rumours: each is told in one settlement, and points at a real hex.
import type { Hex } from '../hex/geometry';
import { labelOf } from '../hex/grid';
import { placeAt } from '../world/land';
import { NEAR_DAYS, type Stocker } from './stocker';

export const LEAD_DAYS = 2;

/** Places where there is something to do, and not just something to see. */
export const LEAD_TABLES = ['lair', 'ruin', 'cave', 'mine'];
const ADVENTURES = [...LEAD_TABLES, 'tower', 'castle'];

export type RumourKind = 'lead' | 'true' | 'false';

export function writeRumour(stocker: Stocker, teller: Hex, subject: Hex, kind: RumourKind, id?: string): string {
  const { draft } = stocker;
  const stocked = stocker.stockedAt(subject)!;
  const { name } = placeAt(draft, subject);
  const { title, who, rumour } = stocked.facts;
  const link = stocker.link(subject);
  const place = name ? `${link} (${labelOf(draft.grid, subject)})` : `hex ${link}`;
  const truth = kind !== 'false' && who ? `, home to ${who}` : '';
  const given = {
    town: stocker.isHidden(teller) ? 'the settlement' : stocker.link(teller),
    way: stocker.way(teller, subject),
    subject: { text: place + truth, hidden: true },
    said: rumour,
  };
  const table = kind === 'false' ? 'false rumour' : 'rumour';
  return stocker.write(subject, given, (writer) => {
    writer.open(table);
    const page = {
      kind: 'rumour' as const,
      title: kind === 'false' ? writer.title : title!,
      playerNotes: writer.field('see'),
      notes: writer.field('gm'),
      marks: { map: draft.map, hex: subject },
    };
    const facts = { kind, subject: stocked.id, teller: stocker.stockedAt(teller)?.id ?? '' };
    // A lie stays false whatever its hex becomes.
    const of = kind === 'false' ? undefined : stocked.id;
    return stocker.putPage(page, { id, table, cards: kind === 'false' ? writer.cards : [], of, facts });
  });
}

/** What a rumour of this kind could be about that none is about yet, nearest first. */
export function subjectsFor(stocker: Stocker, teller: Hex, kind: RumourKind, most: number): Hex[] {
  const taken = new Set(stocker.pages().map(({ page }) => page.stocked?.facts.subject));
  const free = stocker.stockedHexes().filter((hex) => {
    const { id, table, facts } = stocker.stockedAt(hex)!;
    if (taken.has(id) || stocker.isSecret(hex)) return false;
    return kind === 'false' ? table === 'landmark' : facts.rumour && (kind === 'true' || LEAD_TABLES.includes(table));
  });
  // A site is worth a longer walk than a landmark.
  const isSite = (hex: Hex) => ADVENTURES.includes(stocker.stockedAt(hex)!.table);
  const near = stocker.nearest(teller, free);
  const isClose = (hex: Hex) => {
    const days = stocker.days(teller, hex);
    return kind === 'lead' ? days <= LEAD_DAYS : days <= NEAR_DAYS || days === Infinity;
  };
  return [...near.filter(isSite), ...near.filter((hex) => !isSite(hex))].values().filter(isClose).take(most).toArray();
}

/** Settlements take turns, so that each has a share of what there is to tell. */
export function spreadRumours(stocker: Stocker, tellers: Hex[]): void {
  for (const round of [0, 1, 2])
    for (const teller of tellers) {
      const isVillage = placeAt(stocker.draft, teller).sites.includes('village');
      const kind = round < 2 ? 'true' : 'false';
      if (isVillage && round === 1 && stocker.random.share() < 0.5) continue;
      if (isVillage && round === 2 && stocker.random.share() < 0.35) continue;
      const subjects = subjectsFor(stocker, teller, kind, kind === 'true' ? 1 : 6);
      if (subjects.length) writeRumour(stocker, teller, stocker.random.pick(subjects), kind);
    }
}
