// The entries of hexes: sites, the signs of them next door, and small landmarks.
import { hexKey, type Hex } from '../hex/geometry';
import { concealmentOf } from '../knowledge/concealment';
import { placeAt } from '../world/land';
import type { Site } from '../world/legend';
import { newId } from '../world/records';
import { digestOf, keptBecause } from '../world/stocked';
import { bearing } from './journey';
import { charactersIn, peopleFields, writePeople } from './people';
import type { Stocker } from './stocker';

const RETRIES = 10;

export const paragraphs = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join('\n\n');

/** The text of a site that is not seen on arriving with the rest of its hex. */
function furtherSite(stocker: Stocker, hex: Hex, site: Site): string {
  return stocker.write(hex, {}, (writer) => {
    writer.open(stocker.tableFor(site));
    const [see, gm] = [writer.field('see'), writer.field('gm')];
    const people = charactersIn(writer).map(({ full, role, want }) => `- **${full}**, ${role}, ${want}`);
    return paragraphs(`**${site.name}.** When they come to it, read:`, `> ${see}`, gm, people.join('\n'));
  });
}

/** Writes a hex's chief site, or a landmark if it has none. Its card has the `needed` fields. */
export function writePlace(stocker: Stocker, hex: Hex, needed: string[] = []): void {
  const { draft } = stocker;
  const before = placeAt(draft, hex).stocked;
  const [chief, ...others] = stocker.sitesInOrder(hex);
  const table = chief ? stocker.tableFor(chief) : 'landmark';
  const fields = [...needed, ...(before?.table === table ? peopleFields(stocker, before.id) : [])];
  const roll = () =>
    stocker.write(hex, {}, (writer) => {
      writer.open(table, fields);
      return {
        see: writer.field('see'),
        gm: writer.field('gm'),
        people: charactersIn(writer),
        cards: writer.cards,
        told: {
          title: writer.title,
          rumour: writer.field('rumour'),
          sign: writer.field('sign'),
          meet: writer.field('meet'),
          who: writer.phrase('who'),
        },
      };
    });
  let rolled = roll();
  // Once a deck has run out, a card can come again in the very same words.
  for (let left = RETRIES; left > 0 && [rolled.see, rolled.gm].some((text) => stocker.texts.has(text)); left--)
    rolled = roll();
  const { see, gm, people, cards, told } = rolled;
  stocker.texts.add(see).add(gm);
  const id = before?.id ?? newId(draft);
  const isSecret = chief && concealmentOf(draft, hex, chief.id) === 'secret';
  const { holder = '', wanter = '' } = before?.facts ?? {};
  const text = {
    playerNotes: isSecret ? stocker.write(hex, {}, (writer) => writer.line('plain view')) : see,
    notes: paragraphs(
      isSecret && `Once it is revealed, read:\n\n> ${see}`,
      gm,
      writePeople(stocker, hex, people, stocker.link(hex), id),
      ...others.map((site) => furtherSite(stocker, hex, site)),
    ),
  };
  const facts = Object.fromEntries(Object.entries({ ...told, holder, wanter }).filter(([, words]) => words));
  stocker.putPlace(hex, text, { id, table, cards, facts });
}

/** What shows in `hex` of the site at `source`. */
export function writeSign(stocker: Stocker, hex: Hex, source: Hex): void {
  const { id, facts } = stocker.stockedAt(source)!;
  const subject = { text: stocker.link(source), hidden: true };
  const given = { said: facts.sign, subject, who: facts.who ?? facts.title, way: bearing(stocker.draft, hex, source) };
  stocker.write(hex, given, (writer) => {
    const text = { playerNotes: writer.open('sign').field('see'), notes: writer.field('gm') };
    stocker.putPlace(hex, text, { id: placeAt(stocker.draft, hex).stocked?.id, table: 'sign', cards: [], of: id });
  });
}

const TIES = /\n\n\*\*(?:Rumours heard here|Held by)\b.*/g;

/** Ends a place's notes with who holds it and what is said there, unless the GM has made them their own. */
export function writeTies(stocker: Stocker, hex: Hex): void {
  const { draft } = stocker;
  const place = placeAt(draft, hex);
  const stocked = stocker.stockedAt(hex);
  if (!stocked || keptBecause(place)) return;
  const [holder, wanter] = [stocked.facts.holder, stocked.facts.wanter].map(
    (id) => id && draft.get('page', id) && stocker.pageLink(id),
  );
  const rumours = stocker.pages().filter(({ page }) => page.stocked?.facts.teller === stocked.id);
  const notes = paragraphs(
    place.notes.replace(TIES, ''),
    rumours.length > 0 && `**Rumours heard here:** ${rumours.map(({ id }) => stocker.pageLink(id)).join(', ')}.`,
    holder && `**Held by** ${holder}${wanter ? `, and wanted by ${wanter}` : ''}.`,
  );
  draft.put('place', hexKey(hex), { ...place, notes, stocked: { ...stocked, digest: digestOf({ ...place, notes }) } });
}
