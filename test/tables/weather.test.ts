import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sentenceOf } from '../../src/core/campaign/events';
import { rulebookOf } from '../../src/core/campaign/rulebook';
import { chanceInSix } from '../../src/core/rules/weather/chances';
import { readRuleSet, writeRuleSet } from '../../src/formats/rule-set/file';
import { readWeatherTables } from '../../src/formats/rule-set/weather-table';
import { newGame, refusalOf, sky } from '../support/campaign';
import { sharedInput } from '../support/shared';

const read = (text) => readWeatherTables(text, 'autumn');
const said = ({ dice, rows }) => [
  dice,
  ...rows.map(
    ({ from, to, weather: { words, day, night, air, condition } }) =>
      `${from}-${to} ${words}: ${day}/${night} ${air} ${condition}`,
  ),
];
const WORDS =
  '| 2d6 | Summer | Fall and winter |\n|-|-|-|\n| 2-6 | Hot | Cold drizzle |\n| 7+ | Thunder | Bitter, with gusts of sleet |';

it('reads a column of the GM’s words for each season, and guesses their figures', () => {
  const { summer, autumn, winter, spring } = read(WORDS).tables;
  expect(said(summer)).toEqual(['2d6', '2-6 Hot: 0/1 breeze clear', '7-12 Thunder: 1/1 wind storm']);
  expect(said(autumn)).toEqual([
    '2d6',
    '2-6 Cold drizzle: 2/3 breeze rain',
    '7-12 Bitter, with gusts of sleet: 3/4 wind snow',
  ]);
  expect([winter, spring]).toEqual([autumn, undefined]);
  expect(chanceInSix(autumn, ({ day }) => day > 2)).toBe(3.5);
});

it.each([
  ['Not a cloud, deadly cold', '5/5 breeze clear'],
  ['Clear after the storm', '1/2 breeze clear'],
  ['The storm has passed, leaving fog', '1/2 calm fog'],
  ['Grey, with no sign of rain or snow', '1/2 breeze clouds'],
  ['Not a breath of wind, brutally cold', '4/5 calm clear'],
  ['Rain before the storm', '1/2 breeze rain'],
  ['Fog over the marsh', '1/2 calm fog'],
  ['Drizzle', '1/2 breeze rain'],
  ['Sweltering', '0/1 breeze clear'],
  ['Heatwave', '0/1 breeze clear'],
  ['Scorching sun', '-1/0 breeze clear'],
  ['Hot days, cold nights', '0/2 breeze clear'],
  ['Warm, but not hot', '1/1 breeze clear'],
  ['Blistering cold', '2/3 breeze clear'],
  ['Mist on the heath', '1/2 calm fog'],
  ['100°F', '0/1 breeze clear'],
  ['38°C and still', '0/1 calm clear'],
  ['Dry, 47 °C', '-1/0 breeze clear'],
  ['Cloudy, 60–70°F', '1/2 breeze clouds'],
  ['Snow, -20°C', '3/4 breeze snow'],
  ['High 105F, low 35F', '0/2 breeze clear'],
])('guesses %j from the weather that is there now', (words, figures) => {
  expect(said(read(`1-3 ${words}\n4 Hot`).tables.autumn)[1]).toBe(`1-3 ${words}: ${figures}`);
});

it('reads heat among the rules’ figures, by number and by name', () => {
  const { rows } = read('d6\n1-2 -1/0 calm clear\n3-4 Hot, Mild, windy, rain\n5-6 0/1 calm fog').tables.autumn;
  expect(rows.map(({ weather }) => weather)).toEqual([sky(-1, 0), sky(0, 1, 'rain', 'wind'), sky(0, 1, 'fog')]);
});

it('does not take a roll for a level', () => {
  expect(said(read('d2\n1 Hot, calm and clear\n2 Cold, windy, rain').tables.autumn).slice(1)).toEqual([
    '1-1 Hot, calm and clear: 0/1 calm clear',
    '2-2 Cold, windy, rain: 2/3 wind rain',
  ]);
});

