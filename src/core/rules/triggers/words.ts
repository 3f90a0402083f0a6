// What a trigger will do, told from its data before it is rolled.
import { sumOf } from '../../base/terms';
import { capitalised, counted, fraction, listOf, signed } from '../../base/words';
import { alternativesIn } from '../../engine/conditions';
import type { RuleSet } from '../../engine/settings';
import type { Situation } from '../../engine/trek';
import { lengthText } from '../../engine/watches';
import { hitsText, targetTerms, type Check } from '../characters/check';
import { effectsText } from '../characters/tracks';
import type { Effect, Trigger } from './settings';

function trackText(rules: RuleSet, id: string, by: number): string | [] {
  const track = rules.characters.on && rules.characters.tracks[id];
  if (!track || !by) return [];
  const name = track.name.toLowerCase();
  if (track.most > 1) return `${counted(Math.abs(by), 'level')} of ${name}${by < 0 ? ' lifted' : ''}`;
  const effects = effectsText(rules, track, 1);
  return by < 0 ? `no longer being ${name}` : `being ${name}${effects && ` (${effects})`}`;
}

/** "1 level of exhaustion and 1d6 food". Empty for an effect that is only words. */
export function effectText(rules: RuleSet, effect: Effect | null): string {
  if (!effect) return '';
  const plus = rules.characters.stats[effect.plus]?.name;
  const parts = [
    ...Object.entries(effect.tracks).flatMap(([id, by]) => trackText(rules, id, by)),
    ...Object.entries(effect.supplies).map(([supply, dice]) => `${dice}${plus ? ` + ${plus}` : ''} ${supply}`),
    effect.speed !== 1 && `pace × ${fraction(effect.speed)} until dawn`,
    effect.sails !== 1 && `sails × ${fraction(effect.sails)} until dawn`,
    effect.delay > 0 && `a delay of ${lengthText(rules, effect.delay)}`,
    effect.veer && rules.lost.on && 'getting lost',
    effect.bearings && rules.lost.on && 'bearings regained',
    effect.reroll && rules.weather.on && 'a change of weather',
    effect.encounter && 'an encounter',
  ];
  return listOf(parts.filter((part) => typeof part === 'string'));
}

/** "d20 + Survival, needing 15" */
function checkText(check: Check, at: Situation): string {
  const stat = at.game.rules.characters.stats[check.stat]?.name;
  const target = sumOf(targetTerms(check, at));
  const rise = check.rise ? `, then ${signed(check.rise)} each time` : '';
  if (check.hits)
    return `${check.dice}${stat ? ` + ${stat} more dice` : ''}, needing ${hitsText(target)} of ${check.hits} or more${rise}`;
  if (!check.under) return `${check.dice}${stat ? ` + ${stat}` : ''}, needing ${target}${rise}`;
  return `${check.dice}, needing ${stat ? stat + (target ? ` ${signed(target)}` : '') : target} or under${rise}`;
}

const ROLLERS = { party: 'the party', guide: 'the guide', each: 'each character' };

/** What is rolled and what can follow, as sentences. */
export function triggerText(trigger: Trigger, at: Situation): string {
  const { rules } = at.game;
  const { when, minutes, who, check, table } = trigger;
  const every = { '1 h': 'hour', '1 watch': 'watch' }[lengthText(rules, minutes)] ?? lengthText(rules, minutes);
  const often = { minutes: `every ${every}, `, watch: 'every watch, ', step: 'in every hex, ' };
  function means(lead: string, effect: Effect | null) {
    const effects = effectText(rules, effect);
    if (effects) return `${lead} ${Object.keys(effect!.tracks).length ? 'means' : 'brings'} ${effects}`;
    return effect?.stop && `${lead} stops the clock for your ruling`;
  }
  const sentences = [
    means('it', trigger.effect),
    check && `${ROLLERS[who]} rolls ${checkText(check, at)}`,
    check && means('success', trigger.pass),
    check && means('failure', trigger.fail),
    table &&
      `${{ always: 'there is', pass: 'success brings', fail: 'failure brings' }[table.after]} a roll of ${table.dice} on its table`,
  ].filter((sentence): sentence is string => !!sentence);
  return sentences
    .map(
      (sentence, index) => `${capitalised(index ? sentence : (often[when as keyof typeof often] ?? '') + sentence)}.`,
    )
    .join(' ');
}

/** What the game's own rules make of marching past the day's hours, for each rule that would notice. */
export function forcedMarchCosts(at: Situation): { name: string; text: string }[] {
  const { rules } = at.game;
  const names = (entries: readonly string[], ...facts: string[]) =>
    entries.flatMap(alternativesIn).some((id) => facts.includes(id));
  const isUnrested = at.party.restToday < rules.march.watchMinutes;
  return Object.values(rules.triggers.on ? rules.triggers.list : {})
    .filter(({ when }) => when !== 'activity')
    .filter((each) => names(each.if, 'overtime', 'forced') || (isUnrested && names(each.unless, 'rested')))
    .map((each) => ({ name: each.name, text: triggerText(each, at) }))
    .filter(({ text }) => text);
}
