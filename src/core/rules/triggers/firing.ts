// A trigger fires: its check, its table, and what follows from them.
import type { Dice, RollType, Target } from '../../base/dice';
import { parseDice, rollTotal } from '../../base/dice-expression';
import { clamp, sumOf } from '../../base/terms';
import { signed } from '../../base/words';
import type { Span } from '../../engine/activity';
import { areMet } from '../../engine/conditions';
import type { Member } from '../../engine/member';
import { present } from '../../engine/party';
import type { Situation, Trek } from '../../engine/trek';
import { formulaOf, rollTable } from '../../tables/table';
import {
  addedText,
  attemptAt,
  leaderFor,
  passes,
  rollTypeOf,
  targetTerms,
  throwCheck,
  workingOf,
} from '../characters/check';
import { changeLevel, statOf } from '../characters/tracks';
import { meetHere } from '../encounters/encounter';
import { loseWay, regainBearings } from '../navigation/getting-lost';
import { shareOut } from '../supplies/rations';
import { MOST_SUPPLIES, SUPPLY_KINDS } from '../supplies/state';
import { turnWeather } from '../weather/sky';
import { firingText, type Firing } from './events';
import type { Effect, Outcome, Trigger, TriggerTable } from './settings';
import type { Ruling } from './state';
import { rowFor, tableTerms } from './table';

/** The dice of amounts, and of a choice's effects. */
export const AMOUNT_DIE: RollType = { kind: 'amount', title: 'Amounts', sides: 6 };

/** More than this are not kept, so that a long halt cannot pile them up without end. */
const MOST_RULINGS = 60;

/** A fact about a character is asked of the one who would roll. */
export const isDue = (trigger: Trigger, at: Situation, span: Span, member?: Member): boolean =>
  areMet(trigger, at, span, member ?? (trigger.who === 'guide' ? leaderFor(trigger.check, at) : undefined));

export const dieOf = (id: string, { die, who }: Trigger): string => die || (who === 'each' ? 'save' : id);

/** Undefined in a dry run. */
function amountOf(dice: Dice, purpose: string, expression: string, firing: Firing): number | undefined {
  const rolled = rollTotal(dice, AMOUNT_DIE, purpose, expression);
  if (rolled?.working.includes('d')) note(firing, rolled.working);
  return rolled?.total;
}

const note = (firing: Firing, working: string) => void (firing.working += `${firing.working && '; '}${working}`);

function worded(trek: Trek, text: string, firing: Firing): string {
  return text.replace(/\{([^{}]{1,60})\}/g, (whole, inner: string) => {
    if (inner === 'who') return firing.who ?? 'The party';
    return parseDice(inner) ? String(amountOf(trek.dice, `${firing.name}: ${inner}`, inner, firing) ?? inner) : whole;
  });
}

function changeSupplies(trek: Trek, { supplies, plus }: Effect, member: Member | undefined, firing: Firing): void {
  const { party } = trek;
  for (const supply of SUPPLY_KINDS) {
    const dice = supplies[supply];
    if (dice === undefined) continue;
    let rolled = amountOf(trek.dice, `${firing.name}: the ${supply}`, dice, firing);
    if (rolled === undefined) continue;
    const added = member && plus && rolled >= 0 ? Math.floor(statOf(trek.rules, member, plus)) : 0;
    if (added) note(firing, `${signed(added)} ${supply} (${trek.rules.characters.stats[plus]?.name})`);
    if (added) rolled = Math.max(0, rolled + added);
    const counts = trek.rules.supplies.on;
    const stock = party.supplies[supply] ?? 0;
    const amount = counts ? clamp(rolled, -stock, MOST_SUPPLIES - stock) : rolled;
    if (amount) firing.supplies.push({ supply, amount });
    if (!counts) continue;
    party.supplies[supply] = stock + amount;
    shareOut(trek);
  }
}

/** Does all that an effect does, but for what has a line of its own in the journal. */
function apply(trek: Trek, effect: Effect, member: Member | undefined, firing: Firing): void {
  const { party } = trek;
  if (effect.text) firing.text += `${firing.text && ' '}${worded(trek, effect.text, firing)}`;
  for (const track in effect.tracks)
    for (const each of member ? [member] : present(party)) {
      const change = changeLevel(trek, each, track, effect.tracks[track]!, effect.until);
      if (change) firing.changes.push({ ...change, who: each.name });
    }
  changeSupplies(trek, effect, member, firing);
  if (effect.speed === 1 && effect.sails === 1 && !effect.delay) return;
  const label = firing.name.toLowerCase();
  if (effect.speed !== 1) party.today.speeds.push({ label, value: effect.speed, sails: false });
  if (effect.sails !== 1) party.today.speeds.push({ label, value: effect.sails, sails: true });
  if (effect.delay) party.setbacks.push({ label, value: effect.delay });
}

