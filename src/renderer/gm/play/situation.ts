import { useMemo } from 'react';
import { gameOf } from '../../../core/campaign/modules';
import { situationOf } from '../../../core/engine/going';
import type { Situation } from '../../../core/engine/trek';
import { useCampaign, useParty } from '../store';

/** Where and when the party in play is. */
export function useSituation(): Situation {
  const [campaign, party] = [useCampaign(), useParty()];
  return useMemo(() => situationOf(campaign, gameOf(campaign), party), [campaign, party]);
}
