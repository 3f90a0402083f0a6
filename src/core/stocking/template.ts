// The signs in a pack's text: [table], [2d6], [one|other], <one|other> and {remembered.field}.
export type Part =
  | string
  /** Choices that are `linked` all take the same position throughout a card. */
  | { options: Part[][]; linked: boolean }
  /** A table, dice, a person or a fact of the map. One that is `kept` stays the same throughout an entry. */
  | { name: string; field: string | undefined; kept: boolean };

const CLOSERS: Record<string, string> = { '[': ']', '<': '>', '{': '}' };

export class TemplateFault extends Error {}

export function partsOf(text: string): Part[] {
  const tokens = text.match(/\\.|\[\[[^[\]]+\]\]|[[\]<>{}|]|[^[\]<>{}|\\]+/gs) ?? [];
  let at = 0;

  function optionsUntil(opener: string | undefined, depth: number): Part[][] {
    if (depth > 20) throw new TemplateFault('has brackets more than 20 deep');
    const options: Part[][] = [[]];
    while (at < tokens.length) {
      const token = tokens[at++]!;
      if (opener && token === CLOSERS[opener]) return options;
      if (opener && token === '|') options.push([]);
      else if (Object.hasOwn(CLOSERS, token)) options.at(-1)!.push(bracketed(token, optionsUntil(token, depth + 1)));
      else if (/^[\]>}]$/.test(token)) throw new TemplateFault(`has a “${token}” that nothing opens`);
      else options.at(-1)!.push(token.replace(/^\\/, ''));
    }
    if (opener) throw new TemplateFault(`has a “${opener}” that is never closed`);
    return options;
  }

  function bracketed(opener: string, options: Part[][]): Part {
    if (options.length > 1 && opener !== '{') return { options, linked: opener === '<' };
    const [words, more] = options[0]!;
    if (opener === '<' || options.length > 1 || more || typeof words !== 'string')
      throw new TemplateFault(`has a “${opener}” that holds neither a name nor a choice`);
    const [name, field] = words.trim().split('.');
    return { name: name!, field, kept: opener === '{' };
  }

  return optionsUntil(undefined, 0)[0]!;
}

export type Reference = Extract<Part, { name: string }>;

export const referencesIn = (parts: Part[]): Reference[] =>
  parts.flatMap((part) => (typeof part === 'string' ? [] : 'name' in part ? part : part.options.flatMap(referencesIn)));
