import { describe, expect, it } from 'vitest';
import { sentenceOf } from '../../src/core/campaign/events';
import { fastestWay } from '../../src/core/engine/fastest-way';
import { directionsAlong } from '../../src/core/hex/geometry';
import { hex, newGame, situationIn } from '../support/campaign';
import { go, link, play, scout, wait } from '../support/scenario';

const minutes = (mode, setup = {}) => play({ mode, ...setup }, go('N')).minutes;

describe('a step of six miles', () => {
  it.each([
    ['riding-horse', 'plains', 60],
    ['riding-horse', 'forest', 90],
    ['war-horse', 'plains', 120],
    ['mule', 'mountains', 240],
    ['draft-horse', 'plains', 160],
    ['camel', 'badlands', 96],
    ['camel', 'hills', 144],
    ['wagon', 'hills', 360],
    ['dog-sled', 'glacier', 80],
    ['canoe', 'lake', 160],
    ['river-boat', 'lake', 80],
    ['raft', 'water', 240],
    ['sailing-boat', 'sea', 40],
    ['sailing-ship', 'lake', 32],
    ['longship', 'sea', 32],
    ['flying', 'mountains', 60],
    ['flying', 'sea', 60],
  ])('by %s over %s takes %i minutes', (mode, terrain, expected) => expect(minutes(mode, { terrain })).toBe(expected));

  it.each([
    ['wagon', { terrain: 'taiga' }],
    ['wagon', { terrain: 'swamp', roads: [link('trail', '0505', '0504')] }],
    ['dog-sled', {}],
    ['riding-horse', { terrain: 'lake' }],
    ['canoe', { terrain: 'sea' }],
    ['canoe', {}],
    ['sailing-ship', { terrain: 'sea', hexes: { '0504': { terrain: 'plains' } } }],
    ['sailing-ship', { rivers: [link('great-river', '0505', '0504')] }],
    ['longship', { rivers: [link('river', '0505', '0504')] }],
  ])('by %s is closed with %j', (mode, setup) => expect(play({ mode, ...setup }, go('N')).at).toBe('0505'));

  it('by sled is open everywhere in winter, at the land’s pace', () =>
    expect(minutes('dog-sled', { season: 'winter', terrain: 'forest' })).toBe(120));

  it('by canoe is open on sea beside land', () =>
    expect(minutes('canoe', { terrain: 'sea', hexes: { '0503': { terrain: 'hills' } } })).toBe(160));

  it('in flight gains nothing from a road', () =>
    expect(minutes('flying', { roads: [link('road', '0505', '0504')] })).toBe(60));
});

describe('a river that runs north to the sea', () => {
  const land = (kind) => ({
    hexes: { '0502': { terrain: 'sea' } },
    rivers: [link(kind, '0508', '0507', '0506', '0505', '0504', '0503', '0502')],
  });

  it.each([
    ['river-boat', 'N', 64],
    ['river-boat', 'S', 107],
    ['raft', 'S', 960],
    ['longship', 'N', 107],
  ])('carries a %s going %s in %i minutes', (mode, way, expected) => {
    const report = play({ mode, ...land('great-river') }, go(way));
    expect([report.minutes, report.checks]).toEqual([expected, []]);
  });

  const across = (kind, more = {}) => play({ at: '0405', ...land(kind), ...more }, go('NE NE'));

  it('costs nothing to cross while it is a stream', () => expect(across('stream').minutes).toBe(240));

  it('costs an hour and a wetting', () =>
    expect(across('river')).toMatchObject({ minutes: 300, members: [{ wet: true }] }));

  it('bars the way once it is great, though its bank can be reached', () =>
    expect(across('great-river')).toMatchObject({ minutes: 120, at: '0505' }));

  it.each(['bridge', 'ford'])('is crossed at a %s', (site) => {
    const hexes = { '0505': { sites: [site] } };
    expect(across('great-river', { hexes })).toMatchObject({ minutes: 240, members: [{ wet: false }] });
  });

  it('is crossed by a road', () =>
    expect(across('great-river', { roads: [link('road', '0405', '0505', '0604')] }).minutes).toBe(160));
});

describe('the weary', () => {
  it('do not slow a mount', () => expect(minutes('riding-horse', { members: [scout({ fatigue: 3 })] })).toBe(60));

  it('fly at their own pace', () => expect(minutes('flying', { members: [scout({ fatigue: 3 })] })).toBe(120));

  it.each([
    ['wagon', 240],
    ['riding-horse', 0],
  ])('who have collapsed leave a %s a step of %i minutes', (mode, expected) =>
    expect(minutes(mode, { members: [scout(), scout({ name: 'Porter', fatigue: 5 })] })).toBe(expected),
  );
});

