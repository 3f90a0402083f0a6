// Changing the way of travel. A vessel or a vehicle stays where it is left, and so do mounts that cannot come aboard.
import { z } from 'zod';
import { optionalName } from '../base/limits';
import { sameHex, type Hex } from '../hex/geometry';
import { hexSchema } from '../hex/grid';
import { everyMap, type MapView } from '../store/view';
import { newId } from '../world/records';
import { FOOT, flies, isBoat, meansOf, modeIdIn, modeOf, type Mode } from './modes';
import type { Party } from './party';
import type { RuleSet } from './settings';
import type { Ground } from './terrain-cache';
import type { Trek } from './trek';
import { floatsOn, isWater } from './waters';

export const MOST_VESSELS = 500;

export const vesselSchema = z.strictObject({
  mode: z.string(),
  name: optionalName,
  at: hexSchema,
  /** The party that left it. Null for one that the GM put there. */
  party: z.string().nullable(),
  /** It is someone else's, so no route takes it. The GM can still put the party aboard. */
  reserved: z.literal(true).optional(),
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

const craftOf = ({ mode, craft, at }: Party, party: string): Vessel => ({ mode, name: craft.name, at, party });

const staysBehind = (old: Mode, next: Mode) =>
  old.kind === 'vessel' || old.kind === 'vehicle' || (old.kind === 'mount' && next.kind === 'vessel');

/** Takes up a vessel of that mode if one is here: the one with the id `which`, if that is given. */
export function changeMode(trek: Trek, mode: string, which?: string): void {
  const { party, draft, rules } = trek;
  if (mode === party.mode && !which) return;
  const [old, next, { craft }] = [modeOf(rules, party), rules.modes[mode]!, party];
  const taken = vesselsAt(draft, party.at).find((each) =>
    which ? each.id === which : each.mode === mode && !each.reserved,
  );
  if (taken) draft.put('vessel', taken.id, undefined);

  const loads = next.holdsMounts && (old.kind === 'mount' || old.kind === 'vehicle');
  const leaves = !loads && craft.used && staysBehind(old, next);
  const left = leaves ? newId(draft) : null;
  if (left) draft.put('vessel', left, craftOf(party, trek.partyId));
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
  // A preview plays a copy of the party under another id, so it is known by who is in it.
  const isOwn = (id: string | null) =>
    id !== null && trek.draft.get('party', id)?.members[0]?.id === party.members[0]?.id;
  const mounts = vesselsAt(trek.draft, party.at).find(
    (each) => rules.modes[each.mode]!.kind === 'mount' && !each.reserved && isOwn(each.party),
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

/** The humblest boat that floats on this water, if the game has one. */
export function boatFor({ modes }: RuleSet, water: Ground): string | undefined {
  const rank = ({ holdsMounts, miles }: Mode) => Number(holdsMounts) * 1e6 + miles;
  return Object.keys(modes)
    .filter((id) => isBoat(modes[id]!) && floatsOn(modes[id]!.goes, water))
    .sort((a, b) => rank(modes[a]!) - rank(modes[b]!))[0];
}

/** How those who split from a party travel. They keep their own mounts, but not its vehicle or vessel. */
export function meansOfThoseWhoGo({
  party,
  rules,
  here,
}: Pick<Trek, 'party' | 'rules' | 'here'>): Pick<Party, 'mode' | 'craft'> {
  const { kind } = modeOf(rules, party);
  const craft = { name: '', used: party.craft.used, aboard: null, beaching: null };
  if (kind === 'foot' || kind === 'mount') return { mode: party.mode, craft };
  return { mode: isWater(here) ? (boatFor(rules, here) ?? party.mode) : FOOT, craft };
}

/** As `other` joins a party, what it travelled by stays on the map, unless both need it to keep out of the water. */
export function poolCraft(trek: Trek, other: Trek): void {
  const { party, rules, here, draft, partyId } = trek;
  const isDry = (mode: Mode) => !isWater(here) || flies(mode) || floatsOn(mode.goes, here);
  let spare = { ...other.party };
  if (!isDry(modeOf(rules, party)) && isDry(modeOf(rules, spare))) {
    spare = { ...party };
    Object.assign(party, { mode: other.party.mode, craft: other.party.craft, step: null });
  }
  const { kind } = modeOf(rules, spare);
  const ridesOn = kind === 'mount' && spare.mode === party.mode;
  if (kind !== 'foot' && spare.craft.used && !ridesOn) draft.put('vessel', newId(draft), craftOf(spare, partyId));
  const { aboard } = spare.craft;
  if (aboard && modeOf(rules, party).holdsMounts && (party.craft.aboard ?? aboard) === aboard)
    party.craft.aboard = aboard;
  else if (aboard && aboard !== party.mode)
    draft.put('vessel', newId(draft), { mode: aboard, name: '', at: party.at, party: partyId });
  for (const map of everyMap(draft))
    for (const id of map.keys('vessel')) {
      const vessel = map.get('vessel', id)!;
      if (vessel.party === other.partyId) map.put('vessel', id, { ...vessel, party: partyId });
    }
}
