import { Eye, EyeOff, MapPin, MapPinOff, MessageCircle } from 'lucide-react';
import { same } from '../../../core/base/same';
import { labelOf } from '../../../core/hex/grid';
import { placeAt } from '../../../core/world/land';
import { hexOfMark, titleOf, type Page } from '../../../core/world/pages';
import { Hint } from '../../ui/Hint';
import { goTo } from '../key/go-to';
import { order } from '../service';
import { useCampaign } from '../store';

const reveal = (page: string, on: boolean, mark?: boolean) => void order({ type: 'reveal-page', page, on, mark });

export function RevealButton({ id }: { id: string }) {
  const page = useCampaign().get('page', id)!;
  const act = page.revealed ? 'Hide from the players' : 'Reveal to the players';
  return (
    <Hint text={act}>
      <button
        type="button"
        className="quiet"
        aria-label={`${act}: ${titleOf(page)}`}
        onClick={() => reveal(id, !page.revealed)}
      >
        {page.revealed ? <EyeOff /> : <Eye />}
      </button>
    </Hint>
  );
}

/** Where a page points, and what the players have of it. */
export function Telling({ id, page }: { id: string; page: Page }) {
  const campaign = useCampaign();
  const [hex, marked] = [hexOfMark(campaign, page.marks), hexOfMark(campaign, page.marked)];
  const tells = !page.revealed && (page.kind === 'rumour' || hex);
  if (!hex && !tells && !page.revealed) return null;
  return (
    <div className="row telling">
      {hex && (
        <span>
          Points at{' '}
          <button type="button" className="link" onClick={() => goTo(hex)}>
            {`${labelOf(campaign.grid, hex)} ${placeAt(campaign, hex).name}`.trim()}
          </button>
        </span>
      )}
      {page.revealed && (
        <span className="known">
          <Eye /> Known to the players{marked && `, and marked at ${labelOf(campaign.grid, marked)}`}
        </span>
      )}
      <span className="row">
        {tells && (
          <button type="button" className="chip" onClick={() => reveal(id, true)}>
            <MessageCircle /> Tell it
          </button>
        )}
        {hex && !same(hex, marked) && (
          <button type="button" className="chip" onClick={() => reveal(id, true, true)}>
            <MapPin /> {page.revealed ? 'Mark their map' : 'Tell it and mark their map'}
          </button>
        )}
        {marked && (
          <button type="button" className="chip" onClick={() => reveal(id, true, false)}>
            <MapPinOff /> Remove the mark
          </button>
        )}
      </span>
    </div>
  );
}
