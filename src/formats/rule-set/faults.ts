// The faults of a game file, in plain words and each with its field.
import { z } from 'zod';
import { isObject } from '../../core/base/overlay';
import { fieldHelp } from '../../core/base/refusal';
import { bare, schemaAt, valueAt } from '../../core/campaign/editor/paths';
import type { Fault } from '../../core/campaign/game-faults';
import { fieldNames } from './spelling';

const MOST_LISTED = 12;

const TYPES: Record<string, string> = {
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  object: 'fields in { }',
  record: 'entries in { }, each under its id',
};

export const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_key') return issue.issues[0]?.message;
  if (issue.code === 'invalid_value') {
    const choices = issue.values.join(', ');
    return issue.input === undefined
      ? `This is needed: one of ${choices}`
      : `${JSON.stringify(issue.input)} is not one of ${choices}`;
  }
  if (issue.code !== 'invalid_type') return fieldHelp(issue);
  if (issue.input === undefined) return 'This is needed';
  return TYPES[issue.expected] ? `Write ${TYPES[issue.expected]}` : fieldHelp(issue);
};

/** Levenshtein's distance. */
function editsBetween(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, index) => index);
  for (const letter of from) {
    const next = [row[0]! + 1];
    for (let at = 1; at <= to.length; at++)
      next.push(Math.min(row[at]! + 1, next[at - 1]! + 1, row[at - 1]! + Number(letter !== to[at - 1])));
    row = next;
  }
  return row.at(-1)!;
}

function nearest(given: string, choices: string[]): string | undefined {
  const word = given.slice(0, 60).toLowerCase();
  const withoutKind = choices.find((each) => each.endsWith(`:${word}`));
  if (withoutKind) return withoutKind;
  const [best] = choices
    .map((each) => [editsBetween(word, each.toLowerCase()), each] as const)
    .sort(([a], [b]) => a - b);
  return best && best[0] <= (word.length > 3 ? 2 : 1) && best[1] !== given ? best[1] : undefined;
}

const placeText = (path: PropertyKey[]) =>
  path.map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`)).join('');

const line = (message: string, path: PropertyKey[], hint = '') =>
  `${message}${path.length ? ` (at ${placeText(path)})` : ''}.${hint && ` ${hint}`}`;

const guess = (word: string | undefined) => word && `Did you mean "${word}"?`;

function unknownField(key: string, path: PropertyKey[]): string {
  const schema = schemaAt(path.join('.'));
  const shape = schema && bare(schema);
  const keys =
    shape instanceof z.ZodRecord && shape.keyType instanceof z.ZodEnum ? shape.keyType.options.map(String) : undefined;
  const fields = shape instanceof z.ZodObject ? Object.keys(shape.shape) : keys;
  const hint = guess(nearest(key, fields ?? fieldNames())) ?? (fields && `The fields are ${fields.join(', ')}.`);
  return line(`There is no field ${JSON.stringify(key)}`, path, hint);
}

function linesOf(issue: z.core.$ZodIssue, whole: unknown): string[] {
  const { path, message } = issue;
  if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownField(key, path));
  const [part, id] = path.map(String) as [string, string?];
  if (id && message === 'This is needed' && (part === 'terrains' || part === 'sites')) {
    const ids = Object.keys(valueAt(whole, part) as object);
    const meant =
      isObject(valueAt(whole, `${part}.${id}`)) &&
      nearest(
        id,
        ids.filter((each) => each !== id),
      );
    if (meant) return [line(`There is no ${part.slice(0, -1)} “${id}”`, [part], guess(meant))];
  }
  const name = issue.code === 'custom' && (issue.params as Fault['params']);
  const meant = name && nearest(name.given, name.choices);
  return [meant ? line(message.replace(/\. Use one of.*/, ''), path, guess(meant)) : line(message, path)];
}

/** A line for each fault. */
export function faultsText(issues: z.core.$ZodIssue[], whole: unknown): string {
  const lines = [...new Set(issues.flatMap((issue) => linesOf(issue, whole)))];
  const more = lines.length - MOST_LISTED;
  return [...lines.slice(0, MOST_LISTED), ...(more > 0 ? [`And ${more} more.`] : [])].join('\n');
}
