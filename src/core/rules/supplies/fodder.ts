// Mounts and draught animals eat at dawn, and go slowly until they have.
import { modeOf } from '../../engine/modes';
import { present, type Party } from '../../engine/party';
import type { RuleSet } from '../../engine/settings';
import type { Trek } from '../../engine/trek';

/** A day, for the beasts that the party has with it. */
export function fodderADay(rules: RuleSet, party: Party): number {
  const { kind, fodder } = modeOf(rules, { mode: party.craft.aboard ?? party.mode });
  return kind === 'vehicle' || kind === 'vessel' ? fodder : fodder * present(party).length;
}

export const areBeastsUnfed = ({ today }: Party): boolean => today.speeds.some(({ beasts }) => beasts);

export function excuseBeasts(party: Party): void {
  if (areBeastsUnfed(party)) party.today.speeds = party.today.speeds.filter(({ beasts }) => !beasts);
}

export function feedBeasts({ party, rules }: Trek): void {
  const need = fodderADay(rules, party);
  const left = (party.supplies.fodder ?? 0) - need;
  if (!areBeastsUnfed(party) || !need || left < 0) return;
  party.supplies.fodder = left;
  excuseBeasts(party);
}

export function callForFodder({ party, rules }: Trek): void {
  if (fodderADay(rules, party))
    party.today.speeds.push({ label: 'no fodder', value: rules.supplies.unfedSpeed, sails: false, beasts: true });
}
