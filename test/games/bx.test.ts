import { describe, expect, it } from 'vitest';
import { hex, newGame, refusalOf } from '../support/campaign';
import { REORIENT, go, link, play, scout, site, sky, wait } from '../support/scenario';

const bx = (setup, ...steps) => play({ game: 'bx', ...setup }, ...steps);

it.each([
  ['tundra', 120, 1],
  ['moor', 180, 2],
  ['forested-hills', 180, 2],
  ['desert', 180, 3],
  ['glacier', 240, 2],
  ['jungle', 240, 3],
])('%s takes %i minutes, and is lost on %i', (terrain, minutes, chance) =>
  expect(bx({ terrain }, go('N'))).toMatchObject({ minutes, checks: [chance] }),
);

it('a road is half as fast again on top of the terrain, with no check', () =>
  expect(bx({ terrain: 'forest', roads: [link('road', '0505', '0504')] }, go('N'))).toMatchObject({
    minutes: 120,
    checks: [],
  }));

it('nothing modifies the check, and there is no cold', () => {
  const hexes = { '0504': { sites: ['prepared-temple', 'settlement'], tags: ['corrupted'] }, '0503': site('mandala') };
  const members = [scout({ ranger: true })];
  const report = bx({ terrain: 'forest', hexes, members, guide: 'Scout', weather: sky(5, 5, 'blizzard') }, go('N'));
  expect(report).toMatchObject({ checks: [2], members: [{ fatigue: 0, saves: 0 }] });
});

it.each([
  ['a shrine', { hexes: { '0404': site('shrine') } }, [], true],
  ['clearing weather', { weather: sky(1, 1, 'fog') }, [{ weather: sky(1) }], true],
  ['a landmark', { hexes: { '0404': site('landmark') } }, [], false],
  ['reorienting', {}, [REORIENT], false],
])('after %s', (_, setup, steps, lost) =>
  expect(bx({ dice: { lost: [1] }, ...setup }, go('N'), ...steps).lost).toBe(lost),
);

describe('at sea', () => {
  const sail = (setup, ...steps) => bx({ terrain: 'sea', mode: 'sailing-boat', guide: 'Scout', ...setup }, ...steps);

  it.each([
    [2, 0],
    [3, 120],
    [4, 80],
    [5, 60],
    [6, 40],
    [8, 40],
    [9, 30],
    [10, 27],
    [11, 20],
    [12, 14],
  ])('a wind of %i gives a step of %i minutes', (wind, minutes) =>
    expect(sail({ dice: { wind: [wind] } }, go('N')).minutes).toBe(minutes),
  );

  it('a becalmed longship rows', () =>
    expect(sail({ mode: 'longship', dice: { wind: [2] } }, go('N')).minutes).toBe(160));

  it('each day has its own wind', () =>
    expect(sail({ dice: { wind: [2, 11] } }, go('N'), wait(1440), go('N')).minutes).toBe(1460));

  it.each([
    ['a navigator', {}, 2],
    ['land beside', { guide: undefined, hexes: { '0503': { terrain: 'hills' } } }, 2],
    ['neither', { guide: undefined }, 6],
  ])('with %s the chance is as given', (_, setup, chance) =>
    expect(sail({ dice: { wind: [7] }, ...setup }, go('N')).checks).toEqual([chance]),
  );

  it('a gale stops the clock for the GM', () => {
    const game = newGame({ game: 'bx', ground: 'sea', members: [{ guide: true }], dice: { wind: 12 } });
    game.order('set-mode', { mode: 'sailing-ship' });
    game.order('travel', { route: [0] });
    expect(game.party).toMatchObject({ at: hex(4, 4), rulings: [{ title: 'Wind' }] });
    game.order('go-on');
    expect(game.party).toMatchObject({ at: hex(4, 3), rulings: [] });
  });
});

const tracksAfter = (...steps) => bx({}, ...steps).members[0].tracks;

it('a forced march needs a full day’s rest', () => {
  expect(tracksAfter(go('N S N S')).spent).toBe(0);
  expect(tracksAfter(go('N S N S N'), wait(1439)).spent).toBe(1);
  expect(tracksAfter(go('N S N S N'), wait(1440)).spent).toBe(0);
});

it('a forced march goes only half as far again', () => {
  const game = newGame({ game: 'bx', dice: { encounter: 6 } });
  game.order('travel', { route: [0, 3, 0, 3, 0, 3, 0] });
  game.order('force-march');
  expect([game.party.clock, game.party.route.length]).toEqual([360 + 720, 1]);
  expect(refusalOf(() => game.order('force-march'))).toBeDefined();
});

it('six days without a rest make the party weary until it takes one', () => {
  const days = (count) => Array.from({ length: count }, () => [go('N S N S'), wait(960)]).flat();
  expect(tracksAfter(...days(5)).weary).toBe(0);
  expect(tracksAfter(...days(6)).weary).toBe(1);
  expect(tracksAfter(...days(6), wait(1440)).weary).toBe(0);
  expect(tracksAfter(...days(3), wait(1440), ...days(5)).weary).toBe(0);
});

it.each([
  ['plains', [], 1],
  ['forest', [], 2],
  ['swamp', [], 3],
  ['swamp', ['village'], 1],
])('the day’s one wandering check in %s with %j is %i in 6', (ground, sites, chance) => {
  const game = newGame({ game: 'bx', ground, dice: { encounter: 6 } });
  for (const site of sites) game.run({ type: 'site', hex: hex(4, 4), site, on: true });
  game.order('camp', { with: [] });
  expect(game.logged('no-encounter').map((each) => each.chance)).toEqual([chance]);
});

it('an encounter with no table still has its surprise, distance and reaction', () => {
  const game = newGame({ game: 'bx', dice: { encounter: [1, 14] } });
  game.order('camp', { with: [] });
  expect(game.party.encounter).toMatchObject({ text: '', yards: 140, surprised: 'neither', reaction: 'uncertain' });
});

it('foraging on the move comes once a day, and hunting takes the day', () => {
  const game = newGame({ game: 'bx', dice: { encounter: 6, forage: 1, amount: 4, hunt: 1 } });
  game.rule({ 'supplies.on': true });
  game.order('travel', { route: [0, 3] });
  expect(game.party.supplies.food).toBe(4);
  game.order('camp', { with: [] });
  game.order('undertake', { activity: 'hunt' });
  expect(game.party).toMatchObject({ today: { walked: 480 }, rulings: [{ title: 'Hunting' }] });
});
