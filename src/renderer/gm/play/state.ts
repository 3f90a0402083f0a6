import { useMemo } from 'react';
import { comfortsOf } from '../../../core/engine/fitness';
import { LODGED } from '../../../core/engine/lodging';
import type { Comfort } from '../../../core/engine/party';
import { isHaltPerilous } from '../../../core/forecast/caution';
import { knowledgeOf } from '../../../core/knowledge/chart';
import { concealmentOf } from '../../../core/knowledge/concealment';
import { sitesAt } from '../../../core/world/land';
import { campaignStore } from '../create-store';
import { useGame } from '../rules/in-use';
import { useCampaign, useParty, usePartyId } from '../store';

export type StayForm = 'stay' | 'rest' | 'wait-out';
export type Form =
  | StayForm
  | 'activity'
  | 'camp'
  | 'wait'
  | 'search-hex'
  | 'reorient'
  | 'heal'
  | 'forage'
  | 'supplies'
  | 'encounter'
  | 'rolls';

export const usePlay = campaignStore({
  /** The order that the GM is filling in. */
  form: null as Form | null,
  /** The id of the game's activity, for that form. */
  activity: '',
  /** What the party has when it halts. */
  comforts: ['shelter', 'fire'] as Comfort[],
  /** What it has for the short halt in hand, if not those. An hour in the open should not cost it that night's fire. */
  briefComforts: null as Comfort[] | null,
  /** The party takes lodgings wherever it finds them. */
  indoors: true,
  /** The clock at which the GM ruled that the party has no emergency warmth. */
  goesCold: null as number | null,
});

export const isBrief = (form: Form | null): boolean => form === 'wait' || form === 'reorient';

/** Those of the chosen comforts that make a difference in this game. */
export function useComforts(): Comfort[] {
  const game = useGame();
  const chosen = usePlay(({ form, comforts, briefComforts }) => (isBrief(form) && briefComforts) || comforts);
  return useMemo(() => comfortsOf(game).filter((comfort) => chosen.includes(comfort)), [game, chosen]);
}

/** Whether the party knows of lodgings in its hex. */
export function useLodging(): boolean {
  const [campaign, { at }, partyId] = [useCampaign(), useParty(), usePartyId()];
  const { sites } = knowledgeOf(campaign, partyId, at);
  return sitesAt(campaign, at).some(
    ({ id, effects }) =>
      effects.includes('lodging') && (sites.includes(id) || concealmentOf(campaign, at, id) === 'obvious'),
  );
}

/** What the party has if it halts here and now. */
export function useHaltComforts(): Comfort[] {
  const [comforts, lodging, indoors] = [useComforts(), useLodging(), usePlay((state) => state.indoors)];
  return lodging && indoors ? LODGED : comforts;
}

/** What a careful party camps with, and whether that calls for more than its usual comforts. */
export function useCarefulComforts(): [comforts: Comfort[], isUrgent: boolean] {
  const [campaign, party, usual] = [useCampaign(), useParty(), useHaltComforts()];
  const goesCold = usePlay((state) => state.goesCold === party.clock);
  return useMemo(() => {
    const isUrgent = !usual.includes('lodging') && isHaltPerilous(campaign, party, usual);
    return [isUrgent && !goesCold ? [...usual, 'emergency-warmth'] : usual, isUrgent];
  }, [campaign, party, usual, goesCold]);
}

export const closeForm = (): void => usePlay.setState({ form: null });
