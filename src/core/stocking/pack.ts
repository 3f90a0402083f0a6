// Reads packs: tables of plain lines, or of cards that have several fields.
import { parseDice } from '../base/dice-expression';
import { nameKey } from '../base/name-key';
import { Refusal } from '../base/refusal';
import type { Weighted } from '../tables/deck';
import { tablesIn } from '../tables/read';
import { entryChances } from '../tables/table';
import { TemplateFault, partsOf, referencesIn, type Part, type Reference } from './template';
import { CONDITIONS, ENTRY_TABLES, FACTS, FIELDS, PEOPLE, PRONOUNS, SPOKEN_FIELDS, TRAITS } from './vocabulary';

export interface Pack {
  name: string;
  text: string;
}

export interface Card extends Weighted {
  /** Undefined for a plain line, whose one field is `text`. */
  heading: Part[] | undefined;
  /** All must hold. One holds if the hex is any of `among`, or with `not` none of them. */
  conditions: { not: boolean; among: string[] }[];
  fields: Map<string, Part[]>;
  /** By the letter of each of its people. */
  traits: Map<string, string[]>;
  /** Where it was read, for a message. */
  where: (field?: string) => string;
}

/** By name, in lower case. */
export type Tables = ReadonlyMap<string, readonly Card[]>;

interface Line {
  number: number;
  text: string;
}

export interface Section {
  name: string;
  /** It takes the place of earlier tables of its name, and does not add to them. */
  instead: boolean;
  lines: Line[];
}

const fault = (where: string, what: string) => new Refusal('invalid', `${where} ${what}.`);

export function sectionsOf({ name, text }: Pack): Section[] {
  const sections: Section[] = [];
  text.split(/\r\n?|\n/).forEach((raw, index) => {
    const line = { number: index + 1, text: raw.trim() };
    if (!line.text || line.text.startsWith('//')) return;
    const [, table, instead] = /^# +(.+?)( \(instead\))?$/i.exec(line.text) ?? [];
    if (table) sections.push({ name: nameKey(table), instead: Boolean(instead), lines: [] });
    else if (sections.length) sections.at(-1)!.lines.push(line);
    else throw fault(`In “${name}”, line ${line.number}`, 'comes before any table. Start one with “# its name”');
  });
  return sections;
}

function conditionsIn(text: string | undefined, where: string): Card['conditions'] {
  return (text?.split(',') ?? []).map((condition) => {
    const [, not, list] = /^(not )?(.*)$/.exec(nameKey(condition))!;
    const among = list!.split('/').map(nameKey);
    const odd = among.find((word) => !CONDITIONS.includes(word) && !/^(named|terrain) /.test(word));
    if (odd !== undefined)
      throw fault(where, `has the condition “${odd}”. Use named …, terrain … or one of: ${CONDITIONS.join(', ')}`);
    return { not: Boolean(not), among };
  });
}

function parsed(text: string, where: string): Part[] {
  try {
    return partsOf(text);
  } catch (error) {
    throw error instanceof TemplateFault ? fault(where, error.message) : error;
  }
}

/** Lines that start with their rolls are read as any pasted table is, and keep its odds. */
function weighted(lines: Line[], where: string): (Line & { weight: number })[] {
  if (!lines.every(({ text }) => /^\d+(?:[-–]\d+)?[:.] /.test(text)))
    return lines.map((line) => ({ ...line, weight: 1 }));
  const { tables, faults } = tablesIn(lines.map(({ text }, at) => text.replace(/ .*/, ` entry${at}`)).join('\n'));
  if (!tables[0]) throw fault(where, faults[0]?.fault.message ?? 'cannot be read');
  const chances = entryChances(tables[0]);
  const least = Math.min(...chances.filter(Boolean));
  return tables[0].entries.map(({ text }, at) => {
    const line = lines[Number(text.replace(/\D/g, ''))]!;
    return { ...line, text: line.text.replace(/^\S+ +/, ''), weight: Math.max(1, Math.round(chances[at]! / least)) };
  });
}

