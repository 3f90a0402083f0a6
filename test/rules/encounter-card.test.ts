import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { execute } from '../../src/core/campaign/commands/execute';
import { amend } from '../../src/core/campaign/history/amend';
import { rewind } from '../../src/core/campaign/history/rewind';
import { partySchema } from '../../src/core/campaign/modules';
import { creaturesText, metText } from '../../src/core/rules/encounters/answer';
import { singular } from '../../src/core/rules/scene/groups';
import { readRuleSet } from '../../src/formats/rule-set/file';
import { CampaignFile } from '../../src/storage/campaign-file';
import { editionFor, hex, newGame, refusalOf, sky } from '../support/campaign';
import { saved } from '../support/files';

const CHECK = { terrain: null, climate: null, region: null, chance: 2, table: 'Wilds' };

function wilds(entries, { rules, dice, ...plan } = {}) {
  const game = newGame({ weather: sky(1), dice: { encounter: 4, ...dice }, ...plan });
  const tables = [{ name: 'Wilds', dice: '', entries: `1-4 ${entries}` }];
  game.rule({ 'encounters.on': true, 'encounters.tables': tables, 'encounters.checks': [{ ...CHECK }], ...rules });
  game.roll = () => game.order('roll-encounter', { table: 'Wilds' });
  game.answer = (next, fields) => game.order('answer-encounter', { text: game.party.encounter.text, next, ...fields });
  game.others = () => game.party.scene.others.map(({ name }) => name);
  return game;
}

describe('the creatures of a result', () => {
  it.each([
    ['4 goblins and a wolf', '4 goblins and a wolf'],
    ['Goblins (4), hungry', '4 goblins'],
    ['Goblins x4', '4 goblins'],
    ['Goblins: 4', '4 goblins'],
    ['Goblins, 4', '4 goblins'],
    ['A bear with 2 cubs', 'a bear and 2 cubs'],
    ['A bear and 0 cubs', 'a bear'],
    ['1 wolves', 'a wolf'],
    ['A pack of 7 wolves', '7 wolves'],
    ['A pair of ravens', '2 ravens'],
    ['Three frost giants, a mammoth, and 12 thralls', '3 frost giants, a mammoth and 12 thralls'],
    ['Wolves (4) and 4 bears (HD 1d8, dmg 1d6)', '4 wolves and 4 bears'],
    ['6 orcs led by an ogre', '6 orcs and an ogre'],
    ['5 goblins riding 5 wolves', '5 goblins and 5 wolves'],
    ['4 goblins, hungry, and a wolf', '4 goblins and a wolf'],
    ['1,200 orcs', '1200 orcs'],
    ['8 men-at-arms', '8 men-at-arms'],
    ['A wounded, limping bear', 'a wounded limping bear'],
    ['An old halfling', 'an old halfling'],
    ['A swarm of bats', 'a swarm of bats'],
    ['A lost child', 'a lost child'],
    ['Troll', 'a troll'],
    ['Wolves', 'wolves'],
    ['Wolves howl at the moon', 'wolves'],
    ['Grendel', 'Grendel'],
    ['The Pale Huntsman', 'the Pale Huntsman'],
    ['Ambush! 4 goblins', '4 goblins'],
    ['A ruined tower with 3 harpies', '3 harpies'],
    ['A salt carter with a lame ox', 'a salt carter and a lame ox'],
    ['A bear, late to its den', 'a bear'],
    ['5 trappers with furs to sell', '5 trappers'],
    ['**2 trolls**', '2 trolls'],
  ])('in “%s” are “%s”', (result, creatures) => expect(creaturesText(result)).toBe(creatures));

  it.each([
    ['A salt carter with a lame ox', 'a salt carter with a lame ox'],
    ['6 orcs and 2 wolves, led by an ogre. He is a spy', '6 orcs and 2 wolves led by an ogre'],
    ['A ruined tower with 3 harpies', '3 harpies'],
    ['A cairn, freshly opened', ''],
  ])('in “%s” are offered to players as “%s”', (result, words) => expect(metText(result)).toBe(words));

  it.each([
    ['A troll with 130 gp', 'a troll'],
    ['A troll guards the bridge', 'a troll'],
    ['A knight with a lance and a grudge', 'a knight'],
    ['4 goblins secretly working for the Baron', '4 goblins'],
    ['4 goblins in the pay of a vampire and 2 ghouls', '4 goblins'],
    ['3 bandits allied with a vampire', '3 bandits'],
    ['4 pilgrims, one is a spy', '4 pilgrims'],
    ['4 pilgrims, actually 4 doppelgangers', '4 pilgrims'],
    ['A pedlar, a spy for the Baron', 'a pedlar'],
    ['A pedlar, a spy', 'a pedlar'],
    ['A pedlar, werewolf', 'a pedlar'],
    ['A pedlar (really a werewolf)', 'a pedlar'],
    ['A hermit who knows the way to the tomb', 'a hermit'],
    ['4 goblins, 2 wounded', '4 goblins'],
    ['4 goblins. 10 more wait at the ford', '4 goblins'],
    ['2 trappers — they poisoned the well', '2 trappers'],
    ['2 trappers: cultists', '2 trappers'],
    ['A wolf tracks the party', 'a wolf'],
  ])('leave out the rest of “%s”', (result, creatures) => expect(creaturesText(result)).toBe(creatures));

  it.each([
    'Nothing much',
    'No encounter',
    'Fresh tracks of 3 wolves',
    'Wolf tracks',
    'Giant footprints in the snow',
    'Dragon bones',
    'Orc graves',
    'A ruined shrine',
    'An abandoned camp, 2 days old',
    'Heavy rain for 3 hours',
    'It starts to snow',
    'A dead horse',
    '30 gp in a purse',
    'A cairn, freshly opened',
    'A sledge, loaded and abandoned',
    'A crevasse under new snow',
    'Roll twice',
    'Distant howling',
    'Smoke rises to the north',
    '',
  ])('are none in “%s”', (result) => expect(creaturesText(result)).toBe(''));

  it('can be read from any text, and always open a scene', () => {
    const piece = fc.constantFrom(...'4|0|900|a|the|pack|of|and|with|,|(|)|(3)|x2|:|.|wolves|Troll|old|-'.split('|'));
    const game = wilds('Nothing');
    game.order('open-scene');
    const holds = fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
      const name = creaturesText(pieces.join(' '));
      expect(name).not.toMatch(/undefined|NaN/);
      if (name) expect(execute(game.campaign, { type: 'add-creature', party: '1', name, traits: {} })).not.toBeNull();
    });
    fc.assert(holds, { seed: 1, numRuns: 1000 });
  });

  it('have a singular', () => {
    const many =
      'wolves elves harpies zombies liches foxes horses oxen lizardmen mice deer walruses men-at-arms cyclops';
    expect(many.split(' ').map(singular).join(' ')).toBe(
      'wolf elf harpy zombie lich fox horse ox lizardman mouse deer walrus man-at-arms cyclops',
    );
  });
});