it('reads poor weather, yesterday’s and tomorrow’s from the words', () => {
  expect(
    read('2d6\n2-5 Sleet (poor)\n6-8 Same as yesterday\n9-12 Overcast (-2 to tomorrow’s roll)').tables.autumn.rows,
  ).toMatchObject([
    { weather: { words: 'Sleet', poor: true, condition: 'snow' } },
    { weather: 'same' },
    { weather: { words: 'Overcast' }, modifier: -2 },
  ]);
  expect(() => read('d2\n1 No change\n2 As yesterday')).toThrow('a weather of its own');
});

it('joins columns that name no season, and lists words that gave no clue', () => {
  const { tables, leftOut } = read('d4\tAir\tSky\n1-3\tCalm\tFoggy\n4\tEerie\tGreen');
  expect(said(tables.autumn)).toEqual([
    'd4',
    '1-3 Calm, Sky: Foggy: 1/2 calm fog',
    '4-4 Eerie, Sky: Green: 1/2 breeze clear',
  ]);
  expect(leftOut[1]).toContain('“Eerie, Sky: Green”');
});

it('reads the rules’ own figures on other dice', () => {
  const rows = [
    { from: 2, to: 7, weather: sky(2, 3, 'storm', 'gale') },
    { from: 8, to: 12, weather: sky(1) },
  ];
  expect(read('2d6 Weather\n≤7 2/3 gale storm\n8-12 1/1 calm clear')).toEqual({
    tables: { autumn: { dice: '2d6', rows } },
    leftOut: [],
  });
});

it.for([0])('reads the shared table of a d6 in words', (_, { skip }) => {
  const { spring, winter } = read(readFileSync(sharedInput('tables/weather-d6-words.md', skip), 'utf8')).tables;
  const words = ({ dice, rows }) => [dice, ...rows.map(({ to, weather }) => `${to} ${weather.words}`)];
  expect([spring, winter].map(words)).toEqual([
    ['d6', '3 Mild', '5 Wet', '6 Wild'],
    ['d6', '3 Raw', '5 Bitter', '6 Wild'],
  ]);
});

it('rolls the table’s own dice at dawn, tells its words, and keeps it in a rule-set file', () => {
  const game = newGame({ season: 'autumn', dice: { weather: [7] } });
  game.rule({ 'weather.tables.autumn': read(WORDS).tables.autumn });
  game.order('begin');
  expect(sentenceOf(game.campaign, game.logged('weather').at(-1))).toMatchObject({
    text: 'Dawn brings “Bitter, with gusts of sleet”, with snow and a stiff wind. Very Cold by day, Severe Cold by night.',
    detail: '2d6 shows 7 on the autumn table',
  });
  expect(readRuleSet(writeRuleSet(rulebookOf(game.campaign)))).toEqual(rulebookOf(game.campaign));
});

it.each([
  [{ dice: 'd6', rows: [{ from: 1, to: 5, weather: sky(1) }] }, 'no entry for a roll of 6 on d6'],
  [{ dice: 'six', rows: [] }, 'Write dice'],
  [{ dice: 'd1', rows: [{ from: 1, to: 1, weather: sky(9) }] }, 'rows[0].weather.day'],
  [null, 'expected object'],
])('refuses a stored table with a fault, case %#', (table, cause) => {
  expect(refusalOf(() => newGame().rule({ 'weather.tables.autumn': table })).message).toContain(cause);
});

it('reads words whole or refuses them, whatever is cut from them or put in', () => {
  const holds = fc.property(fc.nat(WORDS.length), fc.nat(9), fc.string({ maxLength: 5 }), (at, cut, extra) => {
    refusalOf(() => {
      for (const table of Object.values(read(WORDS.slice(0, at) + extra + WORDS.slice(at + cut)).tables))
        expect(refusalOf(() => newGame().rule({ 'weather.tables.autumn': table }))).toBeUndefined();
    });
  });
  fc.assert(holds, { seed: 1, numRuns: 60 });
});
