import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MODULES } from '../../src/core/campaign/modules';
import { STANDARD_RULES } from '../../src/core/campaign/rulebook';
import { under } from '../../src/core/engine/trek';
import { KNOWN } from '../../src/core/knowledge/chart';
import { playerView } from '../../src/core/players/player-view';
import { STILL } from '../../src/core/rules/scene/elements';
import { PLAN, hex, newGame, refusalOf, sky } from '../support/campaign';
import { commandLists } from '../support/commands';

/** The figures that switch a module off, with whatever needs it. */
const off = (key) =>
  Object.fromEntries(
    MODULES.flatMap((each) => (each.key === key || each.needs === key ? [[`${each.key}.on`, false]] : [])),
  );

const ALL_ON = Object.fromEntries(MODULES.map(({ key }) => [`${key}.on`, true]));
const ALL_OFF = Object.fromEntries(MODULES.map(({ key }) => [`${key}.on`, false]));

describe.each(MODULES)('with $title off', (module) => {
  it('any play rolls none of its dice and logs none of its events', () => {
    let played = 0;
    const holds = fc.property(commandLists(PLAN), fc.nat(), (commands, seed) => {
      const game = newGame({ members: [{}, { name: 'Porter' }], season: 'winter', dice: null, seed });
      game.rule({ ...ALL_ON, ...off(module.key) });
      const kinds = [];
      for (const command of commands.filter(({ type }) => type !== 'settings'))
        refusalOf(() => kinds.push(...(game.run(command)?.play?.rolls ?? []).map(({ kind }) => kind)));
      expect(
        kinds.filter((kind) => under(game.campaign.the('rules'), module.rolls).some((each) => each.kind === kind)),
      ).toEqual([]);
      // A site that the GM shows the party is told as a find, whatever the rules.
      expect(game.events.filter(({ what }) => what.type in module.events && what.how !== 'shown')).toEqual([]);
      played += game.logged('arrived').length;
    });
    fc.assert(holds, { seed: 3, numRuns: 25 });
    expect(played).toBeGreaterThan(20);
  });

  it('its commands are refused by its name', () => {
    const game = newGame();
    game.rule(off(module.key));
    for (const type of Object.keys(module.commands))
      expect(refusalOf(() => game.order(type)).message).toBe(`“${module.title}” is switched off in the rules.`);
  });
});

it('no two modules define the same event, command, roll or field', () => {
  const parts = [
    ({ events }) => Object.keys(events),
    ({ commands }) => Object.keys(commands),
    ({ rolls }) => under(STANDARD_RULES, rolls).map(({ kind }) => kind),
    ({ party }) => Object.keys(party?.fields ?? {}),
    ({ sheet, member }) => Object.keys({ ...sheet?.fields, ...member?.fields }),
  ];
  for (const names of parts.map((part) => MODULES.flatMap(part))) expect(names).toEqual([...new Set(names)]);
});

it('the cold needs weather', () => {
  expect(refusalOf(() => newGame().rule({ 'weather.on': false })).message).toBe(
    'Cold can be on only while Weather is.',
  );
});

it('with every module off, a party still walks, camps, maps and dates its days, and rolls nothing', () => {
  const game = newGame({ dice: null });
  game.rule(ALL_OFF);
  const dice = game.campaign.the('dice');
  game.order('travel', { route: [0, 0, 3, 3, 3] });
  game.order('camp', { with: [] });
  game.order('go-on');
  expect(game.party).toMatchObject({ at: hex(4, 5), day: 2, clock: 1920, weather: null });
  expect(new Set(game.events.map(({ what }) => what.type))).toEqual(
    new Set(['set-out', 'arrived', 'day-ended', 'halt']),
  );
  expect(game.campaign.keys('date')).toEqual(['1', '2']);
  expect(game.campaign.cell('known:1', hex(4, 6))).toBe(KNOWN.seen);
  expect(game.campaign.the('dice')).toBe(dice);
});

describe('switching off in mid-play', () => {
  it('gives a lost party its bearings', () => {
    const game = newGame({ dice: { lost: 1 } });
    game.order('travel', { route: [0] });
    game.rule(off('lost'));
    expect(game.party).toMatchObject({ lost: false, believed: game.party.at, course: { veer: null } });
    expect(game.campaign.keys('misplaced')).toEqual([]);
  });

  it('puts the collapsed on their feet, and keeps their fatigue for when the cold is on again', () => {
    const game = newGame({ members: [{ fatigue: 5 }, { name: 'Porter' }], weather: sky(1) });
    game.order('carry', { members: [game.member().id] });
    game.rule(off('cold'));
    game.order('travel', { route: [0] });
    expect(game.logged('arrived')).toMatchObject([{ minutes: 120 }]);
    expect(playerView(game.campaign, '1').roster[0]).toMatchObject({ fatigue: null, states: [] });
    game.rule({ 'cold.on': true });
    expect(refusalOf(() => game.order('travel', { route: [0] })).message).toContain('Scout cannot walk');
  });

  it('ends a scene', () => {
    const game = newGame();
    game.order('open-scene');
    game.rule(off('scene'));
    expect([game.party.scene, game.logged('scene').at(-1).change]).toEqual([null, 'ended']);
  });

  it('takes the weather away, and brings the same back on the same day', () => {
    const game = newGame({ weather: sky(2, 3, 'fog') });
    game.rule(off('weather'));
    expect(game.party.weather).toBeNull();
    game.rule({ 'weather.on': true });
    expect(game.party.weather).toEqual(sky(2, 3, 'fog'));
  });

  it('divides the supplies of a party that splits, though they are not counted', () => {
    const game = newGame({ members: [{}, { name: 'Porter' }] });
    game.rule({ 'supplies.on': true });
    game.order('set-supplies', { supplies: { food: 10, water: 4, wood: 1 } });
    game.rule(off('supplies'));
    expect(game.campaign.get('party', game.split('Porter')).supplies).toEqual({ food: 5, water: 2, wood: 0 });
    expect(game.party.supplies).toEqual({ food: 5, water: 2, wood: 1 });
  });
});

it('a scene opens under a still sky in a game with no weather', () => {
  const game = newGame();
  game.rule(off('weather'));
  game.order('open-scene');
  expect(game.party.scene.sky).toEqual({ ...STILL, sun: 'clear', type: null });
});
