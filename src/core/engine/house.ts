// A house ruling is one made where a game's own text is silent or unclear. Each game lists its own.
import type { RuleSet } from './settings';

/**
 * A mark is a path, and covers all that lies under it. `*` stands for any one key, and `!` in front lifts the mark.
 * The last that covers a figure decides.
 */
export function isHouse({ game }: Pick<RuleSet, 'game'>, path: string): boolean {
  const keys = path.split('.');
  const covers = (mark: string) => keysOfMark(mark).every((key, at) => key === keys[at] || (key === '*' && keys[at]));
  return game.house.findLast(covers)?.startsWith('!') === false;
}

export const keysOfMark = (mark: string): string[] => mark.replace(/^!/, '').split('.');
