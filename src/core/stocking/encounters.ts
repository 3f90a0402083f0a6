// An encounter table for each terrain, which draws on the lairs and factions in and beside it.
import { hexesWithin, type Hex } from '../hex/geometry';
import { labelOf } from '../hex/grid';
import { RANGE } from '../rules/encounters/range';
import type { EncounterRules } from '../rules/encounters/settings';
import { escaped } from '../tables/markup';
import { MOST_TABLES, tableNamed, type EncounterTable } from '../tables/tables';
import { placeAt, terrainAt } from '../world/land';
import { placesTiedTo } from './factions';
import { isLand, settingAt } from './setting';
import type { Stocker } from './stocker';

const [FACES, MOST_LAIRS, MOST_FACTIONS] = [10, 4, 1];

const inTable = (text: string) => escaped(text.replace(/\[\[(?:[^[\]|]*\|)?|\]\]/g, '').replace(/[[\]]/g, ''));

/** What is met of a place's occupants, or of a faction's people. */
export function meetingWith(stocker: Stocker, source: Hex | string): string | undefined {
  const { draft } = stocker;
  const entry = typeof source === 'string' ? draft.get('page', source)! : placeAt(draft, source);
  const meet = entry.stocked?.facts.meet;
  if (!meet) return undefined;
  if ('title' in entry) return inTable(`${meet} (For ${entry.title}.)`);
  return inTable(`${meet} (From ${entry.name ? `${entry.name}, ` : ''}hex ${labelOf(draft.grid, source as Hex)}.)`);
}

function editRules({ draft }: Stocker, edit: Partial<EncounterRules>): void {
  const rules = draft.the('rules');
  draft.put('rules', '', { ...rules, encounters: { ...rules.encounters, ...edit } });
}

/** Changes an entry wherever it still stands as it was rolled. Its source may have been renamed or moved since. */
export function replaceMeeting(stocker: Stocker, meet: string | undefined, line: string | undefined): void {
  if (!meet || !line) return;
  const start = `${inTable(meet)} (`;
  const replaced = (row: string) => {
    const [roll = ''] = /^\S+ /.exec(row) ?? [];
    const rest = row.startsWith(start, roll.length) && row.slice(roll.length + start.length);
    return rest && /^(From|For) [^()]*\.\)$/.test(rest) ? roll + line : row;
  };
  const { tables } = stocker.draft.the('rules').encounters;
  editRules(stocker, {
    tables: tables.map((table) => ({ ...table, entries: table.entries.split('\n').map(replaced).join('\n') })),
  });
}

const tableOf = (name: string, lines: string[]): EncounterTable => ({
  name,
  dice: `d${lines.length}`,
  entries: lines.map((line, at) => `${at + 1}: ${line}`).join('\n'),
});

/** Its entries, if it still has the form that the stocker gave it. */
function linesOf(table: EncounterTable): string[] | undefined {
  const lines = table.entries.split('\n').map((row) => row.replace(/^\d+: /, ''));
  const again = tableOf(table.name, lines);
  return again.dice === table.dice &&
    again.entries === table.entries &&
    /\(From .*hex .*\.\)|\(For /.test(table.entries)
    ? lines
    : undefined;
}

/** A terrain that the GM has given a check of their own is left alone. One stocked before gains its new lairs. */
export function writeEncounters(stocker: Stocker, land: Hex[], fresh: Hex[], factions: string[]): void {
  const { draft, random } = stocker;
  const { encounters } = draft.the('rules');
  const [tables, checks] = [[...encounters.tables], [...encounters.checks]];
  const roamer = (source: Hex | string, homes: Hex[]) => ({
    line: meetingWith(stocker, source),
    uses: 0,
    range: homes
      .flatMap((home) => hexesWithin(draft.grid, home, RANGE))
      .flatMap((hex) => (isLand(draft, hex) ? terrainAt(draft, hex) : [])),
  });
  const lairs = fresh.filter((hex) => !stocker.isSecret(hex)).map((hex) => roamer(hex, [hex]));
  const agents = factions.map((id) => roamer(id, placesTiedTo(stocker, 'holder', id)));

  for (const [terrain, hexes] of Map.groupBy(land, (hex) => terrainAt(draft, hex))) {
    const likeliest = (roamers: typeof lairs, most: number) =>
      roamers
        .map((each) => ({ each, share: each.range.filter((near) => near === terrain).length / (1 + each.uses) }))
        .filter(({ each, share }) => each.line && share)
        .sort((a, b) => b.share - a.share)
        .slice(0, most)
        .map(({ each }) => (each.uses++, each.line!));
    const name = terrain.name.replace(/[[\]]/g, '') || 'Wilds';
    const known = tableNamed(tables, name);
    if (known) {
      const lines = linesOf(known);
      if (lines) tables[tables.indexOf(known)] = tableOf(known.name, [...lines, ...likeliest(lairs, MOST_LAIRS)]);
      continue;
    }
    const isChecked = encounters.checks.some((check) => (check.terrain ?? terrain.id) === terrain.id);
    if (isChecked || Math.max(tables.length, checks.length) >= MOST_TABLES) continue;
    const isPeopled = !settingAt(draft, hexes[0]!).has('ice');
    const local = [...likeliest(agents, isPeopled ? MOST_FACTIONS : 0), ...likeliest(lairs, MOST_LAIRS)];
    // A terrain of a few hexes is soon crossed.
    const faces = hexes.length < 12 ? Math.max(6, local.length + 3) : FACES;
    const passing = Array.from({ length: faces - local.length }, () =>
      inTable(stocker.write(random.pick(hexes), {}, (writer) => writer.line('encounter'))),
    );
    tables.push(tableOf(name, [...passing, ...local]));
    checks.push({ terrain: terrain.id, climate: null, region: null, chance: 1, table: name });
  }
  editRules(stocker, { tables, checks, on: encounters.on || checks.length > encounters.checks.length });
}
