// The people of a settlement or a faction, each with a page.
import type { Hex } from '../hex/geometry';
import type { Stocker } from './stocker';
import { PEOPLE } from './vocabulary';
import type { Person, Writer } from './writer';

export interface Character extends Person {
  letter: string;
  role: string;
  want: string;
}

/** A card gives each as “the miller, wants …”. */
export const charactersIn = (writer: Writer): Character[] =>
  PEOPLE.flatMap((letter) => {
    const [role, ...want] = writer.phrase(letter).split(', ');
    return role ? { ...writer.person(letter), letter, role, want: want.join(', ') } : [];
  });

/** `home` is a link to the place or the faction whose id is `of`. */
export function writePerson(stocker: Stocker, hex: Hex, who: Character, home: string, of: string, id?: string): string {
  const { first, full, isWoman, traits, letter, role, want } = who;
  return stocker.write(
    hex,
    { role, want, subject: home },
    (writer) => {
      writer.open('person').people.set('A', who);
      const page = {
        kind: 'person' as const,
        title: full,
        playerNotes: writer.field('see'),
        notes: writer.field('gm'),
      };
      const facts = { first, letter, role, want, sex: isWoman ? 'woman' : 'man', traits: traits.join() };
      return stocker.putPage(page, { id, table: 'person', cards: [], of, facts });
    },
    traits,
  );
}

/** Newcomers take over the pages of those they replace, so that links to those still lead somewhere. Gives a line for each. */
export function writePeople(stocker: Stocker, hex: Hex, people: Character[], home: string, of: string): string {
  const earlier = stocker.pages().filter(({ page }) => page.kind === 'person' && page.stocked?.of === of);
  const line = (who: Character, at: number) =>
    `- ${stocker.pageLink(writePerson(stocker, hex, who, home, of, earlier[at]?.id))}, ${who.role}, ${who.want}`;
  return people.map(line).join('\n');
}

/** The fields that a card needs, to replace all the people of an entry. */
export const peopleFields = (stocker: Stocker, of: string | undefined): string[] =>
  PEOPLE.slice(0, stocker.pages().filter(({ page }) => of && page.kind === 'person' && page.stocked?.of === of).length);
