import { listOf } from '../../../../core/base/words';
import type { RuleSet } from '../../../../core/engine/settings';
import type { LINE_KINDS } from '../../../../core/world/lines';
import { duration } from '../../../../core/world/time-words';

/** What a size of river does under the campaign's rules. */
export function riverEffects({ rivers, modes, cold }: RuleSet, kind: (typeof LINE_KINDS.rivers)[number]): string {
  const { bars, minutes, wets } = rivers.crossing[kind];
  const costs = [...(minutes ? [duration(minutes)] : []), ...(wets && cold.on ? ['a wetting'] : [])];
  const crossing = bars
    ? 'It can be crossed only by a road, a bridge, a ford or a boat.'
    : costs.length
      ? `It costs ${listOf(costs)} to cross, except by a road, a bridge or a ford.`
      : 'It costs nothing to cross.';
  const boats = Object.values(modes).flatMap(({ goes, name }) => (goes.includes(kind) ? name.toLowerCase() : []));
  return boats.length ? `${crossing} Open to ${listOf(boats)}.` : crossing;
}
