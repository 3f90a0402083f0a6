// What a sound game has that can never take effect, which is most often a slip.
import type { RuleSet } from '../engine/settings';
import type { Check } from '../rules/characters/check';
import type { Trigger } from '../rules/triggers/settings';

type Note = string | false;

const alwaysPasses = (check: Check | null, path: string): Note =>
  !!check &&
  !check.under &&
  !check.target &&
  !Object.keys(check.targets).length &&
  `${path}, which always passes with no target.`;

function idleIn({ lost, weather }: RuleSet, id: string, trigger: Trigger): Note[] {
  const { when, who, check, table, effect, pass, fail } = trigger;
  const path = `rules.triggers.list.${id}`;
  const effects = [effect, pass, fail, ...(table?.rows ?? [])].flatMap((each) => (each ? [each, ...each.choice] : []));
  return [
    when === 'lost' &&
      !(lost.on && lost.outcome === 'table') &&
      `${path}, until rules.lost is on with the outcome "table".`,
    who === 'party' &&
      !!(check?.stat || table?.stat || effects.some(({ plus }) => plus)) &&
      `The stat in ${path}, until its "who" is "guide" or "each".`,
    !lost.on &&
      effects.some(({ veer, bearings }) => veer || bearings) &&
      `Getting lost or found in ${path}, until rules.lost.on is true.`,
    !weather.on && effects.some(({ reroll }) => reroll) && `The reroll in ${path}, until rules.weather.on is true.`,
    alwaysPasses(check, `${path}.check`),
  ];
}

export function idleParts(rules: RuleSet): string[] {
  const { characters, triggers, lost, classes, modifiers } = rules;
  const has = (...lists: object[]) => lists.some((list) => Object.keys(list).length > 0);
  const canShift = Object.values(classes).some(({ harder }) => harder);
  const notes: Note[] = [
    !characters.on &&
      has(characters.stats, characters.marks, characters.tracks) &&
      'Its stats, marks and tracks, until rules.characters.on is true.',
    !triggers.on && has(triggers.list) && 'Its triggers, until rules.triggers.on is true.',
    !lost.on && !!lost.check && 'rules.lost.check, until rules.lost.on is true.',
    alwaysPasses(lost.check, 'rules.lost.check'),
    lost.on &&
      lost.outcome === 'table' &&
      !Object.values(triggers.list).some(({ when }) => when === 'lost') &&
      'Getting lost, until a trigger comes when "lost".',
    ...Object.entries(modifiers).map(
      ([id, { shift }]) =>
        shift !== 0 && !canShift && `rules.modifiers.${id}.shift, until a class names a "harder" one.`,
    ),
    ...Object.entries(triggers.list).flatMap(([id, trigger]) => idleIn(rules, id, trigger)),
  ];
  return notes.filter((note) => note !== false);
}
