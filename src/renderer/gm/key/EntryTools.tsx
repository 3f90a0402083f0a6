import type { Subject } from '../../../core/world/key/book';
import { RevealButton } from '../notebook/Telling';
import { ShowPageButton } from '../players/ShowPageButton';
import { StockedTools } from '../stocking/StockedTools';

/** The small buttons in the header of a book's entry. A feature adds its own here, and gives null where it has none. */
export function EntryTools({ subject }: { subject: Subject }) {
  return (
    <>
      <StockedTools subject={subject} />
      {'page' in subject && <ShowPageButton id={subject.page} />}
      {'page' in subject && <RevealButton id={subject.page} />}
    </>
  );
}
