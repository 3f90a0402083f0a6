import Ajv from 'ajv';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { bare } from '../../src/core/campaign/editor/paths';
import { shippedGame } from '../../src/core/campaign/games';
import { rulebookSchema } from '../../src/core/campaign/rulebook';
import { factsOf } from '../../src/core/rules/triggers/facts';
import { STANDARD_LEGEND } from '../../src/core/world/standard-legend';
import { runCli, scratch } from '../support/files';

const PAGE = readFileSync(join(import.meta.dirname, '../../docs/game-files.md'), 'utf8');
const [GAME, SCENARIO] = [...PAGE.matchAll(/```json\n(.*?)```/gs)].map(([, json]) => json);
const quotedIn = (text) => [...text.replace(/```.*?```/gs, '').matchAll(/`([^`]+)`/g)].map(([, word]) => word);

it('has an example that fits the JSON Schema, and plays as the page says', () => {
  const at = scratch();
  expect(runCli('check', at('lanternfen.json', GAME))).toMatchObject({ status: 0, err: '' });
  expect(new Ajv().validate(JSON.parse(runCli('schema').out), JSON.parse(GAME))).toBe(true);
  expect(JSON.parse(runCli('run', at('try.json', SCENARIO)).out)).toMatchObject(JSON.parse(SCENARIO).expect);
});

it('lists every fact, and no other', () => {
  const table = /\| Facts .*?\n\n/s.exec(PAGE)[0];
  const listed = table.split('\n').flatMap((row) => quotedIn(row.split('|')[1] ?? ''));
  const general = (id) =>
    id.replace(/^(mode|pace|in|mark|track|half):[^:]+/, '$1:ID').replace(/(:ID|^watch|^worked):\d+/, '$1:N');
  expect(new Set(listed)).toEqual(new Set(factsOf(shippedGame('5e').rules).map(({ id }) => general(id))));
});

it('names every field, every word that one can hold, and every terrain', () => {
  /** Other pages have the first three. Regions belong to a map, and the seasons are among the facts. */
  const elsewhere = ['weather', 'cold', 'scene', 'region', 'seasons'];
  function wordsOf(given) {
    const schema = bare(given);
    if (schema instanceof z.ZodEnum) return schema.options;
    if (schema instanceof z.ZodArray) return wordsOf(schema.element);
    if (schema instanceof z.ZodRecord) return [...wordsOf(schema.keyType), ...wordsOf(schema.valueType)];
    if (!(schema instanceof z.ZodObject)) return [];
    return Object.entries(schema.shape).flatMap(([key, each]) =>
      elsewhere.includes(key) ? [] : [key, ...wordsOf(each)],
    );
  }
  const words = [
    ...wordsOf(rulebookSchema),
    ...STANDARD_LEGEND.terrains.map(({ id }) => id),
    ...Object.keys(shippedGame('plain').rules.modes),
  ];
  const quoted = new Set(quotedIn(PAGE));
  expect([...new Set(words)].filter((word) => !quoted.has(word))).toEqual([]);
});
