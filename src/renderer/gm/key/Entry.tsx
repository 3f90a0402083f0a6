import { Check, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Command } from '../../../core/campaign/commands/all';
import { keyOf, type Subject } from '../../../core/world/key/book';
import type { Notes as Texts } from '../../../core/world/key/links';
import { Hint } from '../../ui/Hint';
import { CampaignText, useUnsaved } from '../saving/CampaignText';
import { Backlinks } from './Backlinks';
import { EntryTools } from './EntryTools';
import { Notes, type Part } from './HexNotes';
import { useBook } from './state';

interface Props {
  subject: Subject;
  /** What hangs in the margin. */
  mark: ReactNode;
  /** As it is stored, and as it is shown. */
  name: string;
  title: string;
  facts?: string;
  texts: Texts;
  command(part: Part | 'title', text: string): Command;
  children?: ReactNode;
}

export const useIsEditing = (subject: Subject): boolean => useBook(({ editing }) => editing === keyOf(subject));

/** A place or a page, as the book sets it. */
export function Entry({ subject, mark, name, title, facts, texts, command, children }: Props) {
  const editing = useIsEditing(subject);
  const unsavedTitle = useUnsaved(command('title', ''));
  const edit = (on: boolean) => useBook.setState({ editing: on ? keyOf(subject) : null });
  const isPage = 'page' in subject;
  return (
    <>
      <div className="margin" data-searched>
        {mark}
      </div>
      <header>
        {editing || unsavedTitle !== undefined ? (
          <CampaignText
            className="title"
            autoFocus={editing}
            aria-label={isPage ? 'Title' : 'Name'}
            placeholder={isPage ? 'Title' : 'Name this hex'}
            value={name}
            command={(text) => command('title', text)}
          />
        ) : (
          <h3 data-searched data-unnamed={!name || undefined} onDoubleClick={() => edit(true)}>
            {title}
          </h3>
        )}
        <div className="entry-tools">
          <EntryTools subject={subject} />
          <Hint text={editing ? 'Done' : 'Edit'}>
            <button
              type="button"
              className="quiet"
              aria-label={`${editing ? 'Finish' : 'Edit'}: ${title}`}
              onClick={() => edit(!editing)}
            >
              {editing ? <Check /> : <Pencil />}
            </button>
          </Hint>
        </div>
      </header>
      {facts && (
        <p className="entry-facts" data-searched>
          {facts}
        </p>
      )}
      <div className="entry-texts" data-searched>
        {(['playerNotes', 'notes'] as const).map((part) => (
          <Notes
            key={part}
            part={part}
            text={texts[part]}
            command={(text) => command(part, text)}
            shows={editing ? 'field' : 'text'}
            {...(isPage && part === 'playerNotes' && { placeholder: 'For players, once it is revealed' })}
          />
        ))}
      </div>
      {children}
      <Backlinks to={subject} label="See also" />
    </>
  );
}
