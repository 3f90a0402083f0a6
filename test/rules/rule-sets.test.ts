import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { STANDARD_RULEBOOK, STANDARD_RULES, rulebookOf } from '../../src/core/campaign/rulebook';
import { adopted } from '../../src/core/campaign/switch-game';
import { playerMap } from '../../src/core/players/player-map';
import { createSample } from '../../src/core/sample/sample';
import { SEASONS } from '../../src/core/world/calendar';
import { terrainAt } from '../../src/core/world/land';
import { readRuleSet, writeRuleSet } from '../../src/formats/rule-set/file';
import { readWeatherTables } from '../../src/formats/rule-set/weather-table';
import { hex, newGame, refusalOf, sky, steadyClimate } from '../support/campaign';

const { tables } = STANDARD_RULES.weather;
const LEVELS = ['', 'Mild', 'Cold', 'Very Cold', 'Severe Cold', 'Extreme Cold'];
const lines = (line, rows = tables.autumn) => rows.map((row, index) => line(row, index + 1)).join('\n');
const cell = ({ day, night, air, condition }) => `${day}/${night} ${air} ${condition}`;
const CLEAN = lines((row, face) => `${face} ${cell(row)}`);

const read = (text, levels = []) => readWeatherTables(text, 'summer', levels).tables;

describe('a pasted weather table', () => {
  it.each([
    ['plain', CLEAN],
    ['with no rolls', lines(cell)],
    [
      'from a spreadsheet',
      `Table 3: wind and cold\r\n\r\nd12\tDay\tNight\tAir\tCondition\r\n${lines((row, face) => [face, ...Object.values(row)].join('\t'))}\n\t\t\t\n`,
    ],
    [
      'with night first',
      `Roll;Night;Day;Sky;Wind\n${lines(({ day, night, air, condition }, face) => `"${face}.0";"${night}";"${day}";"${condition}";"${air}"`)}`,
    ],
    [
      'from a book',
      lines(({ day, night, air, condition }, face) =>
        `${face}. ${LEVELS[day]} by day, ${LEVELS[night]} at night; ${air} (13–31 mph), ${condition}`.toUpperCase(),
      ),
    ],
    ['with adjectives', CLEAN.replaceAll('wind', 'windy').replaceAll('clouds', 'overcast').replaceAll('fog', 'foggy')],
    [
      'with levels both named and numbered',
      lines(
        ({ day, night, air, condition }, face) =>
          `${face} ${LEVELS[day]} (${day}) / ${LEVELS[night]} (${night}) ${air} ${condition}`,
      ),
    ],
    [
      'with other words for the air',
      CLEAN.replaceAll('calm', 'no wind').replaceAll('breeze', 'light wind').replaceAll('clear', 'clear, no snow'),
    ],
    [
      'with the night labelled first',
      lines(
        ({ day, night, air, condition }, face) =>
          `${face}. Night: ${LEVELS[night]}, Day: ${LEVELS[day]}, ${air}, ${condition}`,
      ),
    ],
    [
      'with the roll last',
      `air,sky,day,night,d12\n${lines(({ day, night, air, condition }, face) => [air, condition, day, night, face].join())}`,
    ],
    ['with columns of effects', lines((row, face) => `${face}\t${cell(row)}\tnormal\t${face % 2 ? '−2' : 0}\t+1`)],
    ['wrapped', CLEAN.replaceAll(' wind', '\nwind').replaceAll(' fog', '\n  fog')],
    ['a cell to a line', `d12\nDay\nNight\n${CLEAN.replace(/[ /]/g, '\n')}`],
    ['upside down', CLEAN.split('\n').reverse().join('\n')],
  ])('reads the same %s', (_, text) => {
    expect(read(text)).toEqual({ summer: tables.autumn });
  });

  it('takes ranges, a season from its title and the GM’s own names for the cold', () => {
    const { autumn: rows } = read('Fall\n1–9 Raw/Bitter gale storm\n10 to 12: 1/1 calm clear', [
      'Soft',
      'Raw',
      'Bitter',
    ]);
    expect([rows[8], rows[9]]).toEqual([sky(2, 3, 'storm', 'gale'), sky(1)]);
  });

  it('takes seasons one under another', () => {
    const text = ['spring', 'winter']
      .map((season) => `${season}\n${lines((row, face) => `${face} ${cell(row)}`, tables[season])}`)
      .join('\n\n');
    expect(read(text)).toEqual({ spring: tables.spring, winter: tables.winter });
  });

  it('takes four seasons side by side, in the order of their heading', () => {
    const order = SEASONS.toReversed();
    const text = `| d12 | ${order.join(' | ')} |\n|---|---|\n${lines((_, face) => `| ${face} | ${order.map((season) => cell(tables[season][face - 1])).join(' | ')} |`)}`;
    expect(read(text)).toEqual(tables);
    expect(refusalOf(() => read(text.replace(/.*\n/, ''))).message).toContain('names the season of each');
  });

  it.each([
    ['', 'no table'],
    [CLEAN.replace('12 1/1', '11 1/1'), 'two entries for 11, on line 12'],
    [CLEAN.replace(/^5 .*\n/m, ''), 'a roll of 5'],
    [`${CLEAN}\n13 1/1 calm clear`, 'a d12 does not have'],
    [CLEAN.replace('gale storm', 'gale hail'), 'Line 2 (“2 2/2 gale hail”) names no condition'],
    [CLEAN.replace('3/3', '3/7'), 'outside −1 to 5'],
    [CLEAN.replace('3/3', '3'), 'one of its two cold levels'],
    [CLEAN.replace('3/3', '03-Mar'), 'holds a date'],
    ['x'.repeat(100_001), 'at most 100000 characters'],
  ])('is refused with its cause, case %#', (text, cause) => {
    expect(refusalOf(() => read(text)).message).toContain(cause);
  });

  it('is read whole or refused, whatever is cut from it or put in', () => {
    const holds = fc.property(fc.nat(CLEAN.length), fc.nat(9), fc.string({ maxLength: 5 }), (at, cut, extra) => {
      refusalOf(() => {
        const { summer: rows } = read(CLEAN.slice(0, at) + extra + CLEAN.slice(at + cut));
        expect(refusalOf(() => newGame().rule({ 'weather.tables.autumn': rows }))).toBeUndefined();
      });
    });
    fc.assert(holds, { seed: 1, numRuns: 300 });
  });
});