describe('an encounter’s figures', () => {
  it.each([
    [[3, 3], 'neither', '4d6 (4) × 10'],
    [[2, 3], 'party', '1d4 (4) × 10, with surprise'],
    [[3, 1], 'creatures', '1d4 (4) × 10, with surprise'],
    [[1, 2], 'both', '1d4 (4) × 10, with surprise'],
  ])('with surprise dice of %j catch %s', (surprise, surprised, yards) => {
    const game = wilds('4 goblins', { dice: { surprise: [...surprise] } });
    game.roll();
    expect(game.party.encounter).toMatchObject({ surprised, why: { yards } });
    expect(game.party.encounter.why.surprised).toBe(
      `the party d6 (${surprise[0]}) against 2 in 6, the creatures d6 (${surprise[1]}) against 2 in 6`,
    );
  });

  it('give a reaction for each total of 2d6', () => {
    const game = wilds('4 goblins', { dice: { reaction: [2, 3, 5, 6, 8, 9, 11, 12] } });
    for (let roll = 0; roll < 8; roll++) game.roll();
    expect(game.logged('encounter').map(({ reaction }) => reaction)).toEqual(
      'attacks hostile hostile uncertain uncertain indifferent indifferent friendly'.split(' '),
    );
  });

  it('follow the GM’s rulings, which must be in order', () => {
    const rules = { 'encounters.surprise.party': 0, 'encounters.reaction.from.indifferent': 7 };
    const game = wilds('4 goblins', { rules, dice: { surprise: 1 } });
    game.roll();
    expect(game.party.encounter).toMatchObject({ surprised: 'creatures', reaction: 'indifferent' });
    expect(refusalOf(() => game.rule({ 'encounters.reaction.from.friendly': 4 })).message).toContain('cannot start');
  });

  it('have no surprise or reaction where there is no creature', () => {
    const game = wilds('A ruined shrine');
    expect(game.roll().play.rolls.map(({ kind }) => kind)).toEqual(['encounter', 'encounter']);
    game.answer('go-on');
    expect(game.logged('met')).toEqual([]);
  });

  it('stay as they were for the tables of a version 1 rule set', () => {
    const encounters = { on: true, tables: [{ name: 'Wilds', dice: '', entries: 'A bear' }], checks: [CHECK] };
    const { rules } = readRuleSet(JSON.stringify({ format: 'coldtrail-rules', version: 1, rules: { encounters } }));
    const game = newGame({ weather: sky(1), dice: { encounter: 9, surprise: 1 } });
    game.run({ type: 'settings', rules });
    game.order('roll-encounter', { table: 'Wilds' });
    expect(game.logged('encounter')).toEqual([
      { type: 'encounter', text: 'A bear', yards: 90, workings: ['Wilds 1', 'distance 4d6 (9) × 10'] },
    ]);
  });
});

