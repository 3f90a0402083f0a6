import { existsSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { rulebookOf } from '../../src/core/campaign/rulebook';
import { CampaignFile } from '../../src/storage/campaign-file';
import { runCli, scratch } from '../support/files';

const gameFile = (fields) => JSON.stringify({ format: 'coldtrail-rules', version: 2, extends: 'plain', ...fields });
const rulebookIn = (path) => CampaignFile.read(path, ({ campaign }) => rulebookOf(campaign));
const KEY = 'Hex,Terrain\n0101,plains\n0102,fen\n';

describe.each([
  ['generate', () => ['generate', '--columns', '6', '--rows', '6']],
  ['import', (at) => ['import', at('key.csv', KEY)]],
])('%s --game', (_, command) => {
  it.each([
    ['B/X', 'bx', 6],
    ['Mausritter', 'mausritter', 1],
  ])('makes a campaign of %s', (word, base, hexMiles) => {
    const at = scratch();
    expect(runCli(...command(at), '--game', word, '-o', at('a.coldtrail')).status).toBe(0);
    expect(rulebookIn(at('a.coldtrail'))).toMatchObject({ hexMiles, rules: { game: { base } } });
  });

  it('takes a game file, with its figures for the land', () => {
    const at = scratch();
    const own = { hexMiles: 3, rules: { game: { name: 'Bog' } }, terrains: { fen: { lost: 5 } } };
    expect(runCli(...command(at), '--game', at('bog.json', gameFile(own)), '-o', at('a.coldtrail')).status).toBe(0);
    expect(rulebookIn(at('a.coldtrail'))).toMatchObject(own);
  });

  it('names the games when it is given none of them, and writes nothing', () => {
    const at = scratch();
    const { status, err } = runCli(...command(at), '--game', 'chess', '-o', at('a.coldtrail'));
    expect([status, existsSync(at('a.coldtrail'))]).toEqual([1, false]);
    expect(err).toContain('reisa, bx, 5e, mausritter, plain');
  });
});
