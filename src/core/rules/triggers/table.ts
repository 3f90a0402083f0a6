// A trigger's table: what is added to its roll, and the row that a total gives.
import type { Term } from '../../base/terms';
import type { Span } from '../../engine/activity';
import { bonusTerms } from '../../engine/conditions';
import type { Member } from '../../engine/member';
import type { Situation } from '../../engine/trek';
import { statOf } from '../characters/tracks';
import type { TriggerTable } from './settings';

export function tableTerms(
  { stat, bonuses }: TriggerTable,
  at: Situation,
  span: Span,
  member: Member | undefined,
): Term[] {
  const { rules } = at.game;
  const own = member && stat ? [{ label: rules.characters.stats[stat]!.name, value: statOf(rules, member, stat) }] : [];
  return [...own, ...bonusTerms(bonuses, at, span, member)].filter(({ value }) => value);
}

/** A total that no row holds takes the nearest. */
export function rowFor({ rows }: TriggerTable, total: number): TriggerTable['rows'][number] {
  const gap = ({ from, to }: { from: number; to: number }) => Math.max(0, from - total, total - to);
  return rows.reduce((nearest, row) => (gap(row) < gap(nearest) ? row : nearest));
}
