import { Eye, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Hex } from '../../../core/hex/geometry';
import { placeAt } from '../../../core/world/land';
import { NoteField, type NoteFieldProps } from '../notes/NoteField';
import { useCampaign } from '../store';
import { Backlinks } from './Backlinks';

const PARTS = {
  playerNotes: { icon: <Eye />, label: 'Notes for players', placeholder: 'For players, once they have been here' },
  notes: { icon: <Lock />, label: 'Secret notes', placeholder: 'For you alone. Link with [[0412]] or [[Name]]' },
};

export type Part = keyof typeof PARTS;

export function Notes({ part, ...field }: { part: Part } & Omit<NoteFieldProps, 'label' | 'frame'>) {
  const { icon, label, placeholder } = PARTS[part];
  const frame = (note: ReactNode) => (
    <div className="notes" data-part={part}>
      {icon}
      {note}
    </div>
  );
  return <NoteField {...field} label={label} placeholder={field.placeholder ?? placeholder} frame={frame} />;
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
