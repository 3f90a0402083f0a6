// What the window shows of a rule module depends on whether the campaign has it on.
import { gameOf, rollTypesOf } from '../../../core/campaign/modules';
import type { ModuleKey } from '../../../core/engine/settings';
import type { Game } from '../../../core/engine/trek';
import type { Campaign } from '../../../core/store/campaign';
import { useCurrent } from '../store';

/** An action's condition, which holds while any of these modules is on. */
export const ruleOn =
  (...keys: ModuleKey[]) =>
  (campaign: Campaign): boolean =>
    keys.some((key) => campaign.the('rules')[key].on);

/** Whether any of these modules is on. */
export const useRule = (...keys: ModuleKey[]): boolean => useCurrent(({ campaign }) => ruleOn(...keys)(campaign));

export const useGame = (): Game => useCurrent(({ campaign }) => gameOf(campaign));

export const rollsDice = (campaign: Campaign): boolean => rollTypesOf(campaign.the('rules')).length > 0;
