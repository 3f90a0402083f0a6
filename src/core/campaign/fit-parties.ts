import { canWalk } from '../engine/fitness';
import { modeIdIn } from '../engine/modes';
import { paceIdIn } from '../engine/paces';
import { partyIds } from '../engine/party';
import { Trek, refitParties, type Simulation } from '../engine/trek';
import { dawnOf } from '../world/calendar';
import { modeUnder } from './switch-game';

/**
 * Brings the parties into line with the settings, after these have changed or play has been taken back under them.
 * Until play begins, the parties wait at the calendar's dawn.
 */
export function fitPartiesToSettings(simulation: Simulation): void {
  const { draft, modules } = simulation;
  const inPlay = draft.keys('date').length > 0;
  for (const id of partyIds(draft)) {
    const trek = new Trek(simulation, id);
    const { party, game } = trek;
    if (!inPlay && !party.begun) party.clock = dawnOf(draft.the('calendar'), party.day);
    const { rules } = game;
    party.mode = modeUnder(rules, party.mode, trek.here);
    party.craft.aboard &&= modeIdIn(rules, party.craft.aboard) ?? party.craft.aboard;
    party.pace = paceIdIn(rules, party.pace);
    for (const module of modules) if (!game.on.includes(module)) module.switchOff?.(trek);
    for (const member of party.members) if (canWalk(game, member)) member.carried = false;
  }
  refitParties(simulation);
}
