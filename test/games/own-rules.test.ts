// Rules of the kinds that other published games have, written as a GM's file and played as a scenario.
import { describe, expect, it } from 'vitest';
import { idleParts } from '../../src/core/campaign/idle-parts';
import { GAME_IDS, shippedGame } from '../../src/core/campaign/games';
import { WALKING } from '../../src/core/engine/activity';
import { downOdds, firingsIn } from '../../src/core/forecast/track-odds';
import { dryRun } from '../../src/core/forecast/dry-run';
import { readRuleSet } from '../../src/formats/rule-set/file';
import { forecastScenario } from '../../src/formats/scenario/forecast';
import { playScenario } from '../../src/formats/scenario/play';
import { chanceToPass, checkSchema } from '../../src/core/rules/characters/check';
import { newGame, sky } from '../support/campaign';

const fileOf = (rules) => JSON.stringify({ format: 'coldtrail-rules', version: 2, extends: 'plain', rules });
const read = (rules) => readRuleSet(fileOf(rules)).rules;

const characters = {
  stats: { craft: { name: 'Craft' } },
  marks: { scout: { name: 'Scout' } },
  tracks: { harm: { name: 'Harm', most: 20, downAt: 20 } },
};
const HARM = { tracks: { harm: 1 } };
const NORTH = { travel: ['N'] };
const withRule = (rule, rules = {}) => ({
  characters,
  triggers: { list: { rule: { name: 'Rule', ...rule } } },
  ...rules,
});

const scenarioOf = (steps, { members = [{ name: 'Ash' }], ...more } = {}) => ({
  ...{ game: 'own.json', map: { columns: 9, rows: 20, terrain: 'plains' }, season: 'summer', weather: sky(1, 1) },
  ...{ party: { at: '0518', guide: 'Ash', members }, steps, ...more },
});
const play = (rules, steps, more = {}) => playScenario(scenarioOf(steps, more), () => fileOf(rules));
const harmIn = ({ report }) => report.members.map(({ tracks }) => tracks.harm);
const firingsOf = ({ outcomes }) =>
  outcomes.flatMap(({ events }) => events.map(({ what }) => what)).filter(({ type }) => type === 'trigger');

describe('a choice in a scenario’s last minute', () => {
  const effect = { choice: [{ label: 'Push on', ...HARM }, { label: 'Rest' }] };

  it.each([
    ['step', NORTH],
    ['activity', { activity: 'rule' }],
    ['minutes', { wait: 60 }],
  ])('is taken, for the occasion %s', (when, step) => {
    const rules = withRule({ when, effect });
    expect(harmIn(play(rules, [step]))).toEqual([1]);
    expect(forecastScenario(scenarioOf([step]), 5, 0, () => fileOf(rules)).levels.harm?.[1]).toBe(1);
  });
});

describe('a fact about a character', () => {
  const members = [{ name: 'Ash' }, { name: 'Bo', flags: ['scout'] }];

  it.each([
    [{ if: ['mark:scout'] }, [0, 0]],
    [{ unless: ['mark:scout'] }, [1, 0]],
  ])('is asked of the guide who would roll: %j', (conditions, harm) =>
    expect(
      harmIn(play(withRule({ when: 'step', who: 'guide', effect: HARM, ...conditions }), [NORTH], { members })),
    ).toEqual(harm),
  );

  it('picks those who take part in an activity', () => {
    const rules = withRule({ when: 'activity', who: 'each', unless: ['mark:scout'], effect: HARM });
    expect(harmIn(play(rules, [{ activity: 'rule' }], { members }))).toEqual([1, 0]);
  });
});

