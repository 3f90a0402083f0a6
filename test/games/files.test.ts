import Ajv from 'ajv';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { GAME_IDS, shippedGame } from '../../src/core/campaign/games';
import { rulebookOf } from '../../src/core/campaign/rulebook';
import { createSample } from '../../src/core/sample/sample';
import { SCHEMA_FILE, readRuleSet, writeRuleSet } from '../../src/formats/rule-set/file';
import { refusalOf } from '../support/campaign';
import { runCli, scratch } from '../support/files';

const GAMES = join(import.meta.dirname, '../../resources/games');
const textOf = (name) => readFileSync(join(GAMES, name), 'utf8');
const fileOf = (rules, more = {}) => ({ format: 'coldtrail-rules', version: 2, extends: 'plain', rules, ...more });
const read = (...parts) => readRuleSet(JSON.stringify(fileOf(...parts)));
const faultsOf = (...parts) => refusalOf(() => read(...parts)).message.split('\n');

const schema = runCli('schema').out;
const validate = new Ajv().compile(JSON.parse(schema));
const errorsIn = (json) => (validate(json) ? [] : validate.errors);

describe('the JSON Schema', () => {
  it('is shipped as the command prints it', () => {
    expect(textOf(SCHEMA_FILE) === schema, `npm run -s cli -- schema > resources/games/${SCHEMA_FILE}`).toBe(true);
  });

  it.each(GAME_IDS)('accepts %s, as it is shipped and as it is exported', (id) => {
    expect(errorsIn(JSON.parse(textOf(`${id}.json`)))).toEqual([]);
    expect(errorsIn(JSON.parse(writeRuleSet(shippedGame(id))))).toEqual([]);
    expect(readRuleSet(textOf(`${id}.json`))).toEqual(shippedGame(id));
    expect(readRuleSet(writeRuleSet(shippedGame(id)))).toEqual(shippedGame(id));
  });

  it('accepts a campaign’s rules, which name it as a file beside them', () => {
    const json = JSON.parse(writeRuleSet(rulebookOf(createSample(1))));
    expect([errorsIn(json), json.$schema]).toEqual([[], `./${SCHEMA_FILE}`]);
  });

  it.each([
    { lost: { mots: 4 } },
    { march: { dayMinutes: 0 } },
    { modes: { camel: { kind: 'beast' } } },
    { triggers: { list: { own: { table: { rows: [{ text: 'No range' }] } } } } },
    { weather: { tables: { winter: { dice: 'd6' } } } },
  ])('refuses %j', (rules) => expect(errorsIn(fileOf(rules))).not.toEqual([]));

  it('describes a figure in the editor’s words', () => {
    expect(JSON.parse(schema).properties.rules.properties.march.properties.dayMinutes.description).toBe(
      'Minutes of walking in a day.',
    );
  });
});

describe('a game file', () => {
  it('replaces a season’s weather whole, and is written back so', () => {
    const cells = Array(19).fill({ day: 1, night: 1, air: 'calm', condition: 'clear' });
    const rulebook = read({ weather: { tables: { winter: { cells } } } }, { extends: 'mausritter' });
    expect(rulebook.rules.weather.tables).toEqual({
      ...shippedGame('mausritter').rules.weather.tables,
      winter: expect.not.objectContaining({ rows: expect.anything() }),
    });
    expect(readRuleSet(writeRuleSet(rulebook))).toEqual(rulebook);
    expect(errorsIn(JSON.parse(writeRuleSet(rulebook)))).toEqual([]);
  });

  it('is forgiven the case, spaces and hyphens of its ids and words', () => {
    const written = (words) => ({
      march: { [words.dayMinutes]: 600 },
      modes: {
        [words.horse]: { miles: 40 },
        [words.elk]: { name: 'Elk', kind: words.mount, [words.fullSpeed]: [words.ice] },
      },
      characters: { tracks: { [words.worn]: { name: 'Worn out' } } },
      triggers: {
        list: { own: { name: 'Own', when: words.dayEnd, if: [words.facts], effect: { tracks: { [words.worn2]: 1 } } } },
      },
    });
    const exact = {
      dayMinutes: 'dayMinutes',
      horse: 'riding-horse',
      elk: 'giant-elk',
      mount: 'mount',
      fullSpeed: 'fullSpeed',
      ice: 'ice-field',
    };
    const loose = {
      dayMinutes: 'day_minutes',
      horse: 'Riding Horse',
      elk: 'giantElk',
      mount: 'Mount',
      fullSpeed: 'full-speed',
      ice: 'Icefield',
    };
    expect(
      read(
        written({ ...loose, worn: 'Worn out', worn2: 'wornout', dayEnd: 'Day end', facts: 'Night | in:Ice Field' }),
        { extends: 'B/X' },
      ),
    ).toEqual(
      read(written({ ...exact, worn: 'worn-out', worn2: 'worn-out', dayEnd: 'day-end', facts: 'night|in:ice-field' }), {
        extends: 'bx',
      }),
    );
  });

  it('has several faults listed at once, each with its field', () => {
    const rules = { march: { dayMinutes: 0, roadSpede: 1 }, modes: { elk: { kind: 'beast' } }, lost: { on: 'yes' } };
    expect(faultsOf(rules, { terrains: { fenn: { lost: 2 } } })).toEqual([
      'Use a number of at least 1 (at rules.march.dayMinutes).',
      'There is no field "roadSpede" (at rules.march). Did you mean "roadSpeed"?',
      'This is needed (at rules.modes.elk.name).',
      '"beast" is not one of foot, mount, vehicle, vessel (at rules.modes.elk.kind).',
      'Write true or false (at rules.lost.on).',
      'There is no terrain “fenn” (at terrains). Did you mean "fen"?',
    ]);
  });

  it('has each name that leads nowhere listed', () => {
    const own = { name: 'Own', when: 'dawn', if: ['traveling'], effect: { tracks: { doom: 1 } } };
    expect(faultsOf({ triggers: { list: { own } } })).toEqual([
      'There is no fact “traveling” (at rules.triggers.list.own.if[0]). Did you mean "travelling"?',
      'There is no track “doom” (at rules.triggers.list.own.effect.tracks.doom).',
    ]);
  });

  it('is checked from the command line', () => {
    const at = scratch();
    const check = (rules) => runCli('check', at('game.json', JSON.stringify(fileOf(rules))));
    expect(
      check({ game: { name: 'Own' }, triggers: { on: false, list: { own: { name: 'Own', when: 'dawn' } } } }),
    ).toMatchObject({
      status: 0,
      out: 'Sound: the game “Own”, which extends plain, with 15 modes, 1 trigger.\n',
      err: expect.stringContaining('rules.triggers.on'),
    });
    expect(check({ lost: { most: 9, least: -1 } })).toMatchObject({
      status: 1,
      err: expect.stringMatching(/lost\.least.*\n.*lost\.most/),
    });
  });
});
