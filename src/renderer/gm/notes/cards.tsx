// What a click on dice, a table, a web link or a picture brings up.
import { Copy, Dices, ExternalLink, MonitorPlay, NotebookPen } from 'lucide-react';
import { useState } from 'react';
import { holdUp } from '../players/screen';
import { ask, order } from '../service';
import { pictureNamed } from './pictures';
import { journalText, type NoteRoll } from './rolls';

export function RollCard({ first, again }: { first: NoteRoll; again(): NoteRoll }) {
  const [roll, setRoll] = useState(first);
  const [kept, setKept] = useState<NoteRoll>();
  const keep = async () => (await order({ type: 'add-note', text: journalText(roll) })) && setKept(roll);
  return (
    <>
      <output>
        <small>{roll.rolled}</small>
        <strong data-number={/^−?\d+$/.test(roll.result) || undefined}>{roll.result}</strong>
        <span className="muted">{roll.working}</span>
      </output>
      <div className="row">
        <button type="button" onClick={() => setRoll(again())}>
          <Dices /> Roll again
        </button>
        <button type="button" disabled={kept === roll} title="As a note for you alone" onClick={() => void keep()}>
          <NotebookPen /> {kept === roll ? 'In the journal' : 'Keep in the journal'}
        </button>
      </div>
    </>
  );
}

export function WebCard({ address, onDone }: { address: string; onDone(): void }) {
  const { protocol, host, href } = new URL(address);
  const start = `${protocol}//`;
  return (
    <>
      <p className="address">
        {start}
        <b>{host}</b>
        {href.slice(start.length + host.length)}
      </p>
      <div className="row">
        <button type="button" className="primary" onClick={() => void ask('open-link', address).then(onDone)}>
          <ExternalLink /> Open in the browser
        </button>
        <button type="button" onClick={() => void ask('copy-text', address).then(onDone)}>
          <Copy /> Copy
        </button>
      </div>
    </>
  );
}

export function PictureCard({ name, onDone }: { name: string; onDone(): void }) {
  return (
    <>
      <img src={pictureNamed(name)} alt="" />
      <div className="row">
        <button type="button" className="primary" onClick={() => (holdUp({ picture: name }), onDone())}>
          <MonitorPlay /> Show to players
        </button>
      </div>
    </>
  );
}
