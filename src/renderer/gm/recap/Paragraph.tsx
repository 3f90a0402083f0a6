import { Pencil, TriangleAlert, Undo2 } from 'lucide-react';
import type { ChapterView } from '../../../contract/gm';
import { firstDayOf } from '../../../core/recap/passages';
import type { Records } from '../../../core/store/kinds';
import { daysText } from '../../../core/world/time-words';
import { Markdown } from '../../ui/Markdown';
import { CampaignText, useUnsaved } from '../saving/CampaignText';
import { send } from '../service';
import { useCampaign } from '../store';

export type Written = Records['paragraph'] & { key: string };

const daysOf = ({ key, lastDay }: Written) => daysText([firstDayOf(key), lastDay]);

interface Props {
  passage: ChapterView['passages'][number];
  isEditing: boolean;
  onEdit(on: boolean): void;
  onRemove(paragraph: Written): void;
}

export function Paragraph({ passage, isEditing, onEdit, onRemove }: Props) {
  const { key, heading, date, days, basis, generated, quotes } = passage;
  // The campaign is ahead of the passage while the GM types.
  const written = useCampaign().get('paragraph', key);
  const write = (text: string) => ({ type: 'write-paragraph', key, text, lastDay: days[1], basis }) as const;
  const isUnsaved = useUnsaved(write('')) !== undefined;
  const text = written?.text ?? generated;
  return (
    <section aria-label={heading}>
      <header>
        <h4>{heading}</h4>
        <span className="muted">{date}</span>
        <span className="spacer" />
        {written && (
          <button type="button" className="quiet" onClick={() => onRemove({ ...written, key })}>
            Use the generated text
          </button>
        )}
        <button type="button" className="quiet" aria-label={`Edit ${heading}`} onClick={() => onEdit(true)}>
          <Pencil /> Edit
        </button>
      </header>
      {isEditing || isUnsaved ? (
        <CampaignText
          multiline
          plain
          autoFocus
          aria-label={`Paragraph of ${heading}`}
          value={text}
          command={write}
          onLeave={() => onEdit(false)}
        />
      ) : (
        <p className="told">{text}</p>
      )}
      {written && written.basis !== basis && (
        <div className="outdated" role="note">
          <TriangleAlert />
          <p>
            Play has changed since you wrote this. It would now read: <i>{generated}</i>
          </p>
          <button type="button" onClick={() => void send(write(written.text))}>
            Keep mine
          </button>
        </div>
      )}
      {quotes.map(({ kind, title, text }, index) => (
        <blockquote key={index} className={kind === 'place' ? undefined : 'noted'}>
          {(kind === 'private note' || title) && <b>{title || 'GM only'}</b>}
          <Markdown text={text} />
        </blockquote>
      ))}
    </section>
  );
}

/** It is not beside its day, since a day that loses its paragraph may fold into others. */
export function BringBack({ paragraph }: { paragraph: Written }) {
  return (
    <button type="button" onClick={() => void send({ type: 'write-paragraph', ...paragraph })}>
      <Undo2 /> Bring back my {daysOf(paragraph)}
    </button>
  );
}

/** What the GM wrote about days that have since been taken back. */
export function UnusedParagraphs({ keys, onRemove }: { keys: string[] } & Pick<Props, 'onRemove'>) {
  const campaign = useCampaign();
  const unused = keys.flatMap((key) => {
    const paragraph = campaign.get('paragraph', key);
    return paragraph ? { ...paragraph, key } : [];
  });
  if (!unused.length) return null;
  return (
    <article>
      <h3>Written for play that was taken back</h3>
      <p className="muted">These are in no export. Each returns to its place when its day is played again.</p>
      {unused.map((paragraph) => (
        <section key={paragraph.key}>
          <header>
            <h4>{daysOf(paragraph)}</h4>
            <span className="spacer" />
            <button type="button" className="quiet" onClick={() => onRemove(paragraph)}>
              Delete
            </button>
          </header>
          <p className="told">{paragraph.text}</p>
        </section>
      ))}
    </article>
  );
}
