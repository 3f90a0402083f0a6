// Rule-set file 1 and campaign format 2 gave the cold in points. The same figures must bring the same saves.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { upgraderFor } from '../../src/core/campaign/migrations/upgrade';
import { STANDARD_RULEBOOK } from '../../src/core/campaign/rulebook';
import { readRuleSet } from '../../src/formats/rule-set/file';
import { newGame, refusalOf, sky } from '../support/campaign';

const fileOf = (rules) => JSON.stringify({ format: 'coldtrail-rules', version: 1, rules });

const points = (max) => fc.integer({ min: 0, max });
const oldCold = fc.record({
  levels: fc.array(fc.record({ name: fc.constant('Chill'), points: points(12), daily: fc.constant(false) }), {
    minLength: 5,
    maxLength: 5,
  }),
  pointsPerSave: fc.integer({ min: 1, max: 300 }),
  easingPoints: points(5),
});
const spells = fc.array(
  fc.record({ level: fc.integer({ min: 1, max: 5 }), minutes: fc.integer({ min: 1, max: 90 }) }),
  {
    maxLength: 7,
    size: 'max',
  },
);

it('brings a save in the very minutes that its points did', () => {
  const holds = fc.property(oldCold, spells, (cold, spells) => {
    const game = newGame();
    game.run({ type: 'settings', ...readRuleSet(fileOf({ cold })) });
    const expected = [];
    let [clock, count] = [360, 0];
    for (const { level, minutes } of spells) {
      game.order('set-weather', { weather: sky(level) });
      game.order('wait', { minutes, with: [] });
      const { points } = cold.levels[level - 1];
      for (let left = minutes; left; left--) {
        clock += 1;
        count = points ? count + points : Math.max(0, count - cold.easingPoints);
        if (count < cold.pointsPerSave) continue;
        expected.push(clock);
        count = 0;
      }
    }
    expect(game.events.flatMap(({ what, clock }) => (what.type === 'save' ? clock : []))).toEqual(expected);
  });
  fc.assert(holds, { seed: 1, numRuns: 150 });
});

it('reads an empty file as the standard game, with rivers that cost nothing as they did then', () => {
  const free = { minutes: 0, wets: false, bars: false };
  const rivers = { current: 9, crossing: { stream: free, river: free, 'great-river': free } };
  expect(readRuleSet(fileOf({}))).toEqual({ ...STANDARD_RULEBOOK, rules: { ...STANDARD_RULEBOOK.rules, rivers } });
});

it('turns a single figure into its own terms', () => {
  const { rules } = readRuleSet(fileOf({ cold: { pointsPerSave: 120, dryByFire: 0 }, march: { reorientMinutes: 90 } }));
  expect(rules.cold).toMatchObject({ saveEvery: ['never', 'day', 120, 20, 2], easeMinutes: 120, dryByFireMinutes: 0 });
  expect(rules.lost.reorientMinutes).toBe(90);
});

it('keeps tables that were rolled only by hand within reach, and unchecked', () => {
  const tables = [{ name: 'Wilds', dice: '', entries: 'Wolves' }];
  const read = (encounters) => readRuleSet(fileOf({ encounters })).rules.encounters;
  expect(read({ on: false, tables })).toMatchObject({ on: true, checking: false });
  expect(read({ on: true, tables })).toMatchObject({ on: true, checking: true });
  expect(read({ on: false })).toMatchObject({ on: false, checking: true });
});

it('carries a character’s counts and a party’s course over', () => {
  const game = newGame({ members: [{ flags: ['wet'] }], weather: sky(2) });
  const { begun, course, members, today, ...party } = game.party;
  const { recovery, counts, ...member } = members[0];
  const old = {
    ...party,
    today: { ...today, die: 2, hit: true, veer: -1 },
    members: [{ ...member, counts: { ...counts, chill: 45, drying: 200, recovery: 30 } }],
  };
  const after = upgraderFor(2, { the: () => ({ cold: { pointsPerSave: 60, dryPoints: 240 } }) }).record('party', old);
  expect([begun, course.veer, recovery]).toEqual([true, null, 0]);
  expect(after).toMatchObject({ begun: true, course: { die: 2, hit: true, veer: -1 }, members: [{ recovery: 30 }] });

  game.campaign.apply({ records: [{ kind: 'party', key: '1', before: game.party, after }], cells: [] });
  game.order('wait', { minutes: 15, with: [] });
  game.order('wait', { minutes: 60, with: ['fire'] });
  const clockOf = (type) => game.events.find(({ what }) => what.type === type).clock;
  expect([clockOf('save'), clockOf('dried')]).toEqual([360 + 15, 360 + 15 + 10]);
});

it.each([
  [{ lost: 4 }, '(at rules.lost)'],
  [{ cold: { pointsPerSave: 'many' } }, 'rules.cold'],
  [{ cold: { levels: 5 } }, 'does not have the shape'],
])('refuses %j', (rules, cause) => {
  expect(refusalOf(() => readRuleSet(fileOf(rules))).message).toContain(cause);
});
