import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { ReadGame } from '../formats/scenario/game';
import { readText } from '../storage/whole-file';

export const MOST_MEGABYTES = 16;

/** A scenario's game file is looked for beside the scenario, and then from the working folder. */
export const gamesBeside =
  (scenario: string): ReadGame =>
  (path) => {
    const beside = resolve(dirname(scenario), path);
    return readText(existsSync(beside) ? beside : path, MOST_MEGABYTES);
  };
