// The JSON Schema of game files, made from the schemas that read them.
import { z } from 'zod';
import { isObject } from '../../core/base/overlay';
import { fieldLabel } from '../../core/campaign/editor/fields';
import { everyPageFor } from '../../core/campaign/editor/pages';
import { GAME_IDS, STANDARD_GAME } from '../../core/campaign/games';
import { MODULES } from '../../core/campaign/modules';
import { STANDARD_RULES, rulebookSchema } from '../../core/campaign/rulebook';
import { figuresIn } from '../../core/engine/figures';
import { STANDARD_LEGEND } from '../../core/world/standard-legend';
import { RULES_FORMAT, RULES_VERSION } from './file';
import { FRACTION } from './spelling';

type Node = z.core.JSONSchema.JSONSchema;

/** A part as long as this, in characters, is written once and referred to. */
const LEAST_SHARED = 400;

const isSeasonTable = (path: string) => /^rules\.weather\.tables\.\w+$/.test(path);

function labelsByPath(): Map<string, string> {
  const blocks = [...everyPageFor(STANDARD_RULES, STANDARD_LEGEND).values()].flat();
  return new Map([
    ...MODULES.map(({ key, purpose }) => [`rules.${key}.on`, purpose] as const),
    ...blocks.flatMap(figuresIn).map(({ path, label }) => [path, label] as const),
    ...blocks.flatMap(({ at, columns = [] }) => columns.map(([key, label]) => [`${at}.*.${key}`, label] as const)),
  ]);
}

/** A record whose keys are fixed becomes an object, so that an editor offers them. */
function withFixedKeys(node: Node): Node {
  const { propertyNames: keys, additionalProperties: value, ...rest } = node;
  if (!isObject(keys) || !Array.isArray(keys.enum) || !isObject(value)) return node;
  return { ...rest, properties: Object.fromEntries(keys.enum.map((key) => [key, value])), additionalProperties: false };
}

const orNull = ({ description, ...node }: Node): Node => ({
  ...(description && { description }),
  anyOf: [node, { type: 'null' }],
});

/** Where a file is merged, any field may be left out and any entry removed by null. A list is whole. */
function asPatch(given: Node, path: string, isMerged: boolean, labels: Map<string, string>): Node {
  const node = { ...withFixedKeys(given) };
  const merges = isMerged && !isSeasonTable(path);
  const inner = (each: unknown, key: string, merged: boolean) =>
    asPatch(each as Node, path ? `${path}.${key}` : key, merged, labels);
  if (merges) delete node.required;
  if (node.type === 'number' && /speed$|\.(sails|pace)$/i.test(path)) {
    const { description, ...number } = node;
    return { ...(description && { description }), anyOf: [number, { type: 'string', pattern: FRACTION.source }] };
  }
  if (node.anyOf) node.anyOf = node.anyOf.map((each) => asPatch(each as Node, path, merges, labels));
  if (isObject(node.items)) node.items = inner(node.items, '*', false);
  if (isObject(node.additionalProperties)) {
    const entry = inner(node.additionalProperties, '*', merges);
    node.additionalProperties = merges ? orNull(entry) : entry;
  }
  if (node.properties)
    node.properties = Object.fromEntries(
      Object.entries(node.properties).map(([key, each]) => {
        const [own, at] = [inner(each, key, merges), path ? `${path}.${key}` : key];
        const label =
          labels.get(at) ?? (path.includes('*') && !path.startsWith('rules.weather') ? fieldLabel(at) : undefined);
        const description = [label && `${label}.`, own.description].filter(Boolean).join(' ');
        const field = { ...own, ...(description && { description }) };
        // A supply is the one fixed key that a game can do without.
        return [key, merges && path.endsWith('.supplies') && path.includes('*') ? orNull(field) : field];
      }),
    );
  return node;
}

/** Moves each long part that comes more than once into `definitions`, from the inside out. */
function withDefinitions(root: Node): Node {
  const counts = new Map<string, number>();
  const definitions: Record<string, unknown> = {};
  const names = new Map<string, string>();
  const isShareable = (value: unknown) =>
    isObject(value) && (typeof value.type === 'string' || Array.isArray(value.anyOf));
  function count(value: unknown): void {
    if (typeof value !== 'object' || !value) return;
    const text = JSON.stringify(value);
    counts.set(text, (counts.get(text) ?? 0) + 1);
    if (counts.get(text) === 1) Object.values(value).forEach(count);
  }
  function shared(value: unknown, field: string): unknown {
    if (Array.isArray(value)) return value.map((each) => shared(each, field));
    if (!isObject(value)) return value;
    const text = JSON.stringify(value);
    if (names.has(text)) return { $ref: `#/definitions/${names.get(text)}` };
    const own = Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, shared(each, isShareable(value) ? field : key)]),
    );
    if (!isShareable(value) || text.length < LEAST_SHARED || counts.get(text)! < 2) return own;
    let name = field;
    for (let suffix = 2; name in definitions; suffix++) name = `${field}-${suffix}`;
    definitions[name] = own;
    names.set(text, name);
    return shared(value, field);
  }
  count(root);
  return { ...(shared(root, '') as Node), definitions };
}

export function gameSchemaText(): string {
  const whole = z.toJSONSchema(rulebookSchema, { target: 'draft-07', io: 'input', unrepresentable: 'any' });
  const { $schema, properties, ...rest } = asPatch(whole, '', true, labelsByPath());
  const head: Node['properties'] = {
    $schema: { type: 'string' },
    format: { const: RULES_FORMAT },
    version: { const: RULES_VERSION },
    extends: {
      enum: GAME_IDS,
      default: STANDARD_GAME,
      description: 'The game that gives whatever this file leaves out.',
    },
  };
  const schema = {
    $schema,
    title: 'A Coldtrail game',
    ...rest,
    required: ['format', 'version'],
    properties: { ...head, ...properties },
  };
  return `${JSON.stringify(withDefinitions(schema as Node), null, 2)}\n`;
}
