import type { RuleSet } from './settings';

/** The pace of a party that has chosen none. */
export const USUAL_PACE = 'normal';

const ranked = new WeakMap<RuleSet['paces'], string[]>();

/** Their ids, slowest first. */
export function pacesOf({ paces }: RuleSet): string[] {
  let ids = ranked.get(paces);
  if (!ids) ranked.set(paces, (ids = Object.keys(paces).sort((a, b) => paces[a]!.speed - paces[b]!.speed)));
  return ids;
}

/** A game that has no pace of this id takes the one nearest to full speed. */
export function paceIdIn(rules: RuleSet, id: string): string {
  if (Object.hasOwn(rules.paces, id)) return id;
  const gap = (each: string) => Math.abs(rules.paces[each]!.speed - 1);
  return pacesOf(rules).toSorted((a, b) => gap(a) - gap(b))[0] ?? USUAL_PACE;
}
