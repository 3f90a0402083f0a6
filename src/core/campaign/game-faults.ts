// A game's blocks name each other. This finds a name that leads nowhere, which no schema can.
import { alternativesIn } from '../engine/conditions';
import type { Conditions } from '../engine/blocks';
import type { RuleSet } from '../engine/settings';
import { sidesOf, type Check } from '../rules/characters/check';
import { factsOf, landIdsOf } from '../rules/triggers/facts';
import type { Effect, Outcome } from '../rules/triggers/settings';

type Path = (string | number)[];

export interface Fault {
  path: Path;
  message: string;
  /** The name that leads nowhere, and those that it could have been. */
  params?: { given: string; choices: string[] };
}

/** Past this many, the choices are not listed. */
const MOST_LISTED = 40;

export function faultsIn(rules: RuleSet): Fault[] {
  const faults: Fault[] = [];
  const among = (what: string, ids: string[]) => (path: Path, id: string) => {
    if (!id || ids.includes(id)) return;
    const alike = ids.length > MOST_LISTED ? ids.filter((each) => each.split(':')[0] === id.split(':')[0]) : ids;
    faults.push({
      path,
      params: { given: id, choices: ids },
      message: `There is no ${what} “${id}”${alike.length ? `. Use one of: ${alike.join(', ')}` : ''}`,
    });
  };
  const { stats, tracks } = rules.characters;
  const [stat, track] = [among('stat', Object.keys(stats)), among('track', Object.keys(tracks))];
  const [pace, terrainClass] = [among('pace', Object.keys(rules.paces)), among('class', Object.keys(rules.classes))];
  const standardLand = among('terrain or class', landIdsOf(rules));
  // The GM's own terrains belong to a campaign, and not to its game.
  const land = (path: Path, id: string) => /^(own-|blank$)/.test(id) || standardLand(path, id);
  const fact = among(
    'fact',
    factsOf(rules).map(({ id }) => id),
  );

  const facts = (path: Path, entries: readonly string[]) =>
    entries.forEach((entry, index) => alternativesIn(entry).forEach((id) => fact([...path, index], id || ' ')));
  const conditions = (path: Path, block: Conditions) => {
    facts([...path, 'if'], block.if);
    facts([...path, 'unless'], block.unless);
  };
  const check = (path: Path, block: Check | null) => {
    if (!block) return;
    stat([...path, 'stat'], block.stat);
    if (block.hits && block.under) faults.push({ path: [...path, 'under'], message: 'A pool is not rolled under' });
    if (block.hits > sidesOf(block))
      faults.push({ path: [...path, 'hits'], message: `These dice show ${sidesOf(block)} at most` });
    for (const id in block.targets) land([...path, 'targets', id], id);
    block.bonuses.forEach((bonus, index) => conditions([...path, 'bonuses', index], bonus));
    facts([...path, 'best'], block.best);
    facts([...path, 'worst'], block.worst);
  };
  const effect = (path: Path, block: Effect) => {
    for (const id in block.tracks) track([...path, 'tracks', id], id);
    stat([...path, 'plus'], block.plus);
    if (block.until) alternativesIn(block.until).forEach((id) => fact([...path, 'until'], id));
  };
  const outcome = (path: Path, block: Outcome | null) => {
    if (block) effect(path, block);
    block?.choice.forEach((each, index) => effect([...path, 'choice', index], each));
  };

  for (const [id, mode] of Object.entries(rules.modes))
    for (const field of ['fullSpeed', 'roadOnly'] as const)
      mode[field].forEach((each, index) => land(['modes', id, field, index], each));
  const listed = new Set<string>();
  for (const [id, { terrains, topPace, harder }] of Object.entries(rules.classes)) {
    terrains.forEach((each, index) => {
      const path = ['classes', id, 'terrains', index];
      land(path, each);
      if (listed.has(each)) faults.push({ path, message: `“${each}” is already in a class` });
      listed.add(each);
    });
    pace(['classes', id, 'topPace'], topPace);
    terrainClass(['classes', id, 'harder'], harder);
  }
  for (const [id, modifier] of Object.entries(rules.modifiers)) {
    conditions(['modifiers', id], modifier);
    pace(['modifiers', id, 'topPace'], modifier.topPace);
  }
  for (const [id, block] of Object.entries(tracks)) {
    const path = ['characters', 'tracks', id];
    for (const each in block.stats) stat([...path, 'stats', each], each);
    if (block.rest) conditions([...path, 'rest'], block.rest);
    for (const field of ['warnAt', 'downAt', 'deathAt'] as const)
      if (block[field] > block.most)
        faults.push({ path: [...path, field], message: `The track has only ${block.most} at most` });
  }
  for (const field of ['chances', 'distances'] as const)
    for (const id in rules.encounters[field]) land(['encounters', field, id], id);
  check(['discovery', 'check'], rules.discovery.check);
  check(['lost', 'check'], rules.lost.check);
  rules.lost.bonuses.forEach((bonus, index) => conditions(['lost', 'bonuses', index], bonus));
  for (const [id, trigger] of Object.entries(rules.triggers.list)) {
    const path = ['triggers', 'list', id];
    conditions(path, trigger);
    check([...path, 'check'], trigger.check);
    for (const field of ['effect', 'pass', 'fail'] as const) outcome([...path, field], trigger[field]);
    stat([...path, 'table', 'stat'], trigger.table?.stat ?? '');
    trigger.table?.bonuses.forEach((bonus, index) => conditions([...path, 'table', 'bonuses', index], bonus));
    trigger.table?.rows.forEach((row, index) => outcome([...path, 'table', 'rows', index], row));
    if (!trigger.check && (trigger.pass || trigger.fail || (trigger.table?.after ?? 'always') !== 'always'))
      faults.push({ path: [...path, 'check'], message: 'A pass or a failure needs a check' });
  }
  return faults;
}
