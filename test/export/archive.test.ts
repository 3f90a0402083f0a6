import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { execute } from '../../src/core/campaign/commands/execute';
import { CampaignFile } from '../../src/storage/campaign-file';
import { newGame, refusalOf } from '../support/campaign';
import { EVERY_GAME } from '../support/commands';
import { runCli, saved, scratch } from '../support/files';

const jsonOf = (path) => runCli('export', path, '--format', 'json').out;
const stateOf = ({ campaign, history }, events) => ({ contents: campaign.contents, history, events });

it.each(EVERY_GAME)('in $game, imports its JSON again with nothing lost, undo and redo included', ({ lists, runs }) => {
  const holds = fc.property(lists(), (commands) => {
    const at = scratch();
    const first = CampaignFile.open(saved(newGame({ members: [{}, { name: 'Porter' }] }).campaign));
    for (const command of commands) {
      refusalOf(() => {
        const outcome = execute(first.campaign, command);
        if (outcome) first.commit(outcome);
      });
    }
    first.undo();
    const json = jsonOf(first.path);
    expect(runCli('import', at('a.json', json), '-o', at('b.coldtrail')).status).toBe(0);
    expect(jsonOf(at('b.coldtrail'))).toBe(json);
    const second = CampaignFile.open(at('b.coldtrail'));
    for (const turn of ['redo', 'undo', 'undo']) {
      for (const file of [first, second]) file[turn]();
      expect(stateOf(second, second.events())).toEqual(stateOf(first, first.events()));
    }
    for (const file of [first, second]) file.close();
  });
  fc.assert(holds, { seed: 1, numRuns: runs(12) });
});

it.each([
  [(json) => (json.version = 99), 'newer Coldtrail'],
  [(json) => (json.records.omen = {}), 'omen'],
  [(json) => (json.records.grid[''].columns = 2001), '2000'],
  [(json) => delete json.records.party, 'do not fit together'],
  [(json) => (json.layers.terrain = { '0,0': 'AAAA' }), '1024 bytes'],
  [(json) => (json.cursor = 5), 'do not fit together'],
])('refuses a spoiled JSON, and writes nothing (%#)', (spoil, cause) => {
  const at = scratch();
  const json = JSON.parse(jsonOf(saved(newGame().campaign)));
  spoil(json);
  const { status, err } = runCli('import', at('a.json', JSON.stringify(json)), '-o', at('b.coldtrail'));
  expect([status, err]).toEqual([1, expect.stringContaining(cause)]);
  expect(readdirSync(at())).toEqual(['a.json']);
});
