// Whether a block's conditions are met. The facts that they name come from the game's modules.
import type { Term } from '../base/terms';
import type { Span } from './activity';
import type { Bonus, Conditions } from './blocks';
import type { Member } from './member';
import { present } from './party';
import type { RuleSet } from './settings';
import type { Fact, Game, Situation } from './trek';

/** A block's conditions with their facts looked up, and parted into those of the party and those of a character. */
type Clauses = Record<'party' | 'member', { needs: Fact[][]; bars: Fact[] }> & { game: Game; anywhere: boolean };

const known = new WeakMap<Conditions, Clauses>();

const factsIn = (game: Game, entry: string): Fact[] => alternativesIn(entry).flatMap((id) => game.facts.get(id) ?? []);

/** One block is usually asked about for each character in turn. */
const last: { conditions: Conditions | undefined; clauses: Clauses | undefined } = {
  conditions: undefined,
  clauses: undefined,
};

function clausesOf(game: Game, conditions: Conditions): Clauses {
  if (last.conditions !== conditions || last.clauses!.game !== game) {
    last.clauses = lookUp(game, conditions);
    last.conditions = conditions;
  }
  return last.clauses!;
}

function lookUp(game: Game, conditions: Conditions): Clauses {
  let clauses = known.get(conditions);
  if (clauses?.game === game) return clauses;
  const all = [...conditions.if, ...conditions.unless].flatMap((entry) => factsIn(game, entry));
  const anywhere = all.every((fact) => fact.anywhere);
  known.set(
    conditions,
    (clauses = { party: { needs: [], bars: [] }, member: { needs: [], bars: [] }, game, anywhere }),
  );
  for (const facts of conditions.if.map((entry) => factsIn(game, entry).filter(({ never }) => !never)))
    clauses[facts.some(({ holdsFor }) => holdsFor) ? 'member' : 'party'].needs.push(facts);
  for (const fact of conditions.unless.flatMap((entry) => factsIn(game, entry)))
    clauses[fact.holdsFor ? 'member' : 'party'].bars.push(fact);
  return clauses;
}

export const alternativesIn = (entry: string): string[] => entry.split('|').map((id) => id.trim());

/** With no member given, a fact about a character holds if it does for anyone. */
function holds(fact: Fact, at: Situation, span: Span, member: Member | undefined): boolean {
  const { holdsFor } = fact;
  if (!holdsFor) return fact.holds(at, span);
  if (member) return holdsFor(member, at);
  for (const each of present(at.party)) if (holdsFor(each, at)) return true;
  return false;
}

/** The first of these facts that holds. */
export function firstHolding(entries: readonly string[], at: Situation, span: Span, member?: Member): Fact | undefined {
  for (const entry of entries) {
    // Most entries are one fact, which needs no parsing.
    const only = at.game.facts.get(entry);
    for (const fact of only ? [only] : factsIn(at.game, entry)) if (holds(fact, at, span, member)) return fact;
  }
  return undefined;
}

function allHold({ needs, bars }: Clauses['party'], at: Situation, span: Span, member?: Member): boolean {
  next: for (const facts of needs) {
    for (const fact of facts) if (holds(fact, at, span, member)) continue next;
    return false;
  }
  for (const fact of bars) if (holds(fact, at, span, member)) return false;
  return true;
}

export function areMet(conditions: Conditions, at: Situation, span: Span, member?: Member): boolean {
  if (!conditions.if.length && !conditions.unless.length) return true;
  const clauses = clausesOf(at.game, conditions);
  return allHold(clauses.party, at, span) && allHold(clauses.member, at, span, member);
}

/** False if they are met for no character, which saves asking for each. */
export const couldBeMet = (conditions: Conditions, at: Situation, span: Span): boolean =>
  allHold(clausesOf(at.game, conditions).party, at, span);

/** Whether they are met does not turn on where the party is. */
export const holdAnywhere = (game: Game, conditions: Conditions): boolean => clausesOf(game, conditions).anywhere;

export const bonusTerms = (bonuses: readonly Bonus[], at: Situation, span: Span, member?: Member): Term[] =>
  !bonuses.length
    ? []
    : bonuses.flatMap((each) => (areMet(each, at, span, member) ? { label: each.name, value: each.value } : []));

const FACT_FIELDS = ['if', 'unless', 'best', 'worst', 'until'];

/** Every fact that is named anywhere in a block, but not in a module that is off. */
export function factsNamedIn(block: unknown): string[] {
  if (typeof block !== 'object' || !block || ('on' in block && block.on === false)) return [];
  return Object.entries(block).flatMap(([field, value]) => {
    const entries = FACT_FIELDS.includes(field) ? [value].flat().filter((each) => typeof each === 'string') : [];
    return entries.length ? entries.flatMap(alternativesIn) : factsNamedIn(value);
  });
}

const asked = new WeakMap<RuleSet, Set<string>>();

export function asksAbout(rules: RuleSet, fact: string): boolean {
  if (!asked.has(rules)) asked.set(rules, new Set(factsNamedIn(rules)));
  return asked.get(rules)!.has(fact);
}
