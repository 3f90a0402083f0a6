import { MonitorPlay } from 'lucide-react';
import { same } from '../../../core/base/same';
import { titleOf } from '../../../core/world/pages';
import { Hint } from '../../ui/Hint';
import { useCampaign } from '../store';
import { holdUp } from './screen';
import { usePlayers } from './state';

export function ShowPageButton({ id }: { id: string }) {
  const page = useCampaign().get('page', id);
  const shown = usePlayers(({ held }) => same(held, { page: id }));
  if (!page?.playerNotes.trim()) return null;
  return (
    <Hint text={shown ? 'Put it away' : 'Show to players'}>
      <button
        type="button"
        className="quiet"
        aria-label={`Show to players: ${titleOf(page)}`}
        aria-pressed={shown}
        onClick={() => holdUp(shown ? null : { page: id })}
      >
        <MonitorPlay />
      </button>
    </Hint>
  );
}
