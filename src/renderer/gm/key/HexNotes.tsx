import { Eye, Lock, Pencil } from 'lucide-react';
import { useMemo, useState } from 'react';
import { hexKey, type Hex } from '../../../core/hex/geometry';
import { labelOf } from '../../../core/hex/grid';
import { placeAt } from '../../../core/world/land';
import { Markdown } from '../../ui/Markdown';
import { CampaignText, useUnsaved } from '../saving/CampaignText';
import { useCampaign } from '../store';
import { goTo, useLinks } from './go-to';
import { linksOf } from './link-index';

const PARTS = {
  playerNotes: { icon: <Eye />, label: 'Notes for players', placeholder: 'For players, once they have been here' },
  notes: { icon: <Lock />, label: 'Secret notes', placeholder: 'For you alone. Link with [[0412]] or [[Name]]' },
};

/** Reads as Markdown, and turns to plain text to be written. */
function Notes({ hex, part }: { hex: Hex; part: keyof typeof PARTS }) {
  const campaign = useCampaign();
  const text = placeAt(campaign, hex)[part];
  const command = (text: string) => ({ type: 'key', hex, [part]: text }) as const;
  const unsaved = useUnsaved(command(''));
  const [writing, setWriting] = useState(false);
  const { icon, label, placeholder } = PARTS[part];
  const linkTo = useLinks();
  return (
    <div className="notes" data-part={part}>
      {icon}
      {writing || !text || unsaved !== undefined ? (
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
  const campaign = useCampaign();
  const backlinks = useMemo(() => linksOf(campaign).backlinksTo(campaign, hex).places, [campaign, hex]);
  return (
    <>
      <Notes hex={hex} part="playerNotes" />
      <Notes hex={hex} part="notes" />
      {backlinks.length > 0 && (
        <div className="row" role="group" aria-label="Linked from">
          <span className="muted">Linked from</span>
          {backlinks.map(({ hex, place }) => (
            <button key={hexKey(hex)} type="button" className="chip" onClick={() => goTo(hex)}>
              {place.name || labelOf(campaign.grid, hex)}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
