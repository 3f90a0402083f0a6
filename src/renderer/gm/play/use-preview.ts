import { useMemo } from 'react';
import { isFoul } from '../../../core/engine/fitness';
import type { Comfort } from '../../../core/engine/party';
import { SILENCE } from '../../../core/engine/trek';
import { canRest, perilFor } from '../../../core/forecast/caution';
import { dryRun } from '../../../core/forecast/dry-run';
import { previewRoute, type Preview } from '../../../core/forecast/preview';
import { directionsAlong, type Direction } from '../../../core/hex/geometry';
import { useCampaign, useParty } from '../store';
import type { Plan } from '../tools/route/plan';
import { useComforts } from './state';

export function usePreview({ path }: Plan): Preview {
  const campaign = useCampaign();
  const party = useParty();
  const comforts = useComforts();
  return useMemo(
    () => previewRoute(campaign, party, directionsAlong(campaign.grid, path), comforts),
    [campaign, party, path, comforts],
  );
}

/** Why a careful party would stay in camp today rather than walk this route, if it would. */
export function usePeril(route: readonly Direction[]): string | undefined {
  const [campaign, party, comforts] = [useCampaign(), useParty(), useComforts()];
  return useMemo(() => perilFor(campaign, party, route, comforts), [campaign, party, route, comforts]);
}

export function useIsFoul(): boolean {
  const [campaign, party] = [useCampaign(), useParty()];
  return useMemo(() => isFoul(dryRun(campaign, party, SILENCE)), [campaign, party]);
}

export function useCanRest(): boolean {
  const [campaign, party, comforts] = [useCampaign(), useParty(), useComforts()];
  return useMemo(
    () => !campaign.the('rules').cold.on || canRest(dryRun(campaign, party, SILENCE), comforts),
    [campaign, party, comforts],
  );
}

/** Whether resting until fit could work, with these comforts. */
export function useRestMends(comforts: readonly Comfort[]): boolean {
  const [campaign, party] = [useCampaign(), useParty()];
  return useMemo(() => {
    const trek = dryRun(campaign, party, SILENCE);
    return !trek.game.hooks.restLacks.some((lacks) => lacks(trek, comforts));
  }, [campaign, party, comforts]);
}
