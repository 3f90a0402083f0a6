// Whether a block's conditions are met. The facts that they name come from the game's modules.
import type { Term } from '../base/terms';
import type { Span } from './activity';
import type { Bonus, Conditions } from './blocks';
import type { Member } from './member';
import { present } from './party';
import type { Fact, Game, Situation } from './trek';

const known = new WeakMap<Game, Map<string, Fact[]>>();

function factsIn(game: Game, entry: string): Fact[] {
  let entries = known.get(game);
  if (!entries) known.set(game, (entries = new Map()));
  let facts = entries.get(entry);
  if (!facts) entries.set(entry, (facts = alternativesIn(entry).flatMap((id) => game.facts.get(id) ?? [])));
  return facts;
}

export const alternativesIn = (entry: string): string[] => entry.split('|').map((id) => id.trim());

/** With no member given, a fact about a character holds if it does for anyone. */
function holds(fact: Fact, at: Situation, span: Span, member: Member | undefined): boolean {
  const { holdsFor } = fact;
  if (!holdsFor) return fact.holds(at, span);
  return member ? holdsFor(member, at) : present(at.party).some((each) => holdsFor(each, at));
}

/** The first of these facts that holds. */
export function firstHolding(entries: readonly string[], at: Situation, span: Span, member?: Member): Fact | undefined {
  for (const entry of entries)
    for (const fact of factsIn(at.game, entry)) if (holds(fact, at, span, member)) return fact;
  return undefined;
}

export function areMet(conditions: Conditions, at: Situation, span: Span, member?: Member): boolean {
  next: for (const entry of conditions.if) {
    for (const fact of factsIn(at.game, entry)) if (holds(fact, at, span, member)) continue next;
    return false;
  }
  return !firstHolding(conditions.unless, at, span, member);
}

export const bonusTerms = (bonuses: readonly Bonus[], at: Situation, span: Span, member?: Member): Term[] =>
  bonuses.flatMap((each) => (areMet(each, at, span, member) ? { label: each.name, value: each.value } : []));
