// Stocks a map, or rerolls an entry, giving the one command that would do it.
import { refusalOf } from '../base/refusal';
import { same } from '../base/same';
import type { Command } from '../campaign/commands/all';
import { perform } from '../campaign/commands/execute';
import { partyIds } from '../engine/party';
import { hexFromKey, hexKey, type Hex } from '../hex/geometry';
import type { Campaign } from '../store/campaign';
import { Draft } from '../store/draft';
import type { MapView } from '../store/view';
import { placeAt } from '../world/land';
import { isUnwritten } from '../world/stocked';
import { LEADS, addLeadSites, addSite, foundVillage, hexForSign, landToStock, roomyHex } from './area';
import { moorBoats } from './boats';
import { writeEncounters } from './encounters';
import { foundFactions } from './factions';
import { writeIntroduction } from './introduction';
import { USUAL_STOCKING, type StockOptions } from './options';
import { writePlace, writeSign, writeTies } from './places';
import { rerollPage, rerollPlace, type Target } from './reroll';
import { spreadRumours, subjectsFor, writeRumour } from './rumours';
import { Stocker, isAmong } from './stocker';

export type StockCommand = Extract<Command, { type: 'stock' }>;

/** One keyed hex in this many is a lair, a ruin or the like. */
const HEXES_TO_A_LAIR = 9;

function commandFor(view: MapView, draft: Draft): StockCommand {
  const { records } = draft.changes();
  const changed = (kind: string) =>
    records.flatMap((change) => (change.kind === kind && (change.map ?? view.map) === view.map ? change.key : []));
  const { encounters } = draft.the('rules');
  return {
    type: 'stock',
    map: view.map,
    ids: [view.the('about').nextId, draft.the('about').nextId],
    places: changed('place').map((key) => ({ hex: hexFromKey(key), place: draft.get('place', key)! })),
    pages: changed('page').map((id) => ({ id, page: draft.get('page', id)! })),
    vessels: changed('vessel').map((id) => ({ id, vessel: draft.get('vessel', id)! })),
    ...(!same(encounters, view.the('rules').encounters) && { encounters }),
  };
}

/** `isCut` if there was more land than one stocking covers. */
export function stock(view: MapView, options: StockOptions): { command: StockCommand; isCut: boolean } {
  const draft = new Draft(view);
  const stocker = new Stocker(draft, options.seed);
  const parties = partyIds(view).map((id) => view.get('party', id)!);
  const home = parties.find(({ map }) => map === view.map)?.at ?? view.grid.origin;
  const { land, isCut } = landToStock(view, home, options.hexes);
  const inArea = new Set(land.map(hexKey));
  const isKeyed = (hex: Hex) => draft.get('place', hexKey(hex)) !== undefined;
  const isOpen = (hex: Hex) => inArea.has(hexKey(hex)) && isUnwritten(placeAt(draft, hex));
  const wanted = Math.ceil(land.length * options.density);

  // An entry that the GM has cleared is rerolled too, since others may still tell of it.
  for (const hex of land) {
    const { stocked } = placeAt(draft, hex);
    if (stocked && (isOpen(hex) || (options.again && !stocked.of))) refusalOf(() => rerollPlace(stocker, hex));
  }

  const hasBegun = stocker
    .pages()
    .some(({ page }) => page.stocked?.table === 'introduction' || page.stocked?.facts.kind === 'lead');
  if (options.village) foundVillage(stocker, home, land);
  const towns = stocker.sitesOf('settlement').filter((hex) => inArea.has(hexKey(hex)));
  const start = hasBegun ? undefined : isAmong(towns, home) ? home : stocker.nearest(home, towns, Infinity)[0];
  if (start) addLeadSites(stocker, start, land, isOpen);
  const lairs = stocker.sitesOf('lair', 'ruin', 'cave', 'mine').filter((hex) => inArea.has(hexKey(hex)));
  const room = wanted - land.filter(isKeyed).length;
  for (let left = Math.min(room, Math.floor(wanted / HEXES_TO_A_LAIR) - lairs.length); left > 0; left--)
    addSite(stocker, land);

  // A hex that has only a name is the GM's idea, which a random landmark would not match.
  const fresh = land.filter((hex) => placeAt(draft, hex).sites.length && isOpen(hex) && !placeAt(draft, hex).stocked);
  for (const hex of fresh) writePlace(stocker, hex);
  let keyed = land.filter(isKeyed).length;
  for (const source of fresh.filter((hex) => stocker.stockedAt(hex)!.facts.sign && !stocker.isSecret(hex))) {
    const hex = hexForSign(stocker, source, start, isOpen);
    if (!hex) continue;
    writeSign(stocker, hex, source);
    keyed++;
  }
  for (; keyed < wanted; keyed++) {
    const hex = roomyHex(stocker, land);
    if (!hex) break;
    writePlace(stocker, hex);
    fresh.push(hex);
  }

  const hasFactions = stocker.pages().some(({ page }) => page.stocked?.table === 'faction');
  const isLarge = fresh.filter((hex) => isAmong(towns, hex)).length >= 6;
  const factions = !hasFactions || isLarge ? foundFactions(stocker, fresh) : [];
  if (start) for (const hex of subjectsFor(stocker, start, 'lead', LEADS)) writeRumour(stocker, start, hex, 'lead');
  const tellers = towns.filter((hex) => isAmong(fresh, hex) && !(start && isAmong([start], hex)));
  spreadRumours(stocker, tellers);
  const [bait] = start ? subjectsFor(stocker, start, 'false', 1) : [];
  if (start && bait) writeRumour(stocker, start, bait, 'false');
  for (const hex of fresh) writeTies(stocker, hex);
  if (!hasBegun && inArea.has(hexKey(home))) moorBoats(stocker, home, land.filter(isKeyed));
  if (start) writeIntroduction(stocker, start);
  if (options.encounters) writeEncounters(stocker, land, fresh, factions);
  return { command: commandFor(view, draft), isCut };
}

export function reroll(view: MapView, target: Target, seed: number): StockCommand {
  const draft = new Draft(view);
  const stocker = new Stocker(draft, seed);
  if ('hex' in target) rerollPlace(stocker, target.hex);
  else rerollPage(stocker, target.page);
  return commandFor(view, draft);
}

/** Stocks a campaign that has no file yet. */
export function stockNew(campaign: Campaign, seed: number, density = USUAL_STOCKING.density): Campaign {
  perform(campaign, stock(campaign, { ...USUAL_STOCKING, seed, density }).command);
  return campaign;
}
