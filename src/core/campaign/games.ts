// The games that come with Coldtrail. A game's file holds only what differs from the game that it extends.
import { z } from 'zod';
import fifth from '../../../resources/games/5e.json' with { type: 'json' };
import bx from '../../../resources/games/bx.json' with { type: 'json' };
import mausritter from '../../../resources/games/mausritter.json' with { type: 'json' };
import plain from '../../../resources/games/plain.json' with { type: 'json' };
import reisa from '../../../resources/games/reisa.json' with { type: 'json' };
import { isObject, overlaid } from '../base/overlay';
import { Refusal } from '../base/refusal';
import type { RuleSet } from '../engine/settings';
import { STANDARD_RULEBOOK, rulebookSchema, type Rulebook } from './rulebook';

const FILES = new Map(
  [reisa, bx, fifth, mausritter, plain].map((file) => [
    file.rules.game.base,
    file as { extends?: string; rules: { game: { name: string } } },
  ]),
);

/** The standard game comes first. */
export const GAME_IDS = [...FILES.keys()];
export const STANDARD_GAME = STANDARD_RULEBOOK.rules.game.base;
const games = new Map([[STANDARD_GAME, STANDARD_RULEBOOK]]);

/** A file laid over the game that it extends, as a JSON Merge Patch. A season's weather table is replaced whole. */
export function extended(base: Rulebook, file: object): unknown {
  const own = (file as { rules?: { weather?: { tables?: unknown } } }).rules?.weather?.tables;
  const tables = Object.fromEntries(Object.keys(isObject(own) ? own : {}).map((season) => [season, null]));
  return overlaid(overlaid(base, { rules: { weather: { tables } } }), file);
}

export function shippedGame(id: string): Rulebook {
  const file = FILES.get(id);
  if (!file) throw new Refusal('missing', `There is no game “${id}”. Use one of: ${GAME_IDS.join(', ')}.`);
  if (!games.has(id)) games.set(id, rulebookSchema.strip().parse(extended(shippedGame(file.extends!), file)));
  return games.get(id)!;
}

/** One that comes with Coldtrail, by its id, or one that was read from a file. */
export const gameChoiceSchema = z.union([z.enum(GAME_IDS), rulebookSchema], { error: 'There is no such game' });
export type GameChoice = z.infer<typeof gameChoiceSchema>;

export const chosenGame = (game: GameChoice = STANDARD_GAME): Rulebook =>
  typeof game === 'string' ? shippedGame(game) : game;

/** The id of the shipped game that a GM means by this word, if any. */
export function gameIdNamed(word: string): string | undefined {
  const bare = (text: string) => text.toLowerCase().replace(/[\s/_-]/g, '');
  return GAME_IDS.find((id) => [id, FILES.get(id)!.rules.game.name].some((each) => bare(each) === bare(word)));
}

/** The figures that count as the standard for these rules. */
export const standardOf = ({ game }: RuleSet): Rulebook =>
  shippedGame(FILES.has(game.base) ? game.base : STANDARD_GAME);
