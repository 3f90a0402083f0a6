import { MapPin, MapPinOff, Trash2 } from 'lucide-react';
import { same } from '../../../core/base/same';
import { labelOf } from '../../../core/hex/grid';
import { PAGE_KINDS, PAGE_WORDS, titleOf, type Page } from '../../../core/world/pages';
import { Choice } from '../../ui/fields';
import { PAGE_ICONS } from '../key/Backlinks';
import { Entry, useIsEditing } from '../key/Entry';
import { useBook } from '../key/state';
import { useSelectedHex } from '../map-view/selection';
import { notify } from '../notices/state';
import { send } from '../service';
import { useCampaign } from '../store';
import { Telling } from './Telling';

function PageFields({ id, page }: { id: string; page: Page }) {
  const { grid, map } = useCampaign();
  const hex = useSelectedHex();
  const pointAt = (marks: Page['marks'] | null) => void send({ type: 'edit-page', page: id, marks: marks ?? null });
  async function remove(): Promise<void> {
    if (!(await send({ type: 'remove-page', page: id }))) return;
    useBook.setState({ editing: null });
    notify(`Deleted “${titleOf(page)}”. Undo brings it back.`);
  }
  return (
    <div className="row page-fields">
      <Choice
        aria-label="Kind of page"
        value={page.kind}
        options={PAGE_KINDS.map((kind) => [kind, PAGE_WORDS[kind].one] as const)}
        onChange={(kind) => void send({ type: 'edit-page', page: id, kind })}
      />
      {hex && !same(page.marks, { map, hex }) && (
        <button type="button" className="quiet" onClick={() => pointAt({ map, hex })}>
          <MapPin /> Point at {labelOf(grid, hex)}
        </button>
      )}
      {page.marks && (
        <button type="button" className="quiet" onClick={() => pointAt(null)}>
          <MapPinOff /> Point nowhere
        </button>
      )}
      {!hex && !page.marks && page.kind === 'rumour' && <small>Select a hex to point at it.</small>}
      <span className="spacer" />
      <button type="button" className="quiet danger" onClick={() => void remove()}>
        <Trash2 /> Delete
      </button>
    </div>
  );
}

export function PageEntry({ subject }: { subject: { page: string } }) {
  const id = subject.page;
  const page = useCampaign().get('page', id);
  const editing = useIsEditing(subject);
  // The book's rows follow the campaign a moment later.
  if (!page) return null;
  const Icon = PAGE_ICONS[page.kind];
  return (
    <Entry
      subject={subject}
      mark={<Icon />}
      name={page.title}
      title={titleOf(page)}
      texts={page}
      command={(part, text) => ({ type: 'edit-page', page: id, [part]: text })}
    >
      {editing && <PageFields id={id} page={page} />}
      <Telling id={id} page={page} />
    </Entry>
  );
}
