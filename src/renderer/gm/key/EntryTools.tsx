import type { Subject } from '../../../core/world/key/book';
import { RevealButton } from '../notebook/Telling';

/** The small buttons in the header of a book's entry. A feature adds its own here, and gives null where it has none. */
export function EntryTools({ subject }: { subject: Subject }) {
  return <>{'page' in subject && <RevealButton id={subject.page} />}</>;
}
