import { describe, expect, it } from 'vitest';
import { OWN_TERRAIN, hex, newGame } from '../support/campaign';
import { camp, go, link, play, sky, wait } from '../support/scenario';

const ash = (traits = {}) => ({ name: 'Ash', ...traits });
const fifth = (setup, ...steps) =>
  play({ game: '5e', members: [ash()], guide: 'Ash', ...setup, dice: { navigate: [20], ...setup.dice } }, ...steps);
const exhaustion = (setup, ...steps) => fifth(setup, ...steps).members[0].tracks.exhaustion;
const tired = (level, more = {}) => [ash({ tracks: { exhaustion: level }, ...more })];
const ROAD = [link('road', '0505', '0504')];

it.each([
  [{ pace: 'fast' }, 96, [5]],
  [{ pace: 'slow' }, 160, [5]],
  [{ pace: 'fast', terrain: 'tundra' }, 120, [10]],
  [{ pace: 'fast', terrain: 'tundra', mode: 'dog-sled' }, 96, [10]],
  [{ pace: 'fast', terrain: 'glacier', mode: 'skis' }, 96, [10]],
  [{ pace: 'fast', terrain: 'jungle', roads: ROAD }, 96, []],
  [{ pace: 'fast', terrain: 'mountains', roads: ROAD }, 120, []],
  [{ pace: 'fast', terrain: 'moor', roads: [link('trail', '0505', '0504')] }, 120, [10]],
  [{ terrain: 'marsh' }, 160, [15]],
  [{ roads: ROAD }, 120, []],
  [{ mode: 'riding-horse' }, 120, [5]],
  [{ mode: 'wagon', pace: 'fast' }, 96, [5]],
  [{ mode: 'wagon', terrain: 'forest' }, 120, [15]],
  [{ members: tired(2), pace: 'fast' }, 96, [5]],
  [{ members: tired(3), pace: 'fast', roads: ROAD }, 160, []],
  [{ members: tired(3, { stats: { speed: 40 } }) }, 120, [5]],
  [{ members: tired(3), mode: 'mule' }, 120, [5]],
  [{ members: tired(6) }, 0, []],
  [{ terrain: 'sea', mode: 'sailing-ship', pace: 'fast' }, 180, [10]],
  [{ terrain: 'sea', mode: 'galley' }, 90, [10]],
  [{ terrain: 'sea', mode: 'longship' }, 120, [10]],
  [{ terrain: 'sea', mode: 'warship' }, 144, [10]],
  [{ terrain: 'sea', mode: 'rowboat' }, 240, [10]],
  [{ terrain: 'lake', mode: 'keelboat' }, 360, [10]],
  [{ terrain: 'mountains', mode: 'airship' }, 45, [15]],
])('a step with %j takes %i minutes, against %j', (setup, minutes, checks) =>
  expect(fifth(setup, go('N'))).toMatchObject({ minutes, checks }),
);

describe('the guide', () => {
  it.each([
    ['meets the DC', { terrain: 'forest', members: [ash({ stats: { survival: 3 } })] }, [12], false],
    ['is 2 worse for each level of exhaustion', { terrain: 'forest', members: tired(1) }, [16], true],
    ['takes the better of two at a slow pace', { pace: 'slow' }, [1, 5], false],
    ['takes the worse of two at a fast pace', { pace: 'fast' }, [20, 4], true],
    ['rolls once where the land holds a fast pace to normal', { pace: 'fast', terrain: 'forest' }, [15, 1], false],
    ['has advantage where the land holds the pace to slow', { terrain: 'swamp' }, [1, 15], false],
  ])('%s', (_, setup, navigate, lost) => expect(fifth({ ...setup, dice: { navigate } }, go('N')).lost).toBe(lost));

  it('holds one total against each step of the day', () => {
    const report = fifth({ hexes: { '0503': { terrain: 'forest' } }, dice: { navigate: [14, 20] } }, go('N N N'));
    expect(report).toMatchObject({ checks: [5, 15], lost: true, believed: '0502' });
  });
});

describe('long hours', () => {
  it('start afresh each day', () => {
    const day = go('N S N S N');
    expect(exhaustion({ dice: { save: [11, 12] } }, day, wait(840), day)).toBe(0);
    expect(exhaustion({ dice: { save: [11] } }, day)).toBe(1);
  });

  it('do not touch those who sail day and night', () =>
    expect(fifth({ terrain: 'sea', mode: 'sailing-ship', dice: { save: [1] } }, go('N S N S N S N S N'))).toMatchObject(
      {
        minutes: 1620,
        members: [{ tracks: { exhaustion: 0 } }],
      },
    ));

  it('end the march at the sixth level', () =>
    expect(fifth({ members: tired(5), dice: { save: [1] } }, go('N S N S N'))).toMatchObject({
      minutes: 540,
      members: [{ tracks: { exhaustion: 6 } }],
    }));
});

