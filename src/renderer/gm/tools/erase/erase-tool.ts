import { ERASABLES, type Erasable } from '../../../../core/campaign/editing/edits';
import { tagsIn } from '../../../../core/campaign/in-play';
import type { Campaign } from '../../../../core/store/campaign';
import { campaignStore } from '../../create-store';
import { current } from '../../store';
import { paintHexes } from '../brush';
import { Tool } from '../tool';

export const useEraseTool = campaignStore({ what: ['sites', 'roads', 'rivers', 'borders', 'tags'] as Erasable[] });

/** Tags are out of sight while no one can get lost, and the eraser leaves them. */
export const erasablesIn = (campaign: Campaign): Erasable[] =>
  ERASABLES.filter((what) => what !== 'tags' || tagsIn(campaign.the('rules')).length > 0);

export const eraseTool = new Tool({
  onPointerDown(start) {
    const offered = erasablesIn(current().campaign);
    const what = useEraseTool.getState().what.filter((each) => offered.includes(each));
    return paintHexes(start, (hexes) => ({ type: 'erase', what, hexes }));
  },
});