it('a step resumed in another mode keeps its share', () => {
  const game = newGame({ ground: 'forest' });
  game.order('travel', { route: [0, 0, 0] });
  game.order('set-mode', { mode: 'riding-horse' });
  game.order('force-march');
  // A third of the step was left, and a horse takes 90 minutes for the whole.
  expect(game.party.clock).toBe(360 + 480 + 30);
});

it('a scenario changes mode between its steps', () =>
  expect(play({}, go('N'), { mode: 'Riding Horse' }, go('N'), wait(5))).toMatchObject({
    minutes: 185,
    mode: 'riding-horse',
  }));

describe('with a lake to the north and an island in it', () => {
  const ISLAND = hex(4, 1);
  function shore(boat) {
    const game = newGame();
    const hexes = Array.from({ length: 27 }, (_, index) => hex(index % 9, Math.floor(index / 9)));
    game.run({ type: 'paint', terrain: 'lake', hexes: hexes.filter(({ col, row }) => col !== 4 || row !== 1) });
    if (boat) game.run({ type: 'vessel', vessel: { mode: boat, name: 'Gull', at: hex(4, 3) } });
    game.order('set-mode', { mode: 'riding-horse' });
    return game;
  }
  function goTo(game, goal) {
    const path = fastestWay(situationIn(game.campaign), game.party.at, goal);
    game.order('travel', { route: directionsAlong(game.campaign.grid, path) });
  }
  const left = ({ campaign }) => campaign.keys('vessel').map((id) => campaign.get('vessel', id));

  it('there is no way without a boat', () =>
    expect(fastestWay(situationIn(shore().campaign), hex(4, 4), ISLAND)).toBe('closed'));

  it('riders leave their horses, land on foot, and find them again', () => {
    const game = shore('sailing-boat');
    goTo(game, ISLAND);
    expect(game.party).toMatchObject({ at: ISLAND, mode: 'foot', clock: 360 + 60 + 40 + 120 });
    expect(left(game)).toMatchObject([
      { mode: 'riding-horse', at: hex(4, 3) },
      { mode: 'sailing-boat', name: 'Gull', at: ISLAND },
    ]);
    const told = game.events.map(({ what }) => sentenceOf(game.campaign, what).text).join(' ');
    expect(told).toMatch(/rides north.*boards the Gull.*sails north.*walks north/);

    goTo(game, hex(4, 4));
    expect(game.party).toMatchObject({ at: hex(4, 4), mode: 'riding-horse' });
    expect(left(game)).toMatchObject([{ mode: 'sailing-boat', at: hex(4, 3) }]);
  });

  it('a ship takes the horses too', () => {
    const game = shore('sailing-ship');
    goTo(game, ISLAND);
    expect(game.party).toMatchObject({ at: ISLAND, mode: 'riding-horse' });
    expect(left(game)).toMatchObject([{ mode: 'sailing-ship', at: ISLAND }]);
  });

  it('a party that only passes the boat leaves it be', () => {
    const game = shore('canoe');
    game.order('travel', { route: [0, 2] });
    expect([game.party.mode, game.logged('mode')]).toEqual(['riding-horse', []]);
  });

  it('trying one mode after another leaves nothing behind', () => {
    const game = shore();
    for (const mode of ['canoe', 'wagon', 'raft', 'foot']) game.order('set-mode', { mode });
    expect(left(game)).toEqual([]);
  });
});

describe('with supplies on, mounts', () => {
  function riders(fodder) {
    const game = newGame({ members: [{}, { name: 'Porter' }] });
    game.rule({ 'supplies.on': true });
    game.order('set-mode', { mode: 'riding-horse' });
    game.order('set-supplies', { supplies: { food: 9, water: 9, wood: 0, fodder } });
    game.order('camp', { with: [] });
    return game;
  }
  function stepTakes(game) {
    const { clock } = game.party;
    game.order('travel', { route: [0] });
    return game.party.clock - clock;
  }

  it('eat at dawn', () => {
    const game = riders(3);
    expect([game.party.supplies.fodder, stepTakes(game)]).toEqual([1, 60]);
  });

  it('go at half pace until they are fed, and slow no walker', () => {
    const game = riders(1);
    expect(stepTakes(game)).toBe(120);
    game.order('set-mode', { mode: 'foot' });
    expect(stepTakes(game)).toBe(120);
    game.order('set-mode', { mode: 'riding-horse' });
    game.order('set-supplies', { supplies: { ...game.party.supplies, fodder: 2 } });
    expect([stepTakes(game), game.party.supplies.fodder]).toEqual([60, 0]);
  });
});
