import { checked } from '../../core/base/refusal';
import type { ReadGame } from './game';
import { playScene, sceneScenario } from './scene';
import { playTravel } from './travel';
import { travelScenario } from './travel-schema';

export const isScene = (json: unknown): boolean => typeof json === 'object' && json !== null && 'scene' in json;

/** Plays a scenario of either kind through the app's own commands. */
export function playScenario(json: unknown, readGame?: ReadGame) {
  return isScene(json) ? playScene(checked(sceneScenario, json)) : playTravel(checked(travelScenario, json), readGame);
}
