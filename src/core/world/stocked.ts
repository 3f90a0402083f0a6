// What a place or a page remembers of having been stocked.
import { z } from 'zod';
import { hashOf } from '../base/hash';
import { LIMITS, name, noteText } from '../base/limits';

const id = z.string().max(20);

export const stockedSchema = z.strictObject({
  /** Other entries know it by this, wherever it is moved. */
  id,
  /** The table that it was rolled on, and the cards that came up. */
  table: name,
  cards: z.array(z.string().max(500)).max(100),
  /** Of the text as it was rolled. Any other text is the GM's. */
  digest: id,
  locked: z.boolean(),
  /** The entry that it tells of or belongs to, and is rerolled with. */
  of: id.optional(),
  /** What other entries say of it, and its ties to them. */
  facts: z.record(z.string().max(40), noteText),
});
export type Stocked = z.infer<typeof stockedSchema>;

export const packSchema = z.strictObject({
  name,
  text: z.string().max(LIMITS.packText, `A pack holds at most ${LIMITS.packText} characters`),
});

export interface Written {
  title?: string;
  notes: string;
  playerNotes: string;
  revealed?: boolean;
  stocked?: Stocked | undefined;
}

export const wordsOf = ({ title = '', playerNotes, notes }: Written): string => [title, playerNotes, notes].join('\0');

export const digestOf = (entry: Written): string => hashOf(wordsOf(entry)).toString(36);

/** An entry whose links have followed their targets, which is no edit of the GM's. */
export function relinked<Entry extends Written>(
  entry: Entry,
  texts: Partial<Pick<Written, 'notes' | 'playerNotes'>>,
): Entry {
  const { stocked } = entry;
  const next = { ...entry, ...texts };
  return stocked && stocked.digest === digestOf(entry)
    ? { ...next, stocked: { ...stocked, digest: digestOf(next) } }
    : next;
}

export const isUnwritten = ({ notes, playerNotes }: Written): boolean => !notes.trim() && !playerNotes.trim();

/** Why the stocker may not write over an entry, if it may not. */
export function keptBecause(entry: Written): 'written' | 'edited' | 'locked' | 'revealed' | undefined {
  if (!entry.stocked) return entry.title === undefined && isUnwritten(entry) ? undefined : 'written';
  if (entry.title === undefined && isUnwritten(entry)) return undefined;
  if (entry.stocked.digest !== digestOf(entry)) return 'edited';
  return entry.stocked.locked ? 'locked' : entry.revealed ? 'revealed' : undefined;
}

/** The title of a stocked entry's story, for as long as its notes still tell it. */
export const storyOf = ({ stocked, notes }: Written): string | undefined =>
  stocked?.facts.title && notes.includes(stocked.facts.title) ? stocked.facts.title : undefined;
