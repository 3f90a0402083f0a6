import { Eye, Lock, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { useSteadySave } from '../../ui/SavingText';
import { NoteField } from '../notes/NoteField';
import { NoteEditor } from '../notes/editor/NoteEditor';
import { withItsPictures } from '../notes/pictures';
import { useIsOwnCampaign, useUnsaved } from '../saving/CampaignText';
import { ask, order, send } from '../service';
import { current, useCampaign } from '../store';

/** Adds a note to `day`, or to the present moment. A half-written one outlasts the drawer, the campaign and the app. */
export function NoteInput({ id, day, onDone }: { id?: string; day?: number; onDone?(): void }) {
  const when = day === undefined ? {} : { day };
  const unsaved = useUnsaved({ type: 'add-note', party: '', text: '', ...when }) ?? '';
  // Campaigns of format 2 left theirs in the page's storage.
  const [oldKey] = useState(`note ${day ?? ''} ${current().path}`);
  const [text, setText] = useState(() => unsaved || (localStorage.getItem(oldKey) ?? ''));
  const held = useRef(unsaved);
  const isOwnCampaign = useIsOwnCampaign();
  function hold(): void {
    if (text === held.current || !isOwnCampaign()) return;
    held.current = text;
    void ask('hold-note', withItsPictures({ party: current().partyId, text, ...when })).then(() =>
      localStorage.removeItem(oldKey),
    );
  }
  useSteadySave(text, hold);
  const add = async () => {
    if (text.trim() && !(await order({ type: 'add-note', text, ...when }))) return;
    setText('');
    onDone?.();
  };
  return (
    <NoteEditor
      {...(id && { id })}
      className="note-input"
      autoFocus={day !== undefined}
      aria-label={day ? `New note for day ${day}` : 'New note'}
      placeholder="Write a note, then press Enter"
      value={text}
      onChange={setText}
      onBlur={hold}
      onEnter={() => {
        (document.activeElement as HTMLElement).blur();
        void add();
      }}
    />
  );
}

export function Note({ note, text }: { note: string; text: string }) {
  const edit = (text: string) => ({ type: 'edit-note', note, text }) as const;
  const shared = useCampaign().get('note', note)?.shared ?? false;
  return (
    <div className="note">
      <NoteField
        label="Journal note"
        text={text}
        command={edit}
        frame={(note) => (
          <div role="group" aria-label="Note">
            {note}
          </div>
        )}
      />
      <button
        type="button"
        className="quiet"
        title="Whether the players’ journal holds this note"
        aria-pressed={shared}
        onClick={() => void send({ type: 'edit-note', note, shared: !shared })}
      >
        {shared ? <Eye /> : <Lock />} {shared ? 'Players too' : 'GM only'}
      </button>
      <button type="button" className="quiet" aria-label="Delete this note" onClick={() => void send(edit(''))}>
        <Trash2 />
      </button>
    </div>
  );
}
