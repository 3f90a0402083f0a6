import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { GAME_IDS, shippedGame } from '../../src/core/campaign/games';

const ROOT = join(import.meta.dirname, '../../src');
const games = GAME_IDS.filter((id) => id !== 'plain');
const names = games.flatMap((id) => [id, shippedGame(id).rules.game.name]).join('|');

const filesWith = (files, pattern) =>
  globSync(files, { cwd: ROOT })
    .filter((file) => pattern.test(readFileSync(join(ROOT, file), 'utf8')))
    .map((file) => file.replaceAll('\\', '/'));

it('the engine names no game', () =>
  expect(filesWith('core/engine/**/*.ts', new RegExp(`\\b(${names})\\b`, 'i'))).toEqual([]));

it('only a migration, and the spelling of a scenario, has a game’s name as a value', () =>
  expect(filesWith('**/*.{ts,tsx}', new RegExp(`['"\`](${names})['"\`]`, 'i')).sort()).toEqual([
    'core/campaign/migrations/to-3-travel.ts',
    'formats/scenario/game.ts',
  ]));