function applyAfterwards(trek: Trek, { veer, bearings, reroll, encounter }: Effect): void {
  if (reroll && trek.rules.weather.on) turnWeather(trek);
  if (veer && trek.rules.lost.on) loseWay(trek);
  if (bearings && trek.rules.lost.on) regainBearings(trek, 'site');
  if (encounter) meetHere(trek);
}

const blankFiring = (name: string, member: Member | undefined, secret: boolean): Firing => ({
  name,
  who: member?.name ?? null,
  passed: null,
  text: '',
  changes: [],
  supplies: [],
  working: '',
  secret,
});

/** The table sees what its roll will bring, if that one roll picks the row. */
function showingRows(dice: Dice, table: TriggerTable, added: number): Dice {
  const rows = (): Target => ({ rows: table.rows.map(({ from, to, text }) => ({ from, to, text })) });
  const isPlain = !added && /^\d*d\d+$/i.test(formulaOf(table.dice, table.rows));
  return {
    roll: (type, purpose, count, sides, target) => dice.roll(type, purpose, count, sides, isPlain ? rows : target),
  };
}

/** `member` is given for a trigger that comes to each. `earlier` counts its firings in a row before this one. */
export function fire(trek: Trek, id: string, at: Situation, span: Span, member: Member | undefined, earlier = 0): void {
  const trigger = trek.rules.triggers.list[id]!;
  const { name, who, check, table, secret } = trigger;
  const roller = member ?? (who === 'guide' ? leaderFor(check, at) : undefined);
  if (who === 'guide' && !roller) return;
  const firing = blankFiring(name, roller, secret);
  const purpose = roller ? `${name}, for ${roller.name}` : name;
  const outcomes: Outcome[] = trigger.effect ? [trigger.effect] : [];

  if (check) {
    if (member) trek.sink.beforeSave?.(trek, name, member);
    const attempt = attemptAt(check, at, span, roller);
    const target = sumOf(targetTerms(check, at, earlier));
    const type = rollTypeOf(check, dieOf(id, trigger), name);
    const thrown = throwCheck(trek, attempt, type, purpose, target, member && { who: member.name, against: name });
    firing.passed = passes(check, thrown.total, target);
    if (trek.sink.hears('trigger')) note(firing, workingOf(attempt, thrown, target));
    const outcome = firing.passed ? trigger.pass : trigger.fail;
    if (outcome) outcomes.push(outcome);
  }
  if (table && (table.after === 'always' || firing.passed === (table.after === 'pass'))) {
    // A table that follows a check has dice of its own, so that stated rolls for the check are not spent on it.
    const kind = check ? `${id}-table` : dieOf(id, trigger);
    const terms = tableTerms(table, at, span, roller);
    const rolled = rollTable(
      showingRows(trek.dice, table, sumOf(terms)),
      { kind, title: name, sides: 6 },
      check ? `${purpose}: the table` : purpose,
      table,
    );
    if (rolled) {
      const total = rolled.total + sumOf(terms);
      outcomes.push(rowFor(table, total));
      note(firing, rolled.working + addedText(terms, total));
    } else trek.sink.unrolled?.(trek, id);
  }

  for (const outcome of outcomes) apply(trek, outcome, roller, firing);
  // With nothing rolled and nothing changed, there is nothing to tell.
  if (check || firing.working || firing.text || firing.changes.length || firing.supplies.length)
    trek.log('trigger', () => {
      const isRoutine = trigger.when === 'daily' && !outcomes.some(({ stop, choice }) => stop || choice.length);
      return { ...firing, each: who === 'each', ...(isRoutine && { routine: true as const }) };
    });
  for (const outcome of outcomes) {
    const { stop, choice } = outcome;
    if ((stop || choice.length) && trek.party.rulings.length < MOST_RULINGS) {
      const told = { title: name, text: firingText(firing), working: firing.working };
      trek.party.rulings.push({ ...told, member: roller?.id ?? null, secret, choice });
    }
    applyAfterwards(trek, outcome);
  }
}

/** Takes one of a ruling's choices, if it has any. */
export function decide(trek: Trek, { title, member: id, secret, choice }: Ruling, index: number): void {
  const chosen = choice[index];
  const member = trek.party.members.find((each) => each.id === id);
  if (!chosen || (id !== null && !member)) return;
  const firing = blankFiring(title, member, secret);
  apply(trek, { ...chosen, text: chosen.text || `${chosen.label}.` }, member, firing);
  trek.log('trigger', { ...firing, each: false });
  applyAfterwards(trek, chosen);
}
