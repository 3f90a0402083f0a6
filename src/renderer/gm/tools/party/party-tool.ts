import { modeOf } from '../../../../core/engine/modes';
import { isOpen } from '../../../../core/engine/step-cost';
import type { Hex } from '../../../../core/hex/geometry';
import { notify } from '../../notices/state';
import { order } from '../../service';
import { current, currentParty } from '../../store';
import { dropping } from '../states';
import { Tool } from '../tool';

export async function placeParty(hex: Hex): Promise<void> {
  if (!(await order({ type: 'place', hex }))) return;
  const { campaign } = current();
  if (!isOpen(campaign, hex) && modeOf(campaign.the('rules'), currentParty()).goes.includes('land'))
    notify('The party now stands where no one can walk.');
}

export const partyTool = new Tool({ onPointerDown: (start) => dropping(start, placeParty) });