describe('a pool of dice', () => {
  const check = { dice: '2d6', hits: 6, target: 2, stat: 'craft' };
  const rules = withRule({ when: 'step', who: 'each', check, fail: HARM });

  it.each([
    [1, [6, 5, 6], 0, '3d6 (dice 2 + Craft 1) shows 2 hits, needing 2'],
    [0, [6, 5, 6], 1, '2d6 shows 1 hit, needing 2'],
    [-5, [6], 1, '1d6 (dice 2 − Craft 5) shows 1 hit, needing 2'],
  ])('has %i more for a stat, and counts its hits', (craft, save, harm, working) => {
    const played = play(rules, [NORTH], { members: [{ name: 'Ash', stats: { craft } }], dice: { save } });
    expect([harmIn(played), firingsOf(played)[0].working]).toEqual([[harm], working]);
  });

  it('knows its odds', () => {
    const attempt = { check: checkSchema.parse(check), terms: [{ label: 'Craft', value: 1 }] };
    expect([1, 2, 3, 4].map((target) => Math.round(chanceToPass(attempt, target) * 216))).toEqual([91, 16, 1, 0]);
  });

  it('can keep the way', () => {
    const lost = { on: true, dieEachStep: true, check: { dice: '2d6', hits: 6, target: 1 } };
    const { report } = play({ lost }, [{ travel: ['N', 'N'] }], { dice: { navigate: [1, 6, 5, 5], veer: [1] } });
    expect(report).toMatchObject({ checks: [1, 1], lost: true, at: '0416' });
  });

  it.each([
    [{ under: true }, 'A pool is not rolled under'],
    [{ hits: 7 }, 'These dice show 6 at most'],
  ])('refuses %j', (more, message) =>
    expect(() => read(withRule({ when: 'step', check: { ...check, ...more } }))).toThrow(message),
  );
});

describe('a table', () => {
  const rows = [1, 2, 3].map((harm) => ({ from: harm * 3 - 2, to: harm * 3, tracks: { harm } }));
  const table = { dice: 'd6', stat: 'craft', bonuses: [{ name: 'Summer', value: 1, if: ['season:summer'] }], rows };

  it.each([
    [0, 3, 2],
    [2, 4, 3],
    [20, 1, 3],
    [-20, 6, 1],
  ])('adds a stat of %i and its bonuses to a %i, and takes the nearest row', (craft, die, harm) => {
    const more = { members: [{ name: 'Ash', stats: { craft } }], dice: { rule: [die] } };
    expect(harmIn(play(withRule({ when: 'step', who: 'guide', table }), [NORTH], more))).toEqual([harm]);
  });

  it.each([
    [
      {
        dice: 'd66',
        rows: [
          { from: 11, to: 26, tracks: { harm: 20 } },
          { from: 31, to: 66 },
        ],
      },
      1 / 3,
    ],
    [
      {
        ...table,
        rows: [
          { from: 1, to: 2, tracks: { harm: 20 } },
          { from: 3, to: 6 },
        ],
      },
      1 / 6,
    ],
  ])('has the right odds of bringing someone down', (table, odds) => {
    const game = newGame({ season: 'summer' });
    game.run({ type: 'settings', ...readRuleSet(fileOf(withRule({ when: 'minutes', table }))) });
    const trek = dryRun(game.campaign, game.party, { hears: () => false, event() {} });
    const firings = firingsIn(trek, [{ party: trek.party, here: trek.here, activity: WALKING, end: 60 }]);
    expect(downOdds(trek.rules, trek.party.members[0], firings)).toBeCloseTo(odds, 10);
  });
});

describe('watches', () => {
  it('tell which one is ending', () => {
    const rules = withRule({ when: 'watch', if: ['watch:2|watch:6'], effect: HARM });
    expect([240, 480, 1439, 1440].flatMap((wait) => harmIn(play(rules, [{ wait }])))).toEqual([0, 1, 1, 2]);
  });

  it('count the same minutes however time is cut', () => {
    const rules = withRule({ when: 'minutes', minutes: 50, if: ['watch:2'], effect: HARM });
    for (const steps of [[{ wait: 700 }], Array(100).fill({ wait: 7 })])
      expect(harmIn(play(rules, steps))).toEqual([4]);
  });

  it('that have been worked count from the minute, in mid-step', () => {
    const rules = withRule(
      { when: 'minutes', minutes: 20, if: ['worked:1', 'working'], effect: HARM },
      { modes: { foot: { miles: 18 } } },
    );
    expect(harmIn(play(rules, [{ wait: 100 }, NORTH, NORTH]))).toEqual([4]);
  });
});

it.each([
  [{ when: 'watch' }, 1],
  [{ when: 'daily' }, 1],
  [{ when: 'minutes', minutes: 100 }, 2],
])('the trigger %j sees that the party has travelled before its first step ends', (rule, harm) => {
  const rules = withRule({ ...rule, if: ['travelled'], effect: HARM }, { modes: { foot: { miles: 12 } } });
  expect(harmIn(play(rules, [NORTH]))).toEqual([harm]);
});

