// A game file's ids and words are forgiven their letter case, spaces and hyphens, and its values a few shorthands.
import { z } from 'zod';
import { isObject } from '../../core/base/overlay';
import { plainText } from '../../core/base/words';
import type { Fault } from '../../core/campaign/game-faults';
import { rulebookSchema } from '../../core/campaign/rulebook';
import { ID_HELP } from '../../core/engine/blocks';
import { alternativesIn } from '../../core/engine/conditions';
import { spelled } from '../common/json';

type Holder = Record<PropertyKey, unknown>;

/** A copy of a patch, with the keys that `base` has too spelled as it spells them. */
export function withKeysOf(base: unknown, patch: unknown): unknown {
  if (!isObject(base) || !isObject(patch)) return patch;
  return Object.fromEntries(
    Object.entries(patch).map(([given, value]) => {
      const key = spelled(Object.keys(base), given) as string;
      return [Object.hasOwn(patch, key) ? given : key, withKeysOf(base[key], value)];
    }),
  );
}

let everyField: string[] | undefined;

/** The names of all fields, wherever they belong. */
export function fieldNames(): string[] {
  const names = new Set<string>();
  const gather = ({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }) => {
    const keys = jsonSchema.propertyNames;
    for (const name of [
      ...Object.keys(jsonSchema.properties ?? {}),
      ...((isObject(keys) && (keys.enum as string[])) || []),
    ])
      names.add(name);
  };
  if (!everyField) z.toJSONSchema(rulebookSchema, { unrepresentable: 'any', override: gather });
  return (everyField ??= [...names]);
}

const asId = (text: string) => plainText(text.trim().replace(/(?<=[a-z])(?=[A-Z])/g, '-')).replace(/[\s_]+/g, '-');

function rename(holder: unknown, from: PropertyKey, to: unknown): boolean {
  if (!isObject(holder) || typeof to !== 'string' || !Object.hasOwn(holder, from) || Object.hasOwn(holder, to))
    return false;
  // The order of blocks is kept.
  for (const [key, value] of Object.entries(holder)) {
    delete holder[key];
    Object.defineProperty(holder, key === from ? to : key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }
  return true;
}

export const FRACTION = /^ *(\d+) *\/ *([1-9]\d*) *$/;

/** A value in the type that its field takes, where only one thing can be meant. */
function retyped(given: unknown, expected: string): unknown {
  if (expected === 'string') return typeof given === 'number' ? String(given) : undefined;
  if (typeof given !== 'string') return undefined;
  if (expected === 'array') return [given];
  const [, above, below] = FRACTION.exec(given) ?? [];
  return expected === 'number' && above ? Number(above) / Number(below) : undefined;
}

function respell(patch: object, issue: z.core.$ZodIssue): boolean {
  const holder = issue.path
    .slice(0, -1)
    .reduce((branch, key) => (branch as Holder | undefined)?.[key], patch as unknown) as Holder | undefined;
  const key = issue.path.at(-1)!;
  const given = issue.path.length ? holder?.[key] : patch;
  const replace = (word: unknown) => typeof given === 'string' && word !== given && ((holder![key] = word), true);

  if (issue.code === 'unrecognized_keys')
    return issue.keys.filter((each) => rename(given, each, spelled(fieldNames(), each))).length > 0;
  if (issue.code === 'invalid_type' && holder) {
    // A row for one total needs no `to`.
    const meant = key === 'to' && given === undefined ? holder.from : retyped(given, issue.expected);
    if (meant !== undefined) holder[key] = meant;
    return meant !== undefined;
  }
  if (issue.code === 'invalid_key') return rename(holder, key, asId(String(key)));
  if (issue.code === 'invalid_value') return replace(spelled(issue.values.map(String), given));
  if (issue.message === ID_HELP) return typeof given === 'string' && replace(asId(given));
  const name = issue.code === 'custom' && (issue.params as Fault['params']);
  if (!name) return false;
  if (key === name.given && rename(holder, key, spelled(name.choices, key))) return true;
  return (
    typeof given === 'string' &&
    replace(
      alternativesIn(given)
        .map((each) => spelled(name.choices, each))
        .join('|'),
    )
  );
}

/** Puts right, in the patch itself, the faults that are only of spelling. Returns whether there were any. */
export const respellFaults = (patch: object, issues: z.core.$ZodIssue[]): boolean =>
  issues.filter((issue) => respell(patch, issue)).length > 0;
