import { z } from 'zod';
import { optionalName } from '../../base/limits';
import { Refusal } from '../../base/refusal';
import { mapCommand, partyCommand, requireOnMap } from '../../engine/command';
import { modeOf } from '../../engine/modes';
import { MOST_VESSELS, changeMode, vesselSchema, vesselsAt } from '../../engine/vessels';
import { newId } from '../../world/records';

function known<Block>(blocks: Record<string, Block>, id: string, what: string): Block {
  if (Object.hasOwn(blocks, id)) return blocks[id]!;
  const ids = Object.keys(blocks);
  throw new Refusal(
    'missing',
    `This game has no ${what} “${id}”.${ids.length ? ` Use one of: ${ids.join(', ')}.` : ''}`,
  );
}

export const MODE_COMMANDS = {
  /** `vessel` chooses among those that are in the party's hex. */
  'set-mode': partyCommand('change of mode', { mode: z.string(), vessel: z.string().optional() }, (trek, fields) => {
    const { party, draft, game } = trek;
    known(trek.rules.modes, fields.mode, 'mode of travel');
    if (
      fields.vessel &&
      !vesselsAt(draft, party.at).some(({ id, mode }) => id === fields.vessel && mode === fields.mode)
    )
      throw new Refusal('missing', 'That is no longer in the party’s hex.');
    changeMode(trek, fields.mode, fields.vessel);
    for (const rosterChanged of game.hooks.rosterChanged) rosterChanged(trek);
  }),

  'set-pace': partyCommand('change of pace', { pace: z.string() }, (trek, { pace }) => {
    if (pace === trek.party.pace) return;
    const { name } = known(trek.rules.paces, pace, 'pace');
    trek.party.pace = pace;
    trek.logInPlay('pace', { name });
  }),

  'name-vessel': partyCommand('vessel’s name', { name: optionalName }, ({ party, rules }, { name }) => {
    if (modeOf(rules, party).kind === 'foot') throw new Refusal('invalid', 'The party is on foot.');
    party.craft.name = name;
    // What has a name is there to be left on the map, even if it has not yet moved.
    party.craft.used ||= name !== '';
  }),

  /** With no id it is new. Null takes it off the map. */
  vessel: mapCommand(
    'vessel',
    { id: z.string().optional(), vessel: vesselSchema.omit({ party: true }).nullable() },
    (draft, { id, vessel }) => {
      const old = id === undefined ? undefined : draft.get('vessel', id);
      if (id !== undefined && !old) throw new Refusal('missing', 'That is no longer on the map.');
      if (!vessel) return id === undefined ? undefined : draft.put('vessel', id, undefined);
      requireOnMap(draft, [vessel.at]);
      if (vessel.mode !== old?.mode && known(draft.the('rules').modes, vessel.mode, 'mode of travel').kind === 'foot')
        throw new Refusal('invalid', 'Only mounts, vehicles and vessels can be put on the map.');
      if (!old && draft.keys('vessel').length >= MOST_VESSELS)
        throw new Refusal('limit', `A map holds at most ${MOST_VESSELS} vessels.`);
      draft.put('vessel', id ?? newId(draft), { ...vessel, party: old?.party ?? null });
    },
  ),
};