describe('checks by the clock', () => {
  function hoursOf(rules, comforts = []) {
    const game = wilds('A bear', { rules: { 'encounters.atNight': false, ...rules } });
    game.run({ type: 'site', hex: game.party.at, site: 'village', on: true });
    game.order('wait', { minutes: 30 * 60, with: comforts });
    return game.events.filter(({ what }) => what.type === 'no-encounter').map(({ clock }) => clock / 60);
  }

  it.each([
    [{}, []],
    [{ 'encounters.atMidday': true }, [12, 36]],
    [{ 'encounters.eachWatch': true }, [10, 14, 18, 22, 26, 30, 34]],
    [{ 'encounters.eachWatch': true, 'march.watchMinutes': 600 }, [16, 26, 30]],
    [{ 'encounters.eachWatch': true, 'march.watchMinutes': 360, 'encounters.atNight': true }, [12, 18, 24, 30, 36]],
    [{ 'encounters.eachWatch': true, 'encounters.checking': false }, []],
  ])('with %j fall in the hours %j', (rules, hours) => expect(hoursOf(rules)).toEqual(hours));

  it('do not fall in lodgings', () => {
    const every = { 'encounters.atMidday': true, 'encounters.atNight': true, 'encounters.eachWatch': true };
    expect(hoursOf(every, ['shelter', 'fire'])).toHaveLength(10);
    expect(hoursOf(every, ['lodging'])).toEqual([]);
  });

  it('never put a second encounter in the place of one that waits', () => {
    const rules = { 'encounters.eachWatch': true, 'march.watchMinutes': 120, 'encounters.checks.0.chance': 6 };
    const game = wilds('A bear', { rules });
    game.order('travel', { route: [0, 0] });
    expect([game.party.at, game.logged('encounter').length]).toEqual([hex(4, 3), 1]);
  });
});

