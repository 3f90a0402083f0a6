import { expect, test } from 'vitest';
import { pagesOf } from '../../src/core/journal/pages';
import { vesselsAt } from '../../src/core/engine/vessels';
import { newGame, sky } from '../support/campaign';

const TO_AND_FRO = Array(6).fill([2, 5]).flat();
const linesOf = (game) => pagesOf(game.campaign, game.events).flatMap(({ lines }) => lines);

test.each([
  ['foot', 'march'],
  ['riding-horse', 'riding'],
  ['wagon', 'driving'],
])('the day’s end by %s is that of its %s', (mode, word) => {
  const game = newGame({ weather: sky(1) });
  game.order('set-mode', { mode });
  game.order('travel', { route: TO_AND_FRO });
  expect(linesOf(game).at(-1).text).toBe(`The day’s ${word} ends after 8 h.`);
});

test.each(['bx', 'mausritter'])('in %s, a timed check that comes to nothing has no line of its own', (id) => {
  const game = newGame({ game: id, dice: { encounter: 6 } });
  game.order('travel', { route: [2, 5, 2] });
  game.order('camp', { with: [] });
  game.order('camp', { with: [] });
  const [lines, checks] = [linesOf(game), game.logged('no-encounter').length];
  expect(checks).toBeGreaterThan(1);
  expect(lines.filter(({ text }) => text === 'No encounter.')).toEqual([]);
  const details = lines.map(({ detail }) => detail).join();
  expect(details.match(/no encounter( at \d\d:\d\d)? \(d6 shows 6/g)).toHaveLength(checks);
});

test('what the party travels by can be named, and keeps the name when it is left', () => {
  const game = newGame();
  expect(() => game.order('name-vessel', { name: 'Boots' })).toThrow('The party is on foot.');
  game.order('set-mode', { mode: 'wagon' });
  game.order('name-vessel', { name: 'Old Creaky' });
  game.order('set-mode', { mode: 'foot' });
  expect(vesselsAt(game.campaign, game.party.at)).toMatchObject([{ mode: 'wagon', name: 'Old Creaky' }]);
});