describe('a rule-set file', () => {
  const fileOf = (fields) => JSON.stringify({ format: 'coldtrail-rules', version: 1, ...fields });

  it('reads back as it was written', () => {
    const rulebook = rulebookOf(createSample(1));
    expect(readRuleSet(writeRuleSet(rulebook))).toEqual(rulebook);
  });

  it('may give only what differs, which then rules the game', () => {
    const game = newGame({ ground: 'fen' });
    game.run({
      type: 'settings',
      ...readRuleSet(fileOf({ rules: { lost: { most: 6 } }, terrains: { fen: { lost: 5 } }, hexMiles: 3 })),
    });
    game.order('travel', { route: [0] });
    expect([game.logged('check')[0].chance, game.party.clock]).toEqual([5, 360 + 120]);
  });

  it('takes words in any letter case', () => {
    expect(
      readRuleSet(fileOf({ rules: { conditions: { fog: { visibility: 'Half or less' } } } })).rules.weather.conditions
        .fog.visibility,
    ).toBe('half-or-less');
  });

  it('leaves a campaign the encounter tables and optional rules that it does not mention', () => {
    const own = structuredClone(rulebookOf(createSample(1)));
    own.rules.supplies.on = own.rules.encounters.on = true;
    expect(adopted(own, readRuleSet(fileOf({})))).toEqual(own);
  });

  it('replaces climates by name, and leaves the others on the map', () => {
    const bookOf = (...climates) => ({
      ...STANDARD_RULEBOOK,
      rules: { ...STANDARD_RULES, weather: { ...STANDARD_RULES.weather, climates } },
    });
    const named = (id, name, level) => ({ ...steadyClimate(id, sky(level)), name });
    const { rules } = adopted(
      bookOf(named(1, 'Ice', 1), named(2, 'Coast', 1)),
      bookOf(named(1, 'Desert', 2), named(2, 'ICE', 5)),
    );
    expect(rules.weather.climates).toEqual([named(1, 'ICE', 5), named(2, 'Coast', 1), named(3, 'Desert', 2)]);
  });

  it.each([
    ['[]', 'not a Coldtrail rule set'],
    [fileOf({ version: 3 }), 'from a newer Coldtrail'],
    [fileOf({ rules: { lost: { mots: 4 } } }), '"mots" (at rules.lost)'],
    [fileOf({ rules: { march: { dayMinutes: 0 } } }), '(at rules.march.dayMinutes)'],
  ])('%s is refused', (text, cause) => {
    expect(refusalOf(() => readRuleSet(text)).message).toContain(cause);
  });
});

