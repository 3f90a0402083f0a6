// The parts that a game file's blocks share. A field with a default may be left out of a file.
import { z } from 'zod';
import { name } from '../base/limits';

export const MOST_BLOCKS = 100;

export const ID_HELP = 'An id is small letters, digits and hyphens, and starts with a letter';

export const idSchema = z
  .string()
  .max(40)
  .regex(/^[a-z][a-z0-9-]*$/, ID_HELP)
  // Ids are keys of plain objects.
  .refine((id) => id !== 'constructor', 'Choose another id');

/** Empty for none. */
export const optionalId = z.union([z.literal(''), idSchema], { error: ID_HELP }).default('');

export const idsSchema = z.array(idSchema).max(300).default([]);

export const wordsSchema = z.string().max(1000).default('');

export const flag = z.boolean().default(false);

/** What every named block has. */
export const NAMED = { name };

/** Blocks by their ids, in the order that they are written. */
export const blocksOf = <Block extends z.ZodType>(block: Block, most = MOST_BLOCKS) =>
  z.record(idSchema, block).refine((blocks) => Object.keys(blocks).length <= most, `There can be at most ${most}`);

/** Each entry is a fact, or several with `|` between them, of which any will do. */
export const factsSchema = z.array(z.string().max(300)).max(20).default([]);

/** They are met if all of `if` hold, and none of `unless`. */
export const CONDITION_FIELDS = { if: factsSchema, unless: factsSchema };

export interface Conditions {
  if: readonly string[];
  unless: readonly string[];
}

/** Adds to a chance or a roll while its conditions are met. */
export const bonusSchema = z.strictObject({ name, value: z.int().min(-100).max(100), ...CONDITION_FIELDS });
export const bonusesSchema = z.array(bonusSchema).max(30).default([]);
export type Bonus = z.infer<typeof bonusSchema>;
