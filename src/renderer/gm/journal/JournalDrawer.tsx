import { BookOpen, ChevronDown, ChevronUp, Download, Maximize2, Minimize2, ScrollText, Search } from 'lucide-react';
import { useState } from 'react';
import { ActionButton } from '../actions/ActionButton';
import { useParty, usePartyId } from '../store';
import { useQuery } from '../use-query';
import { JournalDays } from './JournalDays';
import { SearchBar, SearchResults } from './JournalSearch';
import { NoteInput } from './notes';
import { useJournal } from './state';
import { picturesAsWords } from '../../../core/world/note-pictures';

function LatestLine() {
  const partyId = usePartyId();
  const page = useQuery('journal-day', useParty().day)?.pages.find(({ party }) => party === partyId);
  return <p className="latest">{picturesAsWords(page?.lines.at(-1)?.text ?? '')}</p>;
}

export function JournalDrawer() {
  const open = useJournal((state) => state.open);
  const search = useJournal((state) => state.search);
  const [tall, setTall] = useState(false);
  return (
    <section className="journal" aria-label="Journal" data-size={open ? (tall ? 'tall' : 'open') : 'shut'}>
      <header>
        <ActionButton action="journal" icon={BookOpen} side="top" aria-expanded={open}>
          Journal {open ? <ChevronDown /> : <ChevronUp />}
        </ActionButton>
        {!open ? <LatestLine /> : search ? <SearchBar search={search} /> : <NoteInput id="new-note" />}
        {!(open && search) && <ActionButton action="search" icon={Search} side="top" />}
        <ActionButton action="recap" icon={ScrollText} side="top">
          Recap
        </ActionButton>
        <ActionButton action="export-journal" icon={Download} side="top">
          Export
        </ActionButton>
        {open && (
          <button
            type="button"
            className="quiet"
            aria-label={tall ? 'Make the journal shorter' : 'Make the journal taller'}
            onClick={() => setTall(!tall)}
          >
            {tall ? <Minimize2 /> : <Maximize2 />}
          </button>
        )}
      </header>
      {open && (search ? <SearchResults search={search} /> : <JournalDays />)}
    </section>
  );
}
