import { keyOf, type Query, type Subject } from '../../../core/world/key/book';
import { campaignStore } from '../create-store';

export const useBook = campaignStore({
  open: false,
  /** Only a line for each entry. */
  contents: false,
  query: { search: '', by: 'hex', down: false } as Query,
  /** The key of the entry that the GM is at. */
  current: null as string | null,
  /** The key of the entry whose fields are all open. */
  editing: null as string | null,
  /** A row to scroll to, as soon as the book has it. */
  wanted: null as { key: string; focus: boolean } | null,
});

/** In pixels, once the GM has chosen. */
export const useBookWidth = campaignStore({ width: null as number | null });

export const setQuery = (part: Partial<Query>): void =>
  useBook.setState(({ query }) => ({ query: { ...query, ...part } }));

const isInBook = () => Boolean(globalThis.document?.activeElement?.closest('.book'));

/** Opens the book at an entry, whatever was being searched for. */
export function openAt(subject: Subject, { edit = false } = {}): void {
  const key = keyOf(subject);
  setQuery({ search: '' });
  useBook.setState({
    open: true,
    contents: false,
    current: key,
    editing: edit ? key : null,
    // The focus follows a link within the book, and otherwise stays with the map.
    wanted: { key, focus: !edit && ('page' in subject || isInBook()) },
  });
}