describe('a ruling that is switched', () => {
  const lostGame = (figures, weather = sky(1)) => {
    const game = newGame({ weather, dice: { lost: [1, 6] } });
    game.rule(figures);
    game.order('travel', { route: [0] });
    return game;
  };

  it('can give each step its own die, and a mapped road a check', () => {
    const game = newGame({ dice: { lost: [6, 1] } });
    game.rule({ 'lost.dieEachStep': true, 'lost.mappedRoadsSpareCheck': false });
    game.run({ type: 'road', kind: 'mapped-road', path: [hex(4, 4), hex(4, 3)] });
    game.order('travel', { route: [0, 0] });
    expect(game.logged('check').map(({ die }) => die)).toEqual([6, 1]);
  });

  it('can restore bearings at dawn, or not as fog lifts', () => {
    const games = [
      lostGame({ 'lost.dawnRestores': true }),
      lostGame({ 'lost.clearingRestores': false }, sky(1, 1, 'fog')),
    ];
    for (const game of games) game.order('camp', { with: [] });
    expect(games.map(({ party }) => party.lost)).toEqual([false, true]);
  });

  it('can count each hardship and protection', () => {
    const game = newGame({ weather: sky(4), members: [{ flags: ['starving', 'exhausted', 'badly-wounded'] }] });
    game.rule({ 'cold.hardshipsStack': true, 'cold.protectionsStack': true });
    game.order('wait', { minutes: 60, with: ['shelter', 'fire'] });
    expect(game.logged('save')[0].terms.map(({ value }) => value)).toEqual([-6, 4]);
  });

  it('can keep a lost party from redrawing known land', () => {
    const drawn = [true, false].map((redraws) => {
      const game = newGame({ dice: { lost: 1 } });
      game.rule({ 'sight.redrawsKnown': redraws });
      game.run({ type: 'paint', terrain: 'fen', hexes: [hex(3, 3)] });
      game.order('travel', { route: [0] });
      return terrainAt(playerMap(game.campaign, '1'), hex(4, 3)).name;
    });
    expect(drawn).toEqual(['Fen', 'Plains']);
  });

  it('is named in the journal', () => {
    expect(lostGame({ 'lost.dawnRestores': true }).logged('rules-changed')).toEqual([
      { type: 'rules-changed', changes: ['Bearings return at dawn: on'] },
    ]);
  });

  it('can weaken a sanctuary', () => {
    const game = newGame({ members: [{ fatigue: 3 }] });
    game.rule({ 'cold.sanctuaryLevels': 1, 'cold.sanctuaryAtDawn': false });
    game.run({ type: 'site', hex: hex(4, 3), site: 'shrine', on: true });
    game.order('travel', { route: [0] });
    game.order('camp', { with: [] });
    expect(game.member().fatigue).toBe(2);
  });
});

it('tells a change of the rules in the editor’s words', () => {
  const game = newGame({ weather: sky(1) });
  game.rule({ 'lost.on': false, 'cold.saveEvery.2': 45, 'march.dayMinutes': 600, 'weather.tables.winter.0.day': 5 });
  expect(game.logged('rules-changed')[0].changes).toEqual([
    'Minutes of walking in a day: 480 to 600',
    'The winter weather table',
    'Getting lost: off',
    'A hypothermia save comes › Very Cold: once an hour to every 45 minutes',
  ]);
});

it('takes the cold with it when a file only switches the weather off', () => {
  const read = (rules) => readRuleSet(JSON.stringify({ format: 'coldtrail-rules', version: 2, rules }));
  expect(read({ weather: { on: false } }).rules.cold.on).toBe(false);
  expect(refusalOf(() => read({ weather: { on: false }, cold: { on: true } })).message).toContain('only while Weather');
});
