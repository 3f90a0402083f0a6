import { isBoat, type Mode } from '../../../core/engine/modes';
import { pacesOf } from '../../../core/engine/paces';
import { TerrainCache } from '../../../core/engine/terrain-cache';
import { stretchOf } from '../../../core/engine/currents';
import { floatsOn, isWater } from '../../../core/engine/waters';
import { DIRECTIONS, type Hex } from '../../../core/hex/geometry';
import type { Campaign } from '../../../core/store/campaign';
import { LINE_KINDS } from '../../../core/world/lines';
import { defineActions } from '../actions/action';
import { selectHex, targetHex } from '../map-view/selection';
import { send } from '../service';
import { current } from '../store';
import { useTravel } from './state';

/** The modes that can stand on the map. */
export const craftModes = (campaign: Campaign): [string, Mode][] =>
  Object.entries(campaign.the('rules').modes).filter(([, { kind }]) => kind !== 'foot');

export const hasTravelChoice = (campaign: Campaign): boolean =>
  Object.keys(campaign.the('rules').modes).length > 1 || pacesOf(campaign.the('rules')).length > 1;

/** A boat that suits the water here, or else the game's first mount. */
function likeliestAt(campaign: Campaign, hex: Hex): string {
  const ground = new TerrainCache(campaign).at(hex);
  const waters = [ground, ...DIRECTIONS.map((way) => ground.next(way))].filter(isWater);
  const rivers = DIRECTIONS.flatMap((way) => LINE_KINDS.rivers[(stretchOf(ground, way)?.size ?? 0) - 1] ?? []);
  const floats = ([, mode]: [string, Mode]) =>
    isBoat(mode) &&
    (waters.some((water) => floatsOn(mode.goes, water)) || rivers.some((kind) => mode.goes.includes(kind)));
  const modes = craftModes(campaign);
  return (modes.find(floats) ?? modes[0]!)[0];
}

export function putVessel(at: Hex): Promise<boolean> {
  selectHex(at);
  return send({ type: 'vessel', vessel: { mode: likeliestAt(current().campaign, at), name: '', at } });
}

export const TRAVEL_ACTIONS = defineActions({
  'travel-mode': {
    label: 'Way of travel…',
    keys: ['Shift+G'],
    when: hasTravelChoice,
    run: () => useTravel.setState({ choosing: true }),
  },
  'put-vessel': {
    label: 'Put a boat or mounts here',
    when: (campaign) => craftModes(campaign).length > 0,
    run: () => putVessel(targetHex()),
  },
});
