import fc from 'fast-check';
import { readFileSync, readdirSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { describe, expect, it } from 'vitest';
import { execute } from '../../src/core/campaign/commands/execute';
import { CampaignFile } from '../../src/storage/campaign-file';
import { hex, newGame, refusalOf } from '../support/campaign';
import { EVERY_GAME } from '../support/commands';
import { runCli, scratch } from '../support/files';

const stateOf = (file) => ({ contents: file.campaign.contents, events: file.events() });

function newFile(path) {
  CampaignFile.create(path, newGame({ members: [{}, { name: 'Porter' }] }).campaign, { replace: true });
  return CampaignFile.open(path);
}

function run(file, command) {
  let outcome;
  refusalOf(() => (outcome = execute(file.campaign, command)));
  return outcome && file.commit(outcome);
}

function reopened(file) {
  file.close();
  return CampaignFile.open(file.path);
}

const WALK = { type: 'travel', party: '1', route: [0, 1] };

it.each(EVERY_GAME)(
  'in $game, reads back what was shown, and undoes and redoes every step across restarts',
  ({ lists, runs }) => {
    const path = scratch()('a.coldtrail');
    const holds = fc.property(lists(20), (commands) => {
      let file = newFile(path);
      const states = [stateOf(file)];
      for (const command of commands) if (run(file, command)) states.push(stateOf(file));
      file = reopened(file);
      expect(runCli('check', path).status).toBe(0);
      for (const state of states.toReversed()) {
        expect(CampaignFile.read(path, stateOf)).toEqual(state);
        expect(stateOf(file)).toEqual(state);
        file.undo();
      }
      file = reopened(file);
      for (const state of states) {
        expect(stateOf(file)).toEqual(state);
        file.redo();
      }
      file.close();
    });
    fc.assert(holds, { seed: 1, numRuns: runs(25) });
  },
);

it('rolls the same after an undo, and offers no redo once play goes another way', () => {
  const at = scratch();
  const file = newFile(at('a.coldtrail'));
  run(file, WALK);
  const first = stateOf(file);
  file.undo();
  run(file, WALK);
  expect(stateOf(file)).toEqual(first);
  file.undo();
  run(file, { type: 'paint', terrain: 'fen', hexes: [hex(0, 0)] });
  expect(file.history).toEqual({ undo: 'painting', undoPlay: null, redo: null });
  expect(file.events()).toEqual([]);
  expect(readdirSync(at())).toEqual(['a.coldtrail']);
  file.close();
});

describe('a file that will not do is named for its fault and left untouched', () => {
  const sql = (statement) => (path) => {
    const database = new DatabaseSync(path);
    database.exec(statement);
    database.close();
  };
  const bytes = (change) => (path, at) => at('a.coldtrail', change(readFileSync(path)));

  it.each([
    ['empty', bytes(() => ''), 'not a Coldtrail campaign'],
    ['text', bytes(() => 'Dear diary'), 'not a Coldtrail campaign'],
    ['another program’s database', sql('PRAGMA application_id = 7'), 'not a Coldtrail campaign'],
    ['too new', sql('PRAGMA user_version = 99'), 'newer Coldtrail (format 99'],
    ['cut short', bytes((whole) => whole.subarray(0, whole.length / 2)), 'damaged'],
    ['short of one byte', bytes((whole) => whole.subarray(0, -1)), 'cut short'],
    ['short of most of a page', bytes((whole) => whole.subarray(0, -4000)), 'cut short'],
    ['scribbled on', bytes((whole) => whole.fill(0xaa, 4096, 12_000)), 'damaged'],
    ['with a trigger', sql('CREATE TRIGGER t AFTER INSERT ON events BEGIN DELETE FROM records; END'), 'triggers'],
    ['with a broken record', sql("UPDATE records SET value = '{' WHERE kind = 'grid'"), 'damaged'],
    ['with an unknown record', sql("INSERT INTO records VALUES ('', 'omen', '', '{}', 0)"), 'damaged'],
    [
      'with one letter changed',
      sql("UPDATE records SET value = replace(value, 'Porter', 'Potter')"),
      'the kind “party”',
    ],
    ['with a view', sql('CREATE VIEW v AS SELECT 1'), 'views'],
    ['with a lost cursor', sql('UPDATE cursor SET step = 9'), 'undo history'],
    ['with no party', sql("DELETE FROM records WHERE kind = 'party'"), 'damaged'],
  ])('%s', (_name, spoil, cause) => {
    const at = scratch();
    const path = at('a.coldtrail');
    newFile(path).close();
    spoil(path, at);
    const before = readFileSync(path);
    expect(refusalOf(() => CampaignFile.open(path)).message).toContain(cause);
    expect(runCli('check', path)).toEqual({
      status: 1,
      out: '',
      err: expect.stringMatching(/^Cannot open [^\n]+\.\n$/),
    });
    expect(readFileSync(path).equals(before)).toBe(true);
    expect(readdirSync(at())).toEqual(['a.coldtrail']);
  });
});
