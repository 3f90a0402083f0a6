import { setImmediate as nextTask } from 'node:timers/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { execute } from '../../src/core/campaign/commands/execute';
import { withAnswers } from '../../src/core/campaign/commands/table-dice';
import { rollTypesOf } from '../../src/core/campaign/modules';
import { currentActivity } from '../../src/core/engine/activity';
import { outlooksFor } from '../../src/core/forecast/outlook';
import { previewRoute } from '../../src/core/forecast/preview';
import { openDialog } from '../../src/renderer/gm/dialogs/state';
import { campaignSoFar } from '../../src/renderer/gm/dice/campaign-so-far';
import { pendingRoll } from '../../src/renderer/gm/dice/state';
import { owedIn } from '../../src/renderer/gm/dice/table-rolls';
import { needText, targetText, verdictOn } from '../../src/renderer/gm/dice/target-words';
import { hex, newGame, sky } from '../support/campaign';
import { openWindow } from '../support/window';

const MEMBERS = [{ name: 'Ada' }, { name: 'Brann', save: 12, flags: ['starving'] }, { name: 'Ada', fatigue: 1 }];

/** By default, two hours of hourly saves for three. */
async function order(command = { type: 'wait', minutes: 120, with: [] }, { kinds = ['save'], prepare, ...plan } = {}) {
  const game = newGame({ weather: sky(3), members: MEMBERS, ...plan });
  game.run({ type: 'settings', tableDice: kinds });
  prepare?.(game);
  const gm = openWindow(game);
  const done = gm.run({ ...command, party: '1' });
  await nextTask();
  return {
    gm,
    done,
    rolls: () => pendingRoll().wanted.rolls,
    soFar: () => campaignSoFar(gm.campaign, pendingRoll().wanted).get('party', '1'),
    dice: () => gm.service.file.events().flatMap(({ what }) => (what.type === 'save' ? what.die : [])),
    async type(...answers) {
      for (const answer of answers) pendingRoll().answer(answer);
      await nextTask();
    },
  };
}

const rows = (rolls) => rolls.map((roll) => [roll.target.who, targetText(roll), needText(roll), roll.result]);

describe('the saves of one minute', () => {
  test('are one form, with what each die must show', async () => {
    const { rolls, type, dice } = await order();
    expect(rows(rolls())).toEqual([
      ['Ada', 'Target 14', '14+', undefined],
      ['Brann', 'Target 12; −2 starving', '14+', undefined],
      ['Ada', 'Target 14; −1 fatigue', '15+', undefined],
    ]);
    expect([13, 14, 21].map((die) => verdictOn(rolls()[1], die).text)).toEqual(['fails', 'passes', '']);
    await type(3, 14);
    expect(rolls().map(({ result }) => result)).toEqual([3, 14, undefined]);
    await type(15);
    expect(rows(rolls())[0]).toEqual(['Ada', 'Target 14; −1 fatigue', '15+', undefined]);
    await type(20, 19, 18);
    expect(dice()).toEqual([3, 14, 15, 20, 19, 18]);
  });

  test('can be given in any order, corrected, and taken back in the order given', async () => {
    const { gm, rolls, type, dice } = await order();
    const [first, , third] = rolls().map(({ key }) => key);
    await type({ key: third, result: 17 }, 5, { key: first, result: 15 });
    expect(rolls().map(({ result }) => result)).toEqual([15, undefined, 17]);
    await gm.act('undo');
    expect(rolls().map(({ result }) => result)).toEqual([5, undefined, 17]);
    await type(16, 20, 20, 20);
    expect(dice()).toEqual([5, 16, 17, 20, 20, 20]);
  });

  test('show a roll that the app made, and store the same one', async () => {
    const { rolls, type, dice } = await order();
    await type(null);
    const [{ result }] = rolls();
    await type('all');
    expect(dice()[0]).toBe(result);
  });

  test('lose a save against collapse that a failure makes needless', async () => {
    const members = [{ name: 'Ada', fatigue: 4 }, { name: 'Brann' }];
    const { rolls, type } = await order(undefined, { members, weather: sky(4) });
    const threats = () => rolls().map(({ target }) => `${target.who} ${target.against === 'collapse'}`);
    expect(threats()).toEqual(['Ada false', 'Ada true', 'Brann false']);
    await type(1);
    expect(threats()).toEqual(['Ada false', 'Brann false']);
  });
});

test('the window shows the state so far, while nothing is stored or published', async () => {
  const { gm, soFar, type, done } = await order({ type: 'travel', route: [0, 0] });
  const stored = gm.service.campaign;
  const before = structuredClone(stored.get('party', '1'));
  await type(1, 20, 20, 20, 20, 20);
  expect(soFar()).toMatchObject({ clock: 540, at: hex(4, 3), members: [{ fatigue: 1 }, {}, {}] });
  await type('cancel');
  expect(await done).toBe(false);
  expect(gm.service.campaign).toBe(stored);
  expect([stored.get('party', '1'), gm.campaign.get('party', '1')]).toEqual([before, before]);
});

