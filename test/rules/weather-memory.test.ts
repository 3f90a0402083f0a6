import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { sentenceOf } from '../../src/core/campaign/events';
import { STANDARD_RULES, rulebookOf } from '../../src/core/campaign/rulebook';
import { excerptFor } from '../../src/core/forecast/excerpt';
import { rehearsalOf } from '../../src/core/forecast/what-if';
import { playerView } from '../../src/core/players/player-view';
import { chanceOfWeather, weatherChances } from '../../src/core/rules/weather/chances';
import { CELLS, EDGES, moved } from '../../src/core/rules/weather/flower';
import { flowerFrom, tableFrom } from '../../src/core/rules/weather/reshape';
import { weatherSettings } from '../../src/core/rules/weather/settings';
import { rollSky } from '../../src/core/rules/weather/sky';
import { weatherTableSchema, weathersOf } from '../../src/core/rules/weather/tables';
import { reversed } from '../../src/core/store/changes';
import { SEASONS } from '../../src/core/world/calendar';
import { readRuleSet, writeRuleSet } from '../../src/formats/rule-set/file';
import { hex, newGame, recapFor, refusalOf, sky } from '../support/campaign';

const worded = (words, ...figures) => ({ ...sky(...(figures.length ? figures : [1])), words });
const FLOWER = { cells: CELLS.map((cell) => worded(`C${cell}`)), blocked: [{ cell: 19, edge: 'N' }] };
const allYear = (table) => Object.fromEntries(SEASONS.map((season) => [season, table]));

/** Its first day is rolled with the first of `rolls`, and `next()` waits for the following dawn. */
function gameOn(table, rolls, rules = {}) {
  const game = newGame({ dice: { weather: [...rolls] } });
  game.rule({ 'weather.tables': allYear(table), ...rules });
  game.order('begin');
  return Object.assign(game, {
    next: () => game.order('wait', { minutes: 1440, with: [] }),
    told: () => game.logged('weather').map((what) => sentenceOf(game.campaign, what)),
    words: () => game.logged('weather').map(({ weather }) => weather.words),
  });
}