it.each([
  [479, 3],
  [480, 2],
  [1919, 2],
  [1920, 1],
])('after %i minutes of rest, exhaustion 3 is %i', (minutes, level) =>
  expect(exhaustion({ members: tired(3) }, wait(minutes))).toBe(level),
);

it('a march breaks a rest', () => expect(exhaustion({ members: tired(1) }, wait(400), go('N'), wait(400))).toBe(1));

it.each([
  ['Cold', { weather: sky(2) }, wait(120), 0],
  ['Very Cold', { weather: sky(3) }, wait(120), 2],
  ['Very Cold in warm clothes', { weather: sky(3), members: [ash({ flags: ['warmly-clothed'] })] }, go('N'), 0],
  ['Very Cold by a fire', { weather: sky(3) }, wait(120, 'fire'), 0],
  ['Very Cold in camp', { weather: sky(5) }, camp(120), 0],
  ['Hot', { weather: sky(0, 1) }, wait(120), 0],
  ['Hot without water', { weather: sky(0, 1), members: [ash({ flags: ['no-water'] })] }, wait(120), 2],
])('two hours of %s', (_, setup, step, level) =>
  expect(exhaustion({ ...setup, dice: { save: [1] } }, step)).toBe(level),
);

it('heat rises by the hour, and is worse in armour', () => {
  const hot = (flags, save) => exhaustion({ weather: sky(0, 1), members: [ash({ flags })], dice: { save } }, wait(120));
  expect([hot(['no-water'], [5, 6]), hot(['no-water'], [5]), hot(['no-water', 'armoured'], [20, 4, 20, 20])]).toEqual([
    0, 1, 1,
  ]);
});

describe('with supplies on', () => {
  function camping(supplies, rations, save = 20) {
    const game = newGame({ game: '5e', dice: { save } });
    game.rule({ 'supplies.on': true });
    game.order('set-supplies', { supplies: { wood: 0, ...supplies }, rations });
    // The first day's share is taken at the second dawn.
    game.order('camp', { with: [] });
    const after = (days) => {
      game.order('wait', { minutes: days * 1440, with: [] });
      while (game.party.halt) game.order('go-on');
      return game.member().tracks.exhaustion ?? 0;
    };
    return { game, after };
  }

  it('no food tells from the fifth day', () => {
    const { after } = camping({ food: 0, water: 99 });
    expect([after(4), after(1), after(1)]).toEqual([0, 1, 2]);
  });

  it('thirst’s levels stay until a full share is drunk', () => {
    const { game, after } = camping({ food: 99, water: 0 });
    expect(after(2)).toBe(2);
    game.order('set-supplies', { supplies: { food: 99, water: 99, wood: 0 }, rations: { food: 1, water: 0.5 } });
    expect(after(2)).toBe(2);
    game.order('set-supplies', { supplies: game.party.supplies, rations: { food: 1, water: 1 } });
    expect(after(2)).toBe(0);
  });

  it.each([
    [0.5, 1, 0],
    [0.25, 10, 0],
    [0.25, 9, 1],
  ])('a ration of %d and a save of %i give %i', (food, save, level) => {
    const { game, after } = camping({ food: 10, water: 99 }, { food, water: 1 }, save);
    expect([after(1), game.party.supplies.food]).toEqual([level, 10 - 2 * food]);
  });
});

it('a search is the keenest character’s check against the land', () => {
  const members = [{}, { name: 'Owl', stats: { perception: 5 } }];
  const found = (search) => {
    const game = newGame({ game: '5e', ground: 'mountains', members, dice: { search } });
    game.run({ type: 'site', hex: hex(4, 4), site: 'cave', on: true });
    game.order('search');
    return game.party.arrival.found;
  };
  expect([found(14), found(15)]).toEqual([[], ['cave']]);
});

it('a GM’s own terrain takes the class of the one that it is drawn like', () => {
  const game = newGame({ game: '5e', dice: { navigate: 20 } });
  game.run({ type: 'terrain', terrain: { ...OWN_TERRAIN, motif: 'volcanic' } });
  game.run({ type: 'paint', terrain: game.campaign.the('legend').terrains.at(-1).id, hexes: [hex(4, 3)] });
  game.order('travel', { route: [0] });
  expect([game.party.clock - 360, game.logged('check')[0].chance]).toEqual([160, 15]);
});