test('the roster and the route can be drawn at any roll of any order', () => {
  const command = fc.constantFrom(
    { type: 'travel', route: [0, 3, 0, 3, 0] },
    { type: 'camp', with: [] },
    { type: 'wait', minutes: 1500, with: ['shelter', 'fire'] },
    { type: 'forage' },
  );
  const holds = fc.property(command, fc.array(fc.nat(), { maxLength: 25 }), (command, throws) => {
    const game = newGame({ members: MEMBERS, season: 'winter' });
    game.rule({ 'supplies.on': true });
    game.run({ type: 'settings', tableDice: rollTypesOf(game.campaign.the('rules')).map(({ kind }) => kind) });
    const answers = { results: [], rollTheRest: false };
    for (const thrown of throws) {
      const { wanted } = withAnswers(game.campaign, answers, (dice) =>
        execute(game.campaign, { ...command, party: '1' }, dice),
      );
      if (!wanted) break;
      const shown = campaignSoFar(game.campaign, wanted);
      const party = shown.get('party', wanted.party);
      expect(
        [...outlooksFor(shown, party, currentActivity(party)).values()].every(
          ({ nextSave }) => nextSave === null || nextSave > 0,
        ),
      ).toBe(true);
      expect(previewRoute(shown, party, party.route).steps.length).toBeLessThanOrEqual(party.route.length);
      const { key, count, sides } = owedIn(wanted);
      answers.results.push({ key, result: count + (thrown % (count * sides - count + 1)) });
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 40 });
});

describe('an order that waits for dice', () => {
  test('outlives saved settings, and follows them', async () => {
    const { gm, rolls, type, dice } = await order();
    await type(16);
    const rules = gm.campaign.the('rules');
    await gm.run({ type: 'settings', rules: { ...rules, cold: { ...rules.cold, hardship: -4 } } });
    await nextTask();
    expect(rows(rolls()).slice(0, 2)).toEqual([
      ['Ada', 'Target 14', '14+', 16],
      ['Brann', 'Target 12; −4 starving', '16+', undefined],
    ]);
    await type(17, 18, 20, 20, 20);
    expect(dice()).toEqual([16, 17, 18, 20, 20, 20]);
  });

  test('finishes with the dice so far if table dice are switched off', async () => {
    const { gm, type, dice, done } = await order();
    await type(16, 17);
    await gm.run({ type: 'settings', tableDice: [] });
    expect([await done, dice().slice(0, 2), dice().length]).toEqual([true, [16, 17], 6]);
  });

  test('keeps its dice from an Undo in a dialog, and outlives a refusal', async () => {
    const { gm, type } = await order();
    await type(16);
    await gm.run({ type: 'force-march', party: '1' });
    openDialog({ kind: 'settings' });
    await gm.act('undo');
    expect(pendingRoll().count).toBe(1);
  });

  test.each([[{ type: 'open-scene' }], [{ type: 'camp', with: [] }]])(
    'says so when %j takes its place',
    async (other) => {
      const { gm, done } = await order();
      void gm.run({ ...other, party: '1' });
      expect([await done, gm.notice]).toEqual([false, expect.stringContaining('waiting for dice is cancelled')]);
    },
  );
});

const TABLES = [{ name: 'Wilds', dice: '', entries: 'A bear' }];
const CHECKS = [{ terrain: null, climate: null, region: null, chance: 2, table: 'Wilds' }];
const inScene = (sky) => (game) => {
  game.order('open-scene');
  game.order('set-scene', { sky });
  game.order('set-traits', { creature: game.party.members[0].id, traits: { fortitude: 2, dexterity: -1, fortune: 3 } });
};

test.each([
  ['lost', { type: 'travel', route: [0] }, undefined, ['1 in 6 (plains 1)', '1', 'lost']],
  ['forage', { type: 'forage' }, (game) => game.rule({ 'supplies.on': true }), ['2 in 6 (plains 2)', '1–2', 'found']],
  [
    'encounter',
    { type: 'travel', route: [0] },
    (game) => game.rule({ 'encounters.on': true, 'encounters.tables': TABLES, 'encounters.checks': CHECKS }),
    ['2 in 6 (the table “Wilds”)', '1–2', 'an encounter'],
  ],
  [
    'dexterity',
    { type: 'fly', creature: '2' },
    inScene({ type: 'thunderstorm' }),
    ['Target 8; −1 dexterity', '9+', 'fails'],
  ],
  ['fortune', { type: 'rotation' }, inScene({ type: 'thunderstorm' }), ['The lowest is struck; +3 fortune', '', '= 4']],
  [
    'fortitude',
    { type: 'scene-time', minutes: 60, with: [] },
    inScene({ sun: 'intense' }),
    [
      expect.stringMatching(/^Target \d+ \(intense sun \d+\); \+2 fortitude$/),
      expect.stringMatching(/^\d+\+$/),
      'fails',
    ],
  ],
])('the %s roll shows its target', async (kind, command, prepare, shown) => {
  const { rolls } = await order(command, { kinds: [kind], prepare, weather: sky(1) });
  const [roll] = rolls();
  expect([targetText(roll), needText(roll), verdictOn(roll, 1).text]).toEqual(shown);
});
