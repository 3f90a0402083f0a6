import { Eye, Lock, Pencil } from 'lucide-react';
import { useState } from 'react';
import type { Command } from '../../../core/campaign/commands/all';
import type { Hex } from '../../../core/hex/geometry';
import { placeAt } from '../../../core/world/land';
import { Markdown } from '../../ui/Markdown';
import { CampaignText, useUnsaved } from '../saving/CampaignText';
import { useCampaign } from '../store';
import { Backlinks } from './Backlinks';
import { useLinks } from './go-to';

const PARTS = {
  playerNotes: { icon: <Eye />, label: 'Notes for players', placeholder: 'For players, once they have been here' },
  notes: { icon: <Lock />, label: 'Secret notes', placeholder: 'For you alone. Link with [[0412]] or [[Name]]' },
};

export type Part = keyof typeof PARTS;

interface Props {
  part: Part;
  text: string;
  command(text: string): Command;
  placeholder?: string;
  /** Left to itself it is a field while it is empty. As `text`, an empty one is not shown at all. */
  shows?: 'field' | 'text';
}

/** Reads as Markdown, and turns to plain text to be written. */
export function Notes({ part, text, command, placeholder = PARTS[part].placeholder, shows }: Props) {
  const unsaved = useUnsaved(command(''));
  const [writing, setWriting] = useState(false);
  const { icon, label } = PARTS[part];
  const linkTo = useLinks();
  const isField = writing || unsaved !== undefined || shows === 'field' || (!text && !shows);
  if (!isField && !text) return null;
  return (
    <div className="notes" data-part={part}>
      {icon}
      {isField ? (
        <CampaignText
          multiline
          autoFocus={writing}
          aria-label={label}
          placeholder={placeholder}
          value={text}
          onFocus={() => setWriting(true)}
          onLeave={() => setWriting(false)}
          command={command}
        />
      ) : (
        <>
          <div onDoubleClick={() => setWriting(true)}>
            <Markdown text={text} linkTo={linkTo} />
          </div>
          <button type="button" className="quiet" aria-label={`Edit: ${label}`} onClick={() => setWriting(true)}>
            <Pencil />
          </button>
        </>
      )}
    </div>
  );
}

export function HexNotes({ hex }: { hex: Hex }) {
  const place = placeAt(useCampaign(), hex);
  return (
    <>
      {(['playerNotes', 'notes'] as const).map((part) => (
        <Notes key={part} part={part} text={place[part]} command={(text) => ({ type: 'key', hex, [part]: text })} />
      ))}
      <Backlinks to={{ hex }} />
    </>
  );
}
