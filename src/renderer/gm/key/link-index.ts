import type { Campaign } from '../../../core/store/campaign';
import { changedRecords } from '../../../core/store/changed';
import { LinkIndex } from '../../../core/world/key/links';

const index = new LinkIndex();
let indexed: Campaign | undefined;

/** The window's one index of links, brought up to this campaign. */
export function linksOf(campaign: Campaign): LinkIndex {
  for (const key of changedRecords(indexed, campaign, 'place'))
    index.replace(key, indexed?.get('place', key), campaign.get('place', key));
  for (const id of changedRecords(indexed, campaign, 'page'))
    index.replacePage(id, indexed?.get('page', id), campaign.get('page', id));
  indexed = campaign;
  return index;
}
