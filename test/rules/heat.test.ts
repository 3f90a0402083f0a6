import { expect, it } from 'vitest';
import { override, play, scoutAfter, sky, wait } from '../support/scenario';

it.each([
  ['Hot', 0],
  ['scorching', -1],
  [-1, -1],
  ['very-cold', 3],
])('takes %s in a scenario as level %i', (given, level) => {
  expect(play({ weather: { ...sky(1), day: given } }, wait(1)).weather.day).toBe(level);
});

it.each([
  [-2, /from -1 \(scorching\) to 5.*weather\.day/],
  ['Tepid', /"Tepid" is not a number or one of Scorching, Hot, Mild.*weather\.day/],
])('refuses the level %s by its field', (day, message) => {
  expect(() => play({ weather: { ...sky(1), day } }, wait(1))).toThrow(message);
});

it('calls for no save in hot rain', () => {
  expect(scoutAfter({ weather: sky(0, 0, 'rain'), dice: { save: [1] } }, wait(1400)).fatigue).toBe(0);
});

it.each([1, 0, -1])('dries the wet in four hours at level %i', (level) => {
  const flagsAfter = (minutes) =>
    scoutAfter({ weather: sky(1, 1, 'rain') }, wait(1), override(sky(level, level)), wait(minutes)).wet;
  expect([flagsAfter(239), flagsAfter(240)]).toEqual([true, false]);
});
