// The blocks that no shipped game uses, as a GM's own file would.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { GAME_IDS } from '../../src/core/campaign/games';
import { readRuleSet } from '../../src/formats/rule-set/file';
import { playScenario } from '../../src/formats/scenario/play';
import { hex, newGame, refusalOf, sky } from '../support/campaign';
import { runCli, scratch } from '../support/files';

const fileOf = (rules) => JSON.stringify({ format: 'coldtrail-rules', version: 2, extends: 'plain', rules });

function playing(rules, options = {}) {
  const game = newGame(options);
  game.run({ type: 'settings', ...readRuleSet(fileOf(rules)) });
  return game;
}

function took(game, route = [0]) {
  const { clock } = game.party;
  game.order('travel', { route });
  return game.party.clock - clock;
}

const CLASSES = {
  easy: { name: 'Easy', terrains: ['plains'], harder: 'hard' },
  hard: { name: 'Hard', terrains: ['forest'], speed: 0.5 },
};

it.each([
  [{ speed: 0.5 }, 240],
  [{ minutes: 45 }, 165],
  [{ takes: 300 }, 300],
  [{ shift: 1 }, 240],
  [{ shift: 5 }, 240],
  [{ mostMiles: 16 }, 180],
  [{ speed: 0 }, 0],
])('the modifier %j makes a step in the rain take %i minutes', (effect, minutes) => {
  const rules = { classes: CLASSES, modifiers: { mud: { name: 'Mud', if: ['weather:rain', 'in:easy'], ...effect } } };
  const game = playing(rules);
  expect(took(game)).toBe(120);
  game.order('set-weather', { weather: sky(1, 1, 'rain') });
  expect(took(game)).toBe(minutes);
});

it('steps can be rounded up to whole watches', () =>
  expect(took(playing({ march: { roundTo: 240 } }, { ground: 'forest' }))).toBe(240));

describe('being lost', () => {
  it('can be a delay, once a day', () => {
    const game = playing({ lost: { on: true, outcome: 'delay', delayMinutes: 90 } }, { dice: { lost: 1 } });
    expect([took(game, [0, 0]), game.party.lost, game.party.at]).toEqual([330, false, hex(4, 2)]);
  });

  it.each([
    [1, 150, false],
    [2, 120, true],
  ])('can be a roll on a table, here %i', (astray, minutes, lost) => {
    const rows = [
      { from: 1, to: 1, delay: 30 },
      { from: 2, to: 2, veer: true },
    ];
    const triggers = { on: true, list: { astray: { name: 'Astray', when: 'lost', table: { dice: 'd2', rows } } } };
    const game = playing({ lost: { on: true, outcome: 'table' }, triggers }, { dice: { lost: 1, astray } });
    expect([took(game), game.party.lost]).toEqual([minutes, lost]);
  });
});

describe('a hazard die each watch', () => {
  const choice = [
    { label: 'Rest', delay: 240 },
    { label: 'Push on', tracks: { fatigue: 1 } },
  ];
  const rows = [
    { from: 1, to: 1, text: '{1d4} miles of scree.', choice },
    { from: 2, to: 6, text: 'Nothing.' },
  ];
  const hazard = { name: 'Hazard', when: 'watch', if: ['travelling'], table: { dice: 'd6', rows } };
  const rules = {
    characters: { on: true, tracks: { fatigue: { name: 'Fatigue', most: 3, levels: [{ pace: 0.5 }] } } },
    triggers: { on: true, list: { hazard } },
  };
  const stopped = () => {
    const game = playing(rules, { dice: { hazard: [1, 6, 6], amount: 3 } });
    game.order('travel', { route: [0, 0, 0] });
    expect(game.party).toMatchObject({ clock: 600, rulings: [{ text: '3 miles of scree.' }] });
    return game;
  };

  it('takes the choice that the GM makes', () => {
    const game = stopped();
    game.order('decide', { choice: 1 });
    game.order('go-on');
    expect([game.member().tracks, game.party.clock]).toEqual([{ fatigue: 1 }, 840]);
  });

  it('takes the first if the GM just goes on', () => {
    const game = stopped();
    game.order('go-on');
    expect([game.member().tracks, game.party.step.minutes]).toEqual([{}, 360]);
  });
});

it.each([
  [{ triggers: { list: { a: { name: 'A', when: 'dawn', if: ['rainy'] } } } }, 'rules.triggers.list.a.if[0]'],
  [{ triggers: { list: { a: { name: 'A', when: 'dawn', effect: { tracks: { woe: 1 } } } } } }, 'effect.tracks.woe'],
  [{ triggers: { list: { a: { name: 'A', when: 'dawn', fail: {} } } } }, 'rules.triggers.list.a.check'],
  [{ lost: { check: { dice: 'd20', stat: 'wits' } } }, 'rules.lost.check.stat'],
  [{ classes: { a: { name: 'A', terrains: ['woods'] } } }, 'rules.classes.a.terrains[0]'],
  [{ modes: { foot: null } }, 'rules.modes'],
])('%j is refused at %s', (rules, place) =>
  expect(refusalOf(() => readRuleSet(fileOf(rules))).message).toContain(place),
);

it('a scenario finds its game file beside it', () => {
  const at = scratch();
  at('slow.json', fileOf({ modes: { foot: { miles: 12 } } }));
  const scenario = {
    ...{ game: 'slow.json', map: { columns: 5, rows: 5 }, season: 'summer' },
    ...{ party: { at: '0303', members: [{ name: 'Ash' }] }, steps: [{ travel: ['N'] }] },
  };
  expect(JSON.parse(runCli('run', at('try.json', JSON.stringify(scenario))).out).minutes).toBe(240);
});

it.each(GAME_IDS)('in %s a wait comes out the same however it is cut up', (game) => {
  const waits = fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 2, maxLength: 6 });
  const holds = fc.property(waits, fc.integer({ min: 0, max: 3 }), fc.nat(), (cuts, level, seed) => {
    const after = (minutes) =>
      playScenario({
        ...{ game, seed, map: { columns: 5, rows: 9 }, season: 'winter', weather: sky(level, 3) },
        party: { at: '0309', members: [{ name: 'Ash', save: 8, flags: game === '5e' ? ['no-water'] : [] }] },
        steps: [{ travel: ['N', 'N', 'S', 'N', 'S'] }, ...minutes.map((wait) => ({ wait })), { travel: ['N'] }],
      }).report;
    expect(after(cuts)).toEqual(after([cuts.reduce((sum, each) => sum + each)]));
  });
  fc.assert(holds, { seed: 4, numRuns: 20 });
});
