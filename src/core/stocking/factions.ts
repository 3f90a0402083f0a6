// Factions: each holds the places round its seat, and wants one that another holds.
import { clamp } from '../base/terms';
import { listOf } from '../base/words';
import { distance, hexKey, type Hex } from '../hex/geometry';
import { placeAt } from '../world/land';
import { newId } from '../world/records';
import { relinked } from '../world/stocked';
import { charactersIn, peopleFields, writePeople } from './people';
import { paragraphs } from './places';
import { isAmong, type Stocker } from './stocker';

/** Those that are best worth holding come first. */
const HOLDINGS = [['settlement', 'castle'], ['temple', 'bridge', 'tower', 'mine'], ['shrine'], ['ruin', 'landmark']];
const [FEWEST, MOST, MOST_HELD] = [3, 5, 4];

export const placesTiedTo = (stocker: Stocker, tie: 'holder' | 'wanter', id: string): Hex[] =>
  stocker.stockedHexes().filter((hex) => stocker.stockedAt(hex)!.facts[tie] === id);

/** False if it no longer has a seat, or a rival with something that it wants. */
export function writeFaction(stocker: Stocker, id: string, isLast = true): boolean {
  const { draft } = stocker;
  const held = placesTiedTo(stocker, 'holder', id);
  const [prize] = placesTiedTo(stocker, 'wanter', id);
  const seat = held.find((hex) => stocker.stockedAt(hex)!.id === draft.get('page', id)!.stocked!.facts.seat) ?? held[0];
  const rival = prize && stocker.stockedAt(prize)!.facts.holder;
  if (!seat || !rival || !draft.get('page', rival)) return false;
  const given = {
    seat: stocker.factAbout(seat, seat),
    prize: stocker.factAbout(prize, seat),
    rival: { text: `[[page ${rival}]]`, hidden: true },
  };
  const { title, see, gm, hold, meet, people, cards } = stocker.write(seat, given, (writer) => ({
    title: writer.open('faction', peopleFields(stocker, id)).field('name') || writer.title,
    see: writer.field('see'),
    gm: writer.field('gm'),
    hold: writer.phrase('hold'),
    meet: writer.field('meet'),
    people: charactersIn(writer),
    cards: writer.cards,
  }));
  const origin = { id, table: 'faction', cards, facts: { seat: stocker.stockedAt(seat)!.id, meet } };
  const put = (notes: string) => stocker.putPage({ kind: 'faction', title, playerNotes: see, notes }, origin);
  put('');
  const leaders = writePeople(stocker, seat, people, stocker.pageLink(id), id);
  put(
    paragraphs(
      `**Holds** ${listOf([seat, ...held.filter((hex) => hex !== seat)].map((hex) => stocker.link(hex)))}${hold && `, ${hold}`}.`,
      gm,
      leaders,
    ),
  );
  if (isLast) nameRivals(stocker, [id]);
  return true;
}

/** A rival may have had no name yet when it was written of. */
function nameRivals(stocker: Stocker, ids: string[]): void {
  for (const id of ids) {
    const page = stocker.draft.get('page', id)!;
    const notes = page.notes.replace(/\[\[page (\d+)\]\]/g, (link, other: string) =>
      stocker.draft.get('page', other) ? stocker.pageLink(other) : link,
    );
    stocker.draft.put('page', id, relinked(page, { notes }));
  }
}

/** Shares some newly stocked places among three to five factions, if there are enough of them. */
export function foundFactions(stocker: Stocker, fresh: Hex[]): string[] {
  const { draft, random } = stocker;
  const apart = (a: Hex, b: Hex) => distance(draft.grid, a, b);
  const tiers = HOLDINGS.map((tables) =>
    fresh.filter((hex) => tables.includes(stocker.stockedAt(hex)!.table) && !stocker.isSecret(hex)),
  );
  const upTo = (count: number, least: number) => {
    const hexes = tiers.slice(0, least).flat();
    for (const tier of tiers.slice(least)) if (hexes.length < count) hexes.push(...tier.slice(0, count - hexes.length));
    return hexes;
  };
  const holdings = upTo(2 * FEWEST, 2);
  if (holdings.length < 2 * FEWEST) return [];
  const count = clamp(Math.floor(holdings.length / 4 + random.share()), FEWEST, MOST);

  // Farthest-point sampling spreads the seats out.
  const candidates = upTo(count, 1);
  const seats = [candidates[0]!];
  const room = (hex: Hex) => Math.min(...seats.map((seat) => apart(seat, hex)));
  while (seats.length < count) seats.push(candidates.reduce((best, hex) => (room(hex) > room(best) ? hex : best)));

  const tie = (hex: Hex, facts: Record<string, string>) => {
    const { stocked, ...place } = placeAt(draft, hex);
    draft.put('place', hexKey(hex), { ...place, stocked: { ...stocked!, facts: { ...stocked!.facts, ...facts } } });
  };
  const factions = seats.map((seat) => ({ id: newId(draft), seat, held: [seat] }));
  const nearestOf = (seat: Hex, hexes: Hex[]) => stocker.nearest(seat, hexes, Infinity)[0];
  for (let round = 1; round < MOST_HELD; round++)
    for (const { seat, held } of factions) {
      const next = nearestOf(
        seat,
        holdings.filter((hex) => !factions.some((each) => isAmong(each.held, hex))),
      );
      if (next && (round === 1 || apart(seat, next) <= room(next) + 2)) held.push(next);
    }
  const wanted: Hex[] = [];
  for (const { id, seat, held } of factions) {
    for (const hex of held) tie(hex, { holder: id });
    const others = factions.flatMap((each) => (each.id === id ? [] : each.held));
    const prize =
      nearestOf(
        seat,
        others.filter((hex) => !isAmong(wanted, hex)),
      ) ?? others[0]!;
    wanted.push(prize);
    tie(prize, { wanter: id });
    const facts = { seat: stocker.stockedAt(seat)!.id };
    stocker.putPage(
      { kind: 'faction', title: 'Faction', playerNotes: '', notes: '' },
      { id, table: 'faction', cards: [], facts },
    );
  }
  const ids = factions.map(({ id }) => id);
  for (const id of ids) writeFaction(stocker, id, false);
  nameRivals(stocker, ids);
  return ids;
}
