import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CampaignFile } from '../../src/storage/campaign-file';
import { runCli, scratch } from '../support/files';
import { sharedCases } from '../support/shared';

const SCENARIO = {
  name: 'Two hexes',
  map: { columns: 5, rows: 5, terrain: 'plains', hexes: { '0301': { sites: ['ley-marker'] } } },
  season: 'summer',
  party: { at: '0303', members: [{ name: 'Scout', save: 12 }] },
  dice: { weather: [12], lost: [6] },
  steps: [{ travel: ['N', 'NE'] }],
};
const json = (changes = {}) => JSON.stringify({ ...SCENARIO, ...changes });
const linesOf = ({ out }) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

describe.each(['travel', 'scene', 'games'])('the shared %s cases', (folder) => {
  const cases = sharedCases(folder);
  if (!cases.length) it.skip('are not here', () => {});
  it.each(cases)('$name', ({ path }) => {
    expect(linesOf(runCli('run', path))[0]).toMatchObject(JSON.parse(readFileSync(path, 'utf8')).expect);
  });
});

describe('run', () => {
  it('prints a line for each file, in order, even past a bad one', () => {
    const at = scratch();
    const result = runCli('run', at('a.json', json()), at('b.json', '{'), at('c.json', json({ steps: [] })));
    expect(linesOf(result)).toMatchObject([
      { at: '0401', minutes: 240, checks: [2, 2] },
      { error: expect.stringContaining('not JSON') },
      { at: '0303', minutes: 0 },
    ]);
    expect(result.status).toBe(1);
    expect(result.err).toContain('b.json');
  });

  it('reads words however they are typed, and a file with a byte order mark', () => {
    const at = scratch();
    const typed = json({ season: 'Summer', steps: [{ travel: ['n', 'Ne'] }] }).replace('ley-marker', 'Ley Marker');
    expect(runCli('run', at('a.json', `\ufeff${typed}`)).out).toBe(runCli('run', at('b.json', json())).out);
  });

  it.each([
    [{ steps: [{ travel: ['E'] }] }, '"E" is not one of N, NE, SE, S, SW, NW (at steps[0].travel[0])'],
    [{ party: { ...SCENARIO.party, at: '0909' } }, '“0909” is not a hex on this 5×5 map'],
    [{ party: { ...SCENARIO.party, guide: 'Nobody' } }, 'not a member'],
    [{ dice: { lost: [7] } }, 'This die has 6 faces'],
    [{ map: { columns: 1e6, rows: 1 } }, 'at most 2000'],
    [{ steps: [{ wait: 1e9 }] }, 'at most 366 days'],
  ])('names the fault in %j', (changes, message) => {
    const at = scratch();
    const { status, err } = runCli('run', at('a.json', json(changes)), '--save', at('a.coldtrail'));
    expect([status, existsSync(at('a.coldtrail'))]).toEqual([1, false]);
    expect(err).toContain(message);
  });
});

describe('export', () => {
  function saved() {
    const at = scratch();
    runCli('run', at('a.json', json()), '--save', at('a.coldtrail'));
    return at;
  }

  it('prints or writes the journal of a saved scenario', () => {
    const at = saved();
    const { out } = runCli('export', at('a.coldtrail'), '--format', 'journal-md');
    expect(out).toContain('# Two hexes\n');
    expect(out).toContain('- **10:00** The party walks north-east to 0401 (plains).');
    runCli('export', at('a.coldtrail'), '--format', 'journal-md', '-o', at('a.md'));
    expect(readFileSync(at('a.md'), 'utf8')).toBe(out);
  });

  it('has four formats and two editions', () => {
    const at = saved();
    const printed = (format, ...more) => runCli('export', at('a.coldtrail'), '--format', `journal-${format}`, ...more);
    expect(printed('html').out).toMatch(/^<!doctype html>.*<svg/s);
    expect(printed('csv').out).toContain('session,party,day,date,time,hex,believed,type,text,detail\r\n');
    const types = (...more) => JSON.parse(printed('json', ...more).out).events.map(({ type }) => type);
    expect(types()).toContain('check');
    expect(types('--audience', 'Players', '--party', 'the party', '--days', '1')).toEqual([
      'weather',
      'set-out',
      'arrived',
      'arrived',
    ]);
    expect(printed('md', '--session', '1')).toMatchObject({ status: 1, err: expect.stringContaining('no session 1') });
    expect(printed('md', '--audience', 'player')).toMatchObject({ status: 2, out: '' });
  });

  it('prints the recap as Markdown or a web page', () => {
    const at = saved();
    const printed = (format, ...more) => runCli('export', at('a.coldtrail'), '--format', `recap-${format}`, ...more);
    expect(printed('md').out).toMatch(/audience: gm.*\*\*Travelled\*\*: 12 miles.*\*\*Day 1\*\*.*north-east/s);
    expect(printed('html', '--audience', 'players', '--days', '1').out).toMatch(/^<!doctype html>.*<svg.*<h3>Day 1/s);
    expect(printed('md', '--days', '9').out).toContain('Nothing has happened yet.');
    expect(printed('md', '--session', '1')).toMatchObject({ status: 1, err: expect.stringContaining('no session 1') });
  });

  it('replaces no file unasked, and never the campaign', () => {
    const at = saved();
    const before = readFileSync(at('a.coldtrail'));
    const exporting = ['export', at('a.coldtrail'), '--format', 'journal-md', '-o'];
    expect(runCli('run', at('a.json'), '--save', at('a.coldtrail')).err).toContain('--force');
    expect(runCli(...exporting, at('a.json')).err).toContain('--force');
    expect(runCli(...exporting, at('a.coldtrail'), '--force').status).toBe(1);
    expect(readFileSync(at('a.coldtrail')).equals(before)).toBe(true);
    expect(readFileSync(at('a.json'), 'utf8')).toBe(json());
  });
});

