import type { Span } from '../../engine/activity';
import type { Comfort, Party } from '../../engine/party';
import type { RuleSet } from '../../engine/settings';
import type { Trek } from '../../engine/trek';

/** How long the party could keep a fire going. */
export const fireMinutes = ({ supplies }: RuleSet, party: Party): number =>
  supplies.on && supplies.woodMinutes
    ? party.embers + Math.floor(party.supplies.wood) * supplies.woodMinutes
    : Infinity;

/** Lodgings have a fire of their own. */
export const burnsWood = (comforts: readonly Comfort[]): boolean =>
  comforts.includes('fire') && !comforts.includes('lodging');

export const withoutFire = (comforts: readonly Comfort[]): Comfort[] => comforts.filter((each) => each !== 'fire');

/** With no wood left, the rest of a halt goes without its fire. */
export function tendFire(trek: Trek, span: Span): void {
  const { party } = trek;
  if (!burnsWood(span.with) || fireMinutes(trek.rules, party)) return;
  span.with = withoutFire(span.with);
  if (party.halt) party.halt.with = withoutFire(party.halt.with);
  trek.log('no-wood', {});
}

export function burnWood({ party, rules }: Trek, span: Span, minutes: number): void {
  if (!burnsWood(span.with) || !rules.supplies.woodMinutes) return;
  const loads = Math.ceil(Math.max(0, minutes - party.embers) / rules.supplies.woodMinutes);
  party.supplies.wood -= loads;
  party.embers += loads * rules.supplies.woodMinutes - minutes;
}