it('an effect can roll the weather again', () => {
  const cells = [...Array(11).fill(sky(1, 1)), sky(1, 1, 'rain')];
  const rules = withRule(
    { when: 'step', effect: { reroll: true } },
    {
      weather: { tables: { summer: cells } },
      modifiers: { mud: { name: 'Mud', if: ['weather:rain'], speed: 0.5 } },
    },
  );
  const { report } = play(rules, [{ travel: ['N', 'N', 'N'] }], { dice: { weather: [12, 1, 12] } });
  expect(report).toMatchObject({ minutes: 120 + 240 + 120, weather: { condition: 'rain' } });
});

it.each([
  [2, [{ supply: 'food', amount: 5 }]],
  [-4, []],
])('a stat of %i is added to the supplies that are found', (craft, supplies) => {
  const rules = withRule({ when: 'activity', who: 'guide', effect: { supplies: { food: 'd6' }, plus: 'craft' } });
  const played = play(rules, [{ activity: 'rule' }], {
    members: [{ name: 'Ash', stats: { craft } }],
    dice: { amount: [3] },
  });
  expect(firingsOf(played)[0].supplies).toEqual(supplies);
});

it('a class’s minutes follow a shift', () => {
  const classes = {
    easy: { name: 'Easy', terrains: ['plains'], minutes: 10, harder: 'hard' },
    hard: { name: 'Hard', minutes: 480 },
  };
  const rules = { classes, modifiers: { storm: { name: 'Storm', if: ['weather:storm'], shift: 1 } } };
  expect(['clear', 'storm'].map((each) => play(rules, [NORTH], { weather: sky(1, 1, each) }).report.minutes)).toEqual([
    130, 600,
  ]);
});

describe('a file', () => {
  it('takes fractions, a lone fact, a number for dice and a row for one total', () => {
    const table = {
      dice: 'd2',
      rows: [
        { from: 1, supplies: { food: -1 } },
        { from: 2, speed: '4/3' },
      ],
    };
    const rules = read(withRule({ when: 'step', if: 'night', table }, { march: { roadSpeed: '5 / 3' } }));
    expect(rules.march.roadSpeed).toBe(5 / 3);
    expect(rules.triggers.list.rule).toMatchObject({
      if: ['night'],
      table: {
        rows: [
          { to: 1, supplies: { food: '-1' } },
          { to: 2, speed: 4 / 3 },
        ],
      },
    });
  });

  it.each([
    [{ march: { roadSpeed: '1/0' } }, 'Use a number (at rules.march.roadSpeed)'],
    [{ modifiers: { mud: { name: 'Mud', if: ['rain'] } } }, 'Did you mean "weather:rain"?'],
    [withRule({ when: 'step', effect: { plus: 'luck' } }), 'There is no stat “luck”'],
  ])('is told of %j', (rules, message) => expect(() => read(rules)).toThrow(message));

  it('switches on the triggers and tracks that it writes, unless it says not to', () => {
    const rules = withRule({ when: 'step' });
    expect(
      [read(rules), read({}), read({ ...rules, triggers: { ...rules.triggers, on: false } })].map(
        ({ triggers }) => triggers.on,
      ),
    ).toEqual([true, false, false]);
  });

  it.each([
    [withRule({ when: 'lost' }, { lost: { on: true } }), 'with the outcome "table"'],
    [{ lost: { on: true, outcome: 'table' } }, 'until a trigger comes when "lost"'],
    [
      withRule({ when: 'step', check: { dice: 'd20', stat: 'craft', target: 9 } }),
      'The stat in rules.triggers.list.rule',
    ],
    [withRule({ when: 'step', check: { dice: 'd20' } }), 'always passes'],
    [withRule({ when: 'step', effect: { veer: true } }), 'until rules.lost.on is true'],
    [{ modifiers: { mud: { name: 'Mud', shift: 1 } } }, 'rules.modifiers.mud.shift'],
  ])('is told what can never take effect', (rules, note) =>
    expect(idleParts(read(rules))).toEqual([expect.stringContaining(note)]),
  );

  it.each(GAME_IDS)('%s has nothing of that kind', (id) => expect(idleParts(shippedGame(id).rules)).toEqual([]));
});