it.each([[[]], [['walk']], [['run']], [['run', '--fast']], [['export', 'a', '--format', 'doc']]])(
  'answers the command line %j with its usage',
  (args) => expect(runCli(...args)).toMatchObject({ status: 2, out: '', err: expect.stringContaining('Usage:') }),
);

it.each([
  [['check'], 'check needs one campaign or game file.'],
  [['check', 'a', 'b'], 'check needs one campaign or game file.'],
  [['check', ''], 'It is empty.'],
  [['help'], 'There is no command “help”.'],
  [['generate', '-o', '--force'], '--output needs a value.'],
  [['run', 'a.json', '--sav', 'b'], 'Did you mean --save?'],
])('says what is wrong with %j', (args, cause) =>
  expect(runCli(...args)).toMatchObject({ status: 2, out: '', err: expect.stringContaining(cause) }),
);

it('has help for every flag in the manual', () => {
  const flags = readFileSync('docs/cli.md', 'utf8').match(/--[a-z][a-z-]*/g);
  const { status, out } = runCli('export', '--help');
  expect([status, flags.filter((flag) => !out.includes(`${flag} `))]).toEqual([0, []]);
});

describe('generate', () => {
  const contentsOf = (path) => {
    const file = CampaignFile.open(path);
    file.close();
    return file.campaign.contents;
  };

  it('makes the same campaign from the same seed, and another from another', () => {
    const at = scratch();
    const [a, b, c] = [7, 7, 8].map((seed, index) => {
      expect(
        runCli('generate', '--columns', '24', '--rows', '18', '--seed', String(seed), '-o', at(`${index}.coldtrail`))
          .status,
      ).toBe(0);
      return contentsOf(at(`${index}.coldtrail`));
    });
    expect(a).toEqual(b);
    expect(a.maps.get('1').layers).not.toEqual(c.maps.get('1').layers);
    expect(a.maps.get('1').records.get('grid').get('')).toMatchObject({ columns: 24, rows: 18 });
    expect(runCli('generate', '-o', at('0.coldtrail')).err).toContain('--force');
  });

  it('stocks it, from a pack too, unless it is to be bare', () => {
    const at = scratch();
    const pack = at('mine.txt', '# sight (instead)\n## Ours\nsee: A.\ngm: B.\nrumour: C.');
    const [stocked, bare] = [['--pack', pack], ['--bare']].map((flags, index) => {
      expect(runCli('generate', ...flags, '-o', at(`${index}.coldtrail`)).status).toBe(0);
      const { records, maps } = contentsOf(at(`${index}.coldtrail`));
      const notes = [...maps.get('1').records.get('place').values()].map((place) => place.notes);
      return { notes, on: records.get('rules').get('').encounters.on, hasPages: records.has('page') };
    });
    expect(stocked).toEqual({ notes: expect.arrayContaining(['**Ours.** B.']), on: true, hasPages: true });
    expect({ ...bare, notes: bare.notes.join('') }).toEqual({ notes: '', on: false, hasPages: false });
    const broken = runCli('generate', '--pack', at('bad.txt', '# tree\n[oak'), '-o', at('2.coldtrail'));
    expect(broken).toMatchObject({ status: 1, err: expect.stringContaining('In “bad”, line 2') });
  });

  it.each([
    [['--density', '2'], 1, 'at density'],
    [['--columns', '2001'], 1, 'at most 2000'],
    [['--water', '2'], 1, 'at water'],
    [['--seed', 'abc'], 2, '--seed takes a number'],
  ])('refuses %j', (args, status, cause) => {
    const path = scratch()('a.coldtrail');
    expect(runCli('generate', ...args, '-o', path)).toMatchObject({ status, err: expect.stringContaining(cause) });
    expect(existsSync(path)).toBe(false);
  });
});

it('never lets --force put a campaign over its scenario, or an export over a campaign', () => {
  const at = scratch();
  const [scenario, campaign] = [at('a.json', '{}'), at('b.coldtrail', 'mine')];
  expect(runCli('run', scenario, '--save', scenario, '--force').err).toContain('the file to be read');
  expect(runCli('export', at('c.coldtrail'), '--format', 'svg', '-o', campaign, '--force').err).toContain(
    'name of a campaign',
  );
  expect([scenario, campaign].map((path) => readFileSync(path, 'utf8'))).toEqual(['{}', 'mine']);
});
