// A picture or a page that the GM holds up to the table. Showing one reveals nothing: once put away, it is gone.
import { z } from 'zod';
import type { CampaignView } from '../store/view';
import { withoutLinks } from '../world/key/link-words';
import { isPictureName, picturesFor } from '../world/note-pictures';

export const heldSchema = z.union([z.strictObject({ picture: z.string() }), z.strictObject({ page: z.string() })]);
export type Held = z.infer<typeof heldSchema>;

/** A picture goes without the words that its note gives it, which may be secret. */
export type HeldUp = { picture: string } | { title: string; text: string; pictures: Map<string, string> };

/** All that the players' window is told of it. Null if it is gone, or has nothing for players. */
export function heldUp(view: CampaignView, held: Held): HeldUp | null {
  if ('picture' in held) {
    const picture = isPictureName(held.picture) && view.get('picture', held.picture);
    return picture ? { picture: picture.data } : null;
  }
  const page = view.get('page', held.page);
  const text = withoutLinks(page?.playerNotes ?? '');
  return page && text.trim() ? { title: page.title, text, pictures: picturesFor(view, [text]) } : null;
}
