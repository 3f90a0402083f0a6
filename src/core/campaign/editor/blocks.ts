// Adding, moving and removing a game's named blocks, and the parts inside them.
import { z } from 'zod';
import { plainText } from '../../base/words';
import { partyIds } from '../../engine/party';
import { vesselsOn } from '../../engine/vessels';
import type { Campaign } from '../../store/campaign';
import { everyMap } from '../../store/view';
import { faultsIn } from '../game-faults';
import type { Rulebook } from '../rulebook';
import { bare, fieldsOn, schemaAt, valueAt, withValue } from './paths';

export type Block = { name: string } & Record<string, unknown>;

export const BLOCK_LISTS = [
  ...['modes', 'paces', 'classes', 'modifiers', 'triggers.list'],
  ...['characters.stats', 'characters.marks', 'characters.tracks'],
].map((path) => `rules.${path}`);

export const blocksAt = (rulebook: Rulebook, list: string): [id: string, block: Block][] =>
  Object.entries(valueAt(rulebook, list) as Record<string, Block>);

export const withBlocks = (rulebook: Rulebook, list: string, blocks: [string, Block][]): Rulebook =>
  withValue(rulebook, list, Object.fromEntries(blocks));

const MOST_ID_LETTERS = 36;

export function freeId(name: string, taken: readonly string[]): string {
  const words = plainText(name).replace(/[^a-z0-9]+/g, '-');
  const id =
    words
      .replace(/^[^a-z]+/, '')
      .slice(0, MOST_ID_LETTERS)
      .replace(/-$/, '') || 'own';
  for (let count = 1; ; count++) {
    const each = count > 1 ? `${id}-${count}` : id;
    if (!taken.includes(each) && each !== 'constructor') return each;
  }
}

const HALVES = [
  { from: 1, to: 3 },
  { from: 4, to: 6 },
];

/** What a new part needs, beyond its defaults, to be sound. By the field that holds it. */
const STARTS: Record<string, unknown> = {
  modes: { kind: 'mount', verb: 'ride', miles: 24 },
  paces: { speed: 1 },
  // A track of one level is read as an adjective, and most that a GM makes are nouns: “Ash is dread”.
  tracks: { most: 3 },
  list: { when: 'dawn' },
  check: { dice: 'd20', target: 10 },
  table: { dice: 'd6', rows: HALVES },
  rows: HALVES[0],
  rest: { minutes: 480 },
  bonuses: { name: 'Bonus', value: 1 },
  choice: { label: 'Go on' },
  ...{ watches: 'Watch', house: 'rules.march', supplies: '1d6', distances: '4d6×10', targets: 10 },
};

/** A new value for this path: a block, a check, a row or an entry. */
export function freshAt(path: string, fields: object = {}): unknown {
  const schema = bare(schemaAt(path)!);
  const start = STARTS[fieldsOn(path).at(-1)!];
  if (schema instanceof z.ZodObject) return schema.parse({ ...(start as object), ...fields });
  return typeof start === 'object' ? 1 : (start ?? 1);
}

/** The paths that would lead nowhere without this block. */
export function pathsNaming(rulebook: Rulebook, list: string, id: string): string[] {
  const faultsOf = ({ rules }: Rulebook) => faultsIn(rules).map(({ path }) => `rules.${path.join('.')}`);
  const others = blocksAt(rulebook, list).filter(([each]) => each !== id);
  const already = faultsOf(rulebook);
  return faultsOf(withBlocks(rulebook, list, others)).filter((path) => !already.includes(path));
}

/** The parties that travel by a mode, and the vessels of it that lie on a map. */
export function usersOfMode(campaign: Campaign, mode: string): string[] {
  const parties = partyIds(campaign).map((id) => campaign.get('party', id)!);
  const { length } = everyMap(campaign)
    .flatMap(vesselsOn)
    .filter((each) => each.mode === mode);
  return [
    ...parties.flatMap((party) => (party.mode === mode ? `“${party.name}”` : [])),
    ...(length ? [`${length} left on the map`] : []),
  ];
}

/** A terrain is in one class, so the class that has just taken it keeps it. */
export function withTerrainsIn(rulebook: Rulebook, id: string, terrains: string[]): Rulebook {
  return Object.entries(rulebook.rules.classes).reduce((book, [each, own]) => {
    const kept = each === id ? terrains : own.terrains.filter((terrain) => !terrains.includes(terrain));
    return withValue(book, `rules.classes.${each}.terrains`, kept);
  }, rulebook);
}
