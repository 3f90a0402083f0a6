import { expect, test } from 'vitest';
import { freshAt } from '../../src/core/campaign/editor/blocks';
import { milesKept, paceHold } from '../../src/core/engine/step-cost';
import { vesselsAt } from '../../src/core/engine/vessels';
import { pagesOf } from '../../src/core/journal/pages';
import { goingText } from '../../src/renderer/gm/legend/going-text';
import { hex, newGame, situationIn, sky } from '../support/campaign';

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

test('a night on the water is spent aboard, and one just after landing on the shore', () => {
  const game = newGame({ weather: sky(1), members: [{ move: 20 }] });
  game.run({ type: 'paint', terrain: 'lake', hexes: [hex(4, 3)] });
  game.order('set-mode', { mode: 'canoe' });
  game.order('travel', { route: [0] });
  game.order('camp', { with: ['shelter'] });
  game.order('set-mode', { mode: 'foot' });
  game.order('travel', { route: [0] });
  game.order('camp', { with: ['shelter'] });
  expect(linesOf(game).flatMap(({ text }) => (text.includes('until dawn') ? text : []))).toEqual([
    'The party stays aboard until dawn at 0504 (lake), with shelter.',
    'The party camps until dawn on the shore of 0504 (lake), with shelter.',
  ]);
});

test('the miles a day are those of the pace that a slowed walker allows', () => {
  const milesWith = (exhaustion) => {
    const game = newGame({ game: '5e', members: [{ tracks: { exhaustion } }] });
    game.order('set-pace', { pace: 'fast' });
    return [milesKept(situationIn(game.campaign)), paceHold(situationIn(game.campaign))?.topPace];
  };
  expect(milesWith(0)).toEqual([30, undefined]);
  expect(milesWith(4)).toEqual([18, 'slow']);
});

test('the hex panel gives a boat the risk of its water, and of land as if it walked', () => {
  const game = newGame({ game: 'bx' });
  game.run({ type: 'paint', terrain: 'lake', hexes: [hex(4, 3)] });
  const textOf = (mode, at) => goingText(situationIn(game.campaign, { mode }), at);
  expect(textOf('foot', hex(4, 3))).toBe('Impassable on foot.');
  expect(textOf('canoe', hex(4, 3))).toMatch(/^Getting lost: 2 in 6/);
  expect(textOf('canoe', hex(1, 1))).toMatch(/Getting lost on foot: 1 in 6/);
});

test('a new track counts levels, and an effect on it starts at one', () => {
  expect(freshAt('rules.characters.tracks.dread', { name: 'Dread' }).most).toBe(3);
  expect(freshAt('rules.triggers.list.whispers.effect.tracks.dread')).toBe(1);
});