function cardsOf(pack: string, { name, lines }: Section): Card[] {
  const at = (line: number, what: string) => `In “${pack}”, line ${line}: ${what} “${name}”`;
  if (!lines.some(({ text }) => text.startsWith('##')))
    return weighted(lines, at(lines[0]?.number ?? 1, 'the table')).map(({ number, text, weight }) => {
      const where = at(number, 'an entry of');
      const [, when, words] = /^(?:\(([^()]*)\) +)?(.*)$/s.exec(text)!;
      const fields = new Map([['text', parsed(words!, where)]]);
      const conditions = conditionsIn(when, where);
      return {
        id: `${name}: ${text}`,
        weight,
        heading: undefined,
        conditions,
        fields,
        traits: new Map(),
        where: () => where,
      };
    });

  const cards: Card[] = [];
  let numbers = new Map<string, number>();
  for (const { number, text } of lines) {
    const [, heading, when] = /^## +(.+?)(?: \(([^()]*)\))?$/.exec(text) ?? [];
    if (heading) {
      const own = (numbers = new Map());
      const where = (field?: string) =>
        at(own.get(field) ?? number, `${field ? `the field “${field}” of ` : ''}the card “${heading}” in`);
      cards.push({
        id: `${name}: ${heading}`.slice(0, 500),
        weight: 1,
        heading: parsed(heading, where()),
        conditions: conditionsIn(when, where()),
        fields: new Map(),
        traits: new Map(),
        where,
      });
      continue;
    }
    const [, field, words] = /^(\w{1,40}):\s*(.*)$/s.exec(text) ?? [];
    const card = cards.at(-1);
    if (!field || !card) throw fault(at(number, 'a line of'), 'is neither “## A card” nor one of its “field: words”');
    numbers.set(field, number);
    const [bracket = '', list] = (isPerson(field) && /^\(([^()]*)\) */.exec(words!)) || [];
    const traits = list?.split(',').map(nameKey) ?? [];
    const odd = traits.find((trait) => !TRAITS.includes(trait));
    if (odd !== undefined) throw fault(card.where(field), `calls someone “${odd}”. Use any of: ${TRAITS.join(', ')}`);
    if (list) card.traits.set(field, traits);
    const [before, parts] = [card.fields.get(field), parsed(words!.slice(bracket.length), card.where(field))];
    // A field that is given again goes on in a new paragraph.
    card.fields.set(field, before ? [...before, '\n\n', ...parts] : parts);
  }
  return cards;
}

/** {tree 2} is a second tree. */
export const tableOf = (name: string): string => nameKey(name).replace(/ \d$/, '');

export const isPerson = (name: string): boolean => PEOPLE.some((letter) => letter === name);

export const innerTableOf = (card: Card): string | undefined => card.fields.get('with')?.map(String).map(nameKey)[0];

function faultInReference(tables: Tables, { name, field, kept }: Reference, isSpoken: boolean): string | undefined {
  const written = (kept ? '{*}' : '[*]').replace('*', () => (field ? `${name}.${field}` : name));
  if (kept && isPerson(name))
    return !field || field === 'full' || Object.hasOwn(PRONOUNS, field) || field.includes('/')
      ? undefined
      : `has ${written}. After the dot, use full, ${Object.keys(PRONOUNS).join(', ')} or a pair such as son/daughter`;
  if (kept && FACTS.includes(name)) {
    if (isSpoken && (name === 'lair' || name === 'ruin')) return `is read aloud, so ${written} would give a site away`;
    return field && field !== 'way' ? `has ${written}. After the dot, use way` : undefined;
  }
  if (parseDice(name)) return undefined;
  const cards = tables.get(tableOf(name));
  if (!cards?.length) return `refers to ${written}, and there is no such table`;
  const lacking = cards.find(({ fields }) => !fields.has(field ?? 'text'));
  if (lacking) throw fault(lacking.where(), `has no field “${field ?? 'text'}”, which ${written} needs`);
  return undefined;
}

function check(tables: Tables): void {
  const cards = [...tables.values()].flat();
  const used = new Set([...FIELDS, 'text']);
  for (const card of cards)
    for (const parts of card.fields.values()) referencesIn(parts).forEach(({ field }) => used.add(field!));
  for (const card of cards) {
    const odd = [...card.fields.keys()].find((field) => !used.has(field));
    if (odd) throw fault(card.where(odd), `is used by nothing. The stocker reads: ${FIELDS.join(', ')}`);
  }
  for (const card of cards) {
    const inner = innerTableOf(card);
    if (inner !== undefined && !tables.get(inner)?.length) throw fault(card.where('with'), 'names no table');
    for (const [field, parts] of [...card.fields, ['', card.heading ?? []] as const])
      for (const reference of referencesIn(parts)) {
        const what = faultInReference(tables, reference, SPOKEN_FIELDS.includes(field));
        if (what) throw fault(card.where(field), what);
      }
  }
  for (const card of ENTRY_TABLES.flatMap((name) => tables.get(name) ?? []))
    for (const field of ['see', 'gm']) {
      const inner = tables.get(innerTableOf(card) ?? '') ?? [card];
      const lacking = !card.fields.has(field) && inner.find(({ fields }) => !fields.has(field));
      if (lacking) throw fault(lacking.where(), `has no field “${field}”`);
    }
}

/** Later packs add to the tables of earlier ones. Refuses the first fault, by its pack, line and field. */
export function readPacks(packs: readonly Pack[], earlier: Tables = new Map()): Tables {
  const tables = new Map(earlier);
  for (const pack of packs)
    for (const section of sectionsOf(pack)) {
      const before = (!section.instead && tables.get(section.name)) || [];
      tables.set(section.name, [...before, ...cardsOf(pack.name, section)]);
    }
  check(tables);
  return tables;
}
