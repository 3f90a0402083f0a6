// Brings imported pages into the notebook, adding to those that are there.
import { z } from 'zod';
import { LIMITS } from '../../base/limits';
import { Refusal } from '../../base/refusal';
import { hexSchema, onMap } from '../../hex/grid';
import type { Draft } from '../../store/draft';
import { addPage } from '../../world/add-page';
import { LINK, pageFromNumber, pageNumber } from '../../world/key/links';
import { followRetitles } from '../../world/key/relink';
import { pageSchema, titleOf } from '../../world/pages';
import { withNotes } from './with-notes';

const { kind, title, playerNotes, notes } = pageSchema.shape;

export const importedPageSchema = z.strictObject({
  /** The page that it is merged into. Without one it is new. */
  id: z.string().optional(),
  /** What the import's own links call it, as in `[[page 12]]`. */
  number: z.string().optional(),
  kind,
  title,
  playerNotes,
  notes,
  marks: hexSchema.optional(),
  /** These take the place of the page's own. Otherwise texts are added to, and the rest stays. `facts` are its kind and marks. */
  replace: z.array(z.enum(['title', 'facts', 'playerNotes', 'notes'])).optional(),
});
export type ImportedPage = z.infer<typeof importedPageSchema>;

/** Gives each page's id, and a function that points the links in the import's other texts at those ids. */
export function mergePages(draft: Draft, pages: ImportedPage[]): { ids: string[]; renumbered(text: string): string } {
  if (pages.some(({ id }) => id && !draft.get('page', id)))
    throw new Refusal('missing', 'One of those pages is no longer in the notebook.');
  // Retitling rewrites links, which must not touch those that the import brings.
  followRetitles(
    draft,
    pages.flatMap(({ id, title, replace }) => (id && replace?.includes('title') ? { id, title } : [])),
  );
  const ids = pages.map(({ id, kind, title }) => id ?? addPage(draft, { kind, title }));
  const byNumber = new Map(pages.flatMap(({ number }, index) => (number ? [[number, ids[index]!] as const] : [])));
  const renumbered = (text: string) =>
    text.replace(LINK, (link, target: string) => {
      const id = byNumber.get(pageFromNumber(target) ?? '');
      return id ? link.replace(target, pageNumber(id)) : link;
    });

  pages.forEach(({ id, replace = [], ...given }, index) => {
    const page = { ...draft.get('page', ids[index]!)! };
    const takes = (part: (typeof replace)[number]) => !id || replace.includes(part);
    if (takes('title')) page.title = given.title;
    for (const part of ['playerNotes', 'notes'] as const) {
      const text = renumbered(given[part]);
      page[part] = takes(part) ? text : withNotes(page[part], text, page.playerNotes);
      if (page[part].length > LIMITS.note)
        throw new Refusal('limit', `The page “${titleOf(page)}” would pass ${LIMITS.note} characters.`);
    }
    if (takes('facts')) {
      page.kind = given.kind;
      if (given.marks && onMap(draft.grid, given.marks)) page.marks = { map: draft.map, hex: given.marks };
      else delete page.marks;
    }
    draft.put('page', ids[index]!, page);
  });
  return { ids, renumbered };
}
