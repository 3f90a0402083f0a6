import { expect, it } from 'vitest';
import { newGame } from '../support/campaign';
import { go, link, play, wait } from '../support/scenario';

const mice = (setup, ...steps) =>
  play({ game: 'mausritter', weather: null, members: [{ name: 'Pip', stats: { strength: 8 } }], ...setup }, ...steps);
const exhausted = (setup, ...steps) => mice(setup, ...steps).members[0].tracks.exhausted;

it.each([
  [{ terrain: 'forest' }, 360],
  [{ terrain: 'forested-hills' }, 720],
  [{ terrain: 'swamp', roads: [link('road', '0505', '0504')] }, 720],
  [{ members: [{ name: 'Pip', move: 30 }] }, 360],
])('a hex with %j takes %i minutes, and no one gets lost', (setup, minutes) =>
  expect(mice({ ...setup, dice: { lost: [1] } }, go('N'))).toMatchObject({ minutes, checks: [], lost: false }),
);

it.each([
  ['spring', 2],
  ['summer', 5],
  ['autumn', 5],
  ['winter', 8],
])('in %s the weather is poor up to %i', (season, last) => {
  const after = (weather) => exhausted({ season, dice: { weather: [weather], save: [20] } }, go('N'));
  expect([after(2), after(last), after(last + 1), after(12)]).toEqual([1, 1, 0, 0]);
});

it('each watch travelled in poor weather is a roll at or under STR', () => {
  const after = (save, ...steps) => exhausted({ dice: { weather: [2], save } }, ...steps);
  expect([after([8], go('N N')), after([8, 9], go('N N')), after([20], wait(720))]).toEqual([0, 1, 0]);
});

it('a day with no watch of rest exhausts, and a watch of rest mends it', () => {
  expect(exhausted({}, go('N S N'), wait(360))).toBe(0);
  expect(exhausted({}, wait(360), go('N S N'))).toBe(0);
  expect(exhausted({}, go('N S N S'))).toBe(1);
  expect(exhausted({}, go('N S N S'), wait(360))).toBe(0);
});

it('a day with no food brings Hungry, until foraging brings a meal', () => {
  const game = newGame({ game: 'mausritter', dice: { encounter: 6, amount: 3 } });
  game.rule({ 'supplies.on': true });
  game.order('wait', { minutes: 2880, with: [] });
  expect(game.member().tracks).toEqual({ hungry: 1 });
  game.order('undertake', { activity: 'forage' });
  game.order('wait', { minutes: 1, with: [] });
  expect([game.member().tracks, game.party.supplies.food, game.party.clock]).toEqual([{}, 2, 360 + 2880 + 361]);
});

it('the morning and evening watches each start with a d6 for an encounter or an omen', () => {
  const game = newGame({ game: 'mausritter', dice: { encounter: [1, 3, 2] } });
  game.order('camp', { with: [] });
  expect(game.party).toMatchObject({ clock: 360 + 180, encounter: { text: '' } });
  game.order('go-on');
  expect(game.party).toMatchObject({ clock: 360 + 720, encounter: { omen: true } });
});
