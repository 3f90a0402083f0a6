// Changing the way of travel. A vessel or a vehicle stays where it is left, and so do mounts that cannot come aboard.
import { z } from 'zod';
import { optionalName } from '../base/limits';
import { sameHex, type Hex } from '../hex/geometry';
import { hexSchema } from '../hex/grid';
import type { MapView } from '../store/view';
import { newId } from '../world/records';
import { FOOT, meansOf, modeIdIn, modeOf, type Mode } from './modes';
import type { Trek } from './trek';

export const MOST_VESSELS = 500;

export const vesselSchema = z.strictObject({
  mode: z.string(),
  name: optionalName,
  at: hexSchema,
  /** The party that left it. Null for one that the GM put there. */
  party: z.string().nullable(),
});
export type Vessel = z.infer<typeof vesselSchema>;

declare module '../store/kinds' {
  interface Records {
    vessel: Vessel;
  }
  interface MapKinds extends Record<'vessel', true> {}
}

/** With their ids, and their modes as this game knows them. One that it does not know is left out. */
export function vesselsOn(view: MapView): (Vessel & { id: string })[] {
  const rules = view.the('rules');
  return view.keys('vessel').flatMap((id) => {
    const vessel = view.get('vessel', id)!;
    const mode = modeIdIn(rules, vessel.mode);
    return mode ? { ...vessel, id, mode } : [];
  });
}

export const vesselsAt = (view: MapView, hex: Hex): (Vessel & { id: string })[] =>
  vesselsOn(view).filter(({ at }) => sameHex(at, hex));

const staysBehind = (old: Mode, next: Mode) =>
  old.kind === 'vessel' || old.kind === 'vehicle' || (old.kind === 'mount' && next.kind === 'vessel');

/** Takes up a vessel of that mode if one is here: the one with the id `which`, if that is given. */
export function changeMode(trek: Trek, mode: string, which?: string): void {
  const { party, draft, rules } = trek;
  if (mode === party.mode && !which) return;
  const [old, next, { craft }] = [modeOf(rules, party), rules.modes[mode]!, party];
  const taken = vesselsAt(draft, party.at).find((each) => (which ? each.id === which : each.mode === mode));
  if (taken) draft.put('vessel', taken.id, undefined);

  const loads = next.holdsMounts && (old.kind === 'mount' || old.kind === 'vehicle');
  const leaves = !loads && craft.used && staysBehind(old, next);
  const left = leaves ? newId(draft) : null;
  if (left) draft.put('vessel', left, { mode: party.mode, name: craft.name, at: party.at, party: trek.partyId });
  party.craft = {
    name: taken?.name ?? '',
    used: taken !== undefined || mode === craft.aboard,
    aboard: loads ? party.mode : next.holdsMounts ? craft.aboard : null,
    beaching: next.kind === 'vessel' || !trek.here.terrain.shore ? null : (left ?? craft.beaching),
  };
  party.mode = mode;
  // Whoever steps out of a boat chooses the bank.
  if (old.kind === 'vessel') party.bank = null;
  trek.logInPlay('mode', () => ({
    from: meansOf(old),
    to: meansOf(next),
    name: party.craft.name,
    left: leaves ? craft.name : null,
  }));
  if (party.begun) for (const modeChanged of trek.game.hooks.modeChanged) modeChanged(trek);
}

/** A party that lands where it left its mounts takes them again. */
export function remount(trek: Trek): void {
  const { party, rules } = trek;
  if (party.mode !== FOOT) return;
  const mounts = vesselsAt(trek.draft, party.at).find(
    (each) => each.party === trek.partyId && rules.modes[each.mode]!.kind === 'mount',
  );
  if (mounts) changeMode(trek, mounts.mode, mounts.id);
}

/** The vessel that the party has just come ashore from is drawn up where it lands. */
export function beach(trek: Trek): void {
  const { party, draft } = trek;
  const id = party.craft.beaching;
  if (id === null) return;
  party.craft.beaching = null;
  const vessel = draft.get('vessel', id);
  if (trek.here.terrain.shore) return;
  if (vessel) draft.put('vessel', id, { ...vessel, at: party.at });
  remount(trek);
}
