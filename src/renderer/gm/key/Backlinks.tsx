import { Feather, Flag, MapPin, MessageCircle, ScrollText, StickyNote, User, type LucideIcon } from 'lucide-react';
import { useMemo, useState } from 'react';
import { hexKey } from '../../../core/hex/geometry';
import { labelOf } from '../../../core/hex/grid';
import type { Subject } from '../../../core/world/key/book';
import { PAGE_WORDS, titleOf, type PageKind } from '../../../core/world/pages';
import { useCampaign } from '../store';
import { goTo, goToPage } from './go-to';
import { linksOf } from './link-index';

export const PAGE_ICONS: Record<PageKind, LucideIcon> = {
  introduction: Feather,
  person: User,
  faction: Flag,
  rumour: MessageCircle,
  handout: ScrollText,
  note: StickyNote,
};

const AT_FIRST = 12;

/** The pages and hexes that mention a hex or a page. */
export function Backlinks({ to, label = 'Linked from' }: { to: Subject; label?: string }) {
  const campaign = useCampaign();
  const [most, setMost] = useState(AT_FIRST);
  const { places, pages } = useMemo(() => {
    const index = linksOf(campaign);
    return 'hex' in to ? index.backlinksTo(campaign, to.hex) : index.backlinksToPage(campaign, to.page);
  }, [campaign, to]);
  const count = pages.length + places.length;
  if (!count) return null;
  return (
    <div className="row backlinks" role="group" aria-label={label}>
      <span className="muted">{label}</span>
      {pages.slice(0, most).map(({ id, page }) => {
        const Icon = PAGE_ICONS[page.kind];
        return (
          <button
            key={id}
            type="button"
            className="chip"
            title={PAGE_WORDS[page.kind].one}
            onClick={() => goToPage(id)}
          >
            <Icon />
            <span>{titleOf(page)}</span>
          </button>
        );
      })}
      {places.slice(0, Math.max(0, most - pages.length)).map(({ hex, place }) => (
        <button key={hexKey(hex)} type="button" className="chip" onClick={() => goTo(hex)}>
          <MapPin />
          <span>{place.name || labelOf(campaign.grid, hex)}</span>
        </button>
      ))}
      {count > most && (
        <button type="button" className="chip" onClick={() => setMost(most * 10)}>
          and {count - most} more
        </button>
      )}
    </div>
  );
}