describe('a hex flower', () => {
  it.each([
    [10, 'N', 15],
    [10, 'NE', 13],
    [10, 'SE', 8],
    [10, 'S', 5],
    [10, 'SW', 7],
    [10, 'NW', 12],
    [1, 'S', 19],
    [4, 'S', 14],
    [4, 'SW', 16],
    [9, 'NW', 3],
    [19, 'NE', 14],
  ])('leads from cell %i by %s to cell %i', (cell, edge, to) => expect(moved([], cell, edge).cell).toBe(to));

  it('blocks an inner edge both ways, and the rim only on the way out', () => {
    const blocked = [
      { cell: 10, edge: 'N' },
      { cell: 19, edge: 'N' },
    ];
    const steps = [
      [10, 'N'],
      [15, 'S'],
      [19, 'N'],
      [1, 'S'],
    ];
    expect(steps.map((step) => moved(blocked, ...step).cell)).toEqual([10, 15, 19, 19]);
  });

  it('walks from its start, and explains each step', () => {
    const game = gameOn(FLOWER, [7, 6, 7, 12]);
    for (let day = 0; day < 3; day++) game.next();
    expect(game.words()).toEqual(['C5', 'C1', 'C19', 'C19']);
    expect(game.told().map(({ detail }) => detail)).toEqual([
      '2d6 shows 7: south from C10',
      '2d6 shows 6: south from C5',
      '2d6 shows 7: south from C1, and round to the far side',
      '2d6 shows 12: north from C19 is blocked, so it stays',
    ]);
  });

  it('rerolls from yesterday, and forgets a day that is undone', () => {
    const game = gameOn(FLOWER, [7, 7, 12, 7]);
    game.next();
    const reroll = game.order('reroll-weather');
    game.campaign.apply(reversed(reroll.changes));
    game.next();
    expect(game.words()).toEqual(['C5', 'C1', 'C10', 'C19']);
  });

  it('goes on from the cell that the GM chose, or the one most like their weather', () => {
    const game = gameOn({ cells: FLOWER.cells.with(17, worded('Tempest', 2, 2, 'storm', 'gale')) }, [7, 7, 7]);
    game.order('set-weather', { weather: sky(2, 3, 'storm', 'wind') });
    game.next();
    game.order('set-weather', { weather: sky(1), cell: 14 });
    game.next();
    expect(game.words()).toEqual(['C5', undefined, 'C13', undefined, 'C9']);
  });

  it('rolls ahead through a pinned day, and keeps its place in the next season’s flower', () => {
    const autumn = { cells: CELLS.map((cell) => worded(`A${cell}`)) };
    const game = gameOn(FLOWER, [7, 7, 7], { 'weather.tables.autumn': autumn });
    game.run({ type: 'pin-weather', climate: 0, day: 89, weather: FLOWER.cells[18] });
    game.run({ type: 'roll-ahead', climate: 0, day: 89, days: 3 });
    expect([89, 90, 91].map((day) => game.campaign.get('weather', `0/${day}`).weather.words)).toEqual([
      'C19',
      'C15',
      'A10',
    ]);
  });

  it.each([
    [7, 'C1'],
    [8, 'C5'],
  ])('keeps a climate’s own marker for a week: after %i days it gives %s', (days, words) => {
    const climate = { id: 1, name: 'Fells', summerSun: 'clear', tables: allYear(FLOWER) };
    const game = gameOn(FLOWER, [12, 7], { 'weather.climates': [climate] });
    game.run({ type: 'roll-ahead', climate: 1, day: 1, days: 1 });
    game.dice.weather = 7;
    for (let day = 0; day < days; day++) game.next();
    game.run({ type: 'paint-climate', map: game.party.map, climate: 1, hexes: [hex(4, 4)] });
    expect(game.party.weather.words).toBe(words);
  });

  it('gives a forecast the marker, though its day is past', () => {
    const game = gameOn(FLOWER, [7]);
    const rehearsal = rehearsalOf({ excerpt: excerptFor(game.campaign, { ...game.party, day: 3 }, 1) });
    const climate = { id: 0, tables: rehearsal.rules.weather.tables };
    expect(rollSky(rehearsal.draft, { roll: () => 7 }, climate, rehearsal.day).weather.words).toBe('C1');
  });

  it('is even in the long run with no blocks, and sinks into a cell that it cannot leave', () => {
    const chances = (flower) => weatherChances(weatherTableSchema.parse({ ...FLOWER, ...flower }));
    for (const chance of chances({ blocked: [] })) expect(chance).toBeCloseTo(1 / 19, 6);
    expect(chances({ blocked: EDGES.map((edge) => ({ cell: 10, edge })) })[9]).toBe(1);
    const column = chances({ dice: 'd1', moves: [{ from: 1, to: 1, go: 'S' }] });
    expect(CELLS.filter((cell) => column[cell - 1] === 0.2)).toEqual([1, 5, 10, 15, 19]);
  });

  it.each(SEASONS)('is made from the %s table with all its weathers and much the same odds, and back', (season) => {
    const table = STANDARD_RULES.weather.tables[season];
    const flower = weatherTableSchema.parse(flowerFrom(table));
    const back = weatherTableSchema.parse(tableFrom(flower));
    const wet = ({ condition }) => !['clear', 'clouds'].includes(condition);
    for (const made of [flower, back]) {
      expect(new Set(weathersOf(made).map((each) => JSON.stringify(each)))).toEqual(
        new Set(table.map((each) => JSON.stringify(each))),
      );
      expect(Math.abs(chanceOfWeather(made, wet) - chanceOfWeather(table, wet))).toBeLessThan(0.1);
    }
  });
});

