import { MonitorPlay } from 'lucide-react';
import { titleOf } from '../../../core/world/pages';
import { useCampaign } from '../store';
import { holdUp } from './screen';
import { usePlayers } from './state';

/** Says what is held up in the players' window, for as long as it is. */
export function OnShow() {
  const campaign = useCampaign();
  const held = usePlayers((state) => state.held);
  if (!held) return null;
  const picture = 'picture' in held && campaign.get('picture', held.picture);
  const page = 'page' in held && campaign.get('page', held.page);
  return (
    <section className="on-show" aria-label="On show">
      <MonitorPlay />
      {picture && <img src={picture.data} alt="" />}
      <span>The players are looking at {page ? <strong>{titleOf(page)}</strong> : 'this picture'}.</span>
      <button type="button" onClick={() => holdUp(null)}>
        Put it away
      </button>
    </section>
  );
}