describe('the card’s answer', () => {
  const ENTRY = '4 goblins and a wolf, spying for the Baron';
  function stopped(entry = ENTRY, plan = {}) {
    const game = wilds(entry, plan);
    game.dice.encounter = [1, 1, 12, 6, 6];
    game.order('travel', { route: [0, 0] });
    return game;
  }
  const forPlayers = (game) => JSON.stringify(editionFor(game, { audience: 'players' }));

  it('tells the players only the creatures, and goes on', () => {
    const game = stopped();
    expect(forPlayers(game)).not.toContain('goblins');
    game.answer('go-on');
    expect(game.party).toMatchObject({ at: hex(4, 2), encounter: null });
    expect(forPlayers(game)).toContain('4 goblins and a wolf');
    expect(forPlayers(game)).not.toMatch(/Baron|spying|uncertain/);
  });

  it('tells them the GM’s words, or nothing', () => {
    const [worded, unseen] = [stopped(), stopped()];
    worded.answer('stop', { met: 'shapes in the dusk' });
    unseen.answer('go-on', { met: '' });
    expect(worded.party).toMatchObject({ at: hex(4, 3), route: [] });
    expect(forPlayers(worded)).toContain('shapes in the dusk');
    expect(forPlayers(worded) + forPlayers(unseen)).not.toContain('goblins');
    expect(unseen.logged('met')).toEqual([]);
  });

  it('serves an encounter that format 2 left waiting', () => {
    const game = wilds('A bear');
    const after = partySchema.parse({ ...game.party, encounter: { text: '2 trolls, asleep', yards: 90 } });
    game.campaign.apply({ records: [{ kind: 'party', key: '1', before: game.party, after }], cells: [] });
    game.answer('scene');
    expect([game.others(), game.logged('met')[0].what]).toEqual([['Troll 1', 'Troll 2'], '2 trolls']);
  });

  it('leaves another decision waiting', () => {
    const game = stopped(ENTRY, { weather: sky(3), members: [{ fatigue: 1 }], dice: { save: 1 } });
    expect(game.party).toMatchObject({ alarm: { cause: 'fatigue' }, encounter: { yards: 120 } });
    const { clock } = game.party;
    game.answer('go-on');
    expect(game.party).toMatchObject({ clock, alarm: { cause: 'fatigue' }, encounter: null, route: [0] });
  });

  it.each([
    [ENTRY, undefined, ['Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4', 'Wolf']],
    [ENTRY, '2 wolves, Snagg', ['Wolf 1', 'Wolf 2', 'Snagg']],
    ['200 orcs, 2 ogres and a troll', undefined, ['200 orcs', 'Ogre 1', 'Ogre 2', 'Troll']],
    ['A ruined shrine', undefined, []],
  ])('opens a scene on “%s”, corrected to %j', (entry, creatures, names) => {
    const game = stopped(entry);
    game.answer('scene', { creatures });
    expect([game.others(), game.party.encounter, game.party.route]).toEqual([names, null, [0]]);
  });

  describe('in the history', () => {
    function played(entries, rolls) {
      const file = CampaignFile.open(saved(wilds(entries).campaign));
      const dice = (kind) => ({ encounter: kind === 'encounter' ? (rolls.shift() ?? 6) : 0, reaction: 7 })[kind] ?? 6;
      const run = (command) => file.commit(execute(file.campaign, { ...command, party: '1' }, dice));
      const party = () => file.campaign.get('party', '1');
      run({ type: 'travel', route: [0, 0, 0] });
      const step = file.cursor;
      run({ type: 'answer-encounter', text: party().encounter.text, next: 'go-on' });
      const change = (roll, result) =>
        file.commit(...amend(file.campaign, file.storyFrom(step), { roll, result }, dice).steps);
      const met = () => file.events().flatMap(({ what }) => (what.type === 'met' ? what.what : []));
      return { file, party, change, met };
    }

    it.each([
      ['another number', 3, 5, ['5 wolves'], hex(4, 1)],
      ['other creatures', 2, 5, [], hex(4, 3)],
      ['no encounter', 1, 6, [], hex(4, 1)],
    ])('follows a changed roll that gives %s', (_, roll, result, told, at) => {
      const { file, party, change, met } = played('2d4 wolves\n5 A doppelganger', [1, 1, 3, 12]);
      expect(met()).toEqual(['3 wolves']);
      change(roll, result);
      expect([met(), party().at]).toEqual([told, at]);
      file.close();
    });

    it('can be rewound into', () => {
      const { file, party, met } = played('A bear', [1, 1, 12]);
      const range = file.storyFrom(file.cursor);
      file.commit(
        ...rewind(
          file.campaign,
          range,
          range[0].events.find(({ what }) => what.type === 'arrived'),
        ),
      );
      expect([met(), party().at]).toEqual([['a bear'], hex(4, 2)]);
      file.close();
    });
  });
});

describe('a scene’s own field', () => {
  function added(...names) {
    const game = wilds('Nothing');
    game.order('open-scene');
    for (const name of names) game.order('add-creature', { name, traits: {} });
    return game.others();
  }

  it.each([
    [['4 goblins'], ['Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4']],
    [
      ['2 goblins', 'a goblin', 'Goblins (2)'],
      ['Goblin 1', 'Goblin 2', 'Goblin 3', 'Goblin 4', 'Goblin 5'],
    ],
    [
      ['Lurker', 'Lurker', 'Guard 7', 'Brann, son of Tor'],
      ['Lurker', 'Lurker 2', 'Guard 7', 'Brann, son of Tor'],
    ],
    [['999999999 ants'], ['999999999 ants']],
  ])('takes %j', (typed, names) => expect(added(...typed)).toEqual(names));

  it('fills the scene to its limit, and no further', () => {
    expect(added('50 rats')).toHaveLength(50);
    expect(added('48 rats', '3 cats').at(-1)).toBe('3 cats');
    expect(refusalOf(() => added('50 rats', 'A cat')).message).toContain('at most 50');
    expect(refusalOf(() => added('0 rats')).message).toContain('names no creature');
  });
});