describe('a table that remembers', () => {
  const row = (from, to, weather, rest) => ({ from, to, weather, ...rest });
  const TABLE = {
    dice: 'd6',
    rows: [
      row(1, 2, worded('Fair')),
      row(3, 3, 'same'),
      row(4, 5, worded('Grey'), { modifier: 2 }),
      row(6, 6, worded('Storm'), { next: 'Aftermath' }),
    ],
    tables: [{ name: 'Aftermath', dice: 'd2', rows: [row(1, 1, worded('Flood')), row(2, 2, 'same')] }],
  };

  it('adds yesterday’s modifier, repeats yesterday and changes tables', () => {
    const game = gameOn(TABLE, [4, 1, 6, 2, 1, 1]);
    for (let day = 0; day < 5; day++) game.next();
    expect(game.words()).toEqual(['Grey', 'Grey', 'Storm', 'Storm', 'Flood', 'Fair']);
    expect(
      game
        .told()
        .map(({ detail }) => detail)
        .slice(1, 4),
    ).toEqual([
      'd6 shows 1 + 2 (yesterday) on the summer table: the same as yesterday',
      'd6 shows 6 + 2 (yesterday) on the summer table',
      'd2 shows 2 on the “Aftermath” table: the same as yesterday',
    ]);
  });

  it('takes the nearest row with no yesterday, and follows the row that the GM chose', () => {
    const game = gameOn(TABLE, [3, 1]);
    game.order('set-weather', { weather: worded('Storm') });
    game.next();
    expect(game.words()).toEqual(['Fair', 'Storm', 'Flood']);
  });

  it('has the long-run odds that its days show', () => {
    const game = newGame({ dice: null });
    game.rule({ 'weather.tables': allYear(TABLE) });
    for (let day = 1; day < 7000; day += 350) game.run({ type: 'roll-ahead', climate: 0, day, days: 350 });
    const days = game.campaign.keys('weather').map((key) => game.campaign.get('weather', key).weather.words);
    weathersOf(TABLE).forEach(({ words }, index) => {
      const share = days.filter((each) => each === words).length / days.length;
      expect(Math.abs(share - weatherChances(TABLE)[index])).toBeLessThan(0.025);
    });
  });

  it.each([TABLE, FLOWER])('is kept in a rule-set file, case %#', (table) => {
    const rulebook = rulebookOf(gameOn(table, [2]).campaign);
    expect(readRuleSet(writeRuleSet(rulebook))).toEqual(rulebook);
  });

  it.each([
    [{ ...TABLE, tables: [] }, /called “Aftermath”.*summer\.rows\[3\]\.next/],
    [{ ...TABLE, tables: [...TABLE.tables, ...TABLE.tables] }, /Two tables.*summer\.tables\[1\]\.name/],
    [{ dice: 'd1', rows: [row(1, 1, 'same')] }, /a weather of its own.*summer\.rows/],
    [{ dice: 'd1', rows: [row(1, 1, 'Drizzle')] }, /Write a weather, or "same".*rows\[0\]\.weather/],
    [{ cells: FLOWER.cells.slice(1) }, /19 cells.*summer\.cells/],
    [{ ...FLOWER, start: 20 }, /from 1 to 19.*summer\.start/],
    [{ ...FLOWER, dice: '3d6' }, /a roll of 13.*summer\.moves/],
    [{ ...FLOWER, dice: 'many' }, /Write dice.*summer\.dice/],
    [{ ...FLOWER, blocked: [{ cell: 1, edge: 'E' }] }, /summer\.blocked\[0\]\.edge/],
  ])('names the field of a fault in a file, case %#', (summer, message) => {
    const file = JSON.stringify({ format: 'coldtrail-rules', version: 2, rules: { weather: { tables: { summer } } } });
    expect(refusalOf(() => readRuleSet(file)).message).toMatch(message);
  });

  it('gives each row its own share, though two hold one weather', () => {
    const fair = worded('Fair');
    expect(weatherChances({ dice: 'd5', rows: [row(1, 1, fair), row(2, 2, 'same'), row(3, 5, fair)] })).toEqual([
      0.25, 0.75,
    ]);
  });

  it('is read as the manual writes it', () => {
    const [, json] = /```json([^`]+)/.exec(readFileSync('docs/weather.md', 'utf8'));
    expect(weathersOf(weatherTableSchema.parse(JSON.parse(json)))).toHaveLength(3);
  });

  it('has a JSON Schema with all three shapes', () => {
    const schema = JSON.stringify(z.toJSONSchema(weatherSettings, { io: 'input' }));
    for (const words of ['each face of a d12', 'Added to tomorrow’s roll', 'cell 19 at the top'])
      expect(schema).toContain(words);
  });
});

describe('weather in the GM’s words', () => {
  const weathers = [worded('Drizzle', 1, 2, 'rain'), { ...worded('Baking', 0, 1), poor: true }, worded('Hot', 0, 1)];
  const TABLE = { dice: 'd3', rows: weathers.map((weather, at) => ({ from: at + 1, to: at + 1, weather })) };

  it('stands alone without Cold, but for extremes and poor weather', () => {
    const game = gameOn(TABLE, [2, 3, 1], { 'cold.on': false });
    for (let day = 0; day < 2; day++) game.next();
    expect(game.told().map(({ text }) => text)).toEqual([
      'Dawn brings “Baking”. Hot by day. It is poor weather.',
      'Dawn brings “Hot”.',
      'Dawn brings “Drizzle”.',
    ]);
    expect(playerView(game.campaign, '1').sky).toMatchObject({ brief: true, effects: ['Sight: encounter distance'] });
  });

  const recapText = (game) => JSON.stringify(recapFor(game));

  it('is what the recap tells', () => {
    const game = gameOn(TABLE, [1]);
    game.order('travel', { route: [0] });
    expect(recapText(game)).toContain('“Drizzle”');
  });

  it('gives way to the heat where there are none', () => {
    const game = newGame({ weather: sky(-1, 0) });
    game.order('travel', { route: [0] });
    expect(recapText(game)).toContain('the heat was scorching');
  });
});
