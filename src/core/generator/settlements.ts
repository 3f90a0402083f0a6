import { tagBit } from '../world/land';
import { randomFor } from '../base/random';
import { TERRAIN_BYTE, TERRAIN_FACTS } from './terrain-facts';
import type { Recipe } from './land';
import { noiseOver } from './noise';
import { NOWHERE } from './raster';
import { bestFirst, mix } from './raster-queries';
import { clearSpecks } from './terrain';
import type { Wilds } from './wilds';

export interface Settlement {
  at: number;
  site: 'city' | 'town' | 'village';
}

/** The greatest first. */
export function foundSettlements({ raster, terrain, waters, rivers }: Wilds, { seed, people }: Recipe): Settlement[] {
  const random = randomFor(seed, 'settlements');
  // Large maps have heartlands, and wide wilds between them.
  const heartland = noiseOver(raster, seed, 'heartlands', 90, 40);
  const isWater = (at: number) => waters[at];
  let living = 0;
  const spots = bestFirst(raster, (at) => {
    const facts = TERRAIN_FACTS[terrain[at]!]!;
    if (!facts.living) return 0;
    living += 0.3 + 0.7 * facts.living;
    const shore = raster.beside(at, isWater);
    const river = rivers.greatest[at]!;
    const trade = (river ? 0.25 + 0.12 * river : 0) + (shore > 0 && shore < 4 ? 0.25 : 0);
    const worth = 1 + 0.7 * facts.living + trade + 0.7 * random.share() + 0.6 * raster.vastness * heartland[at]!;
    return raster.onEdge(at) ? worth / 2 : worth;
  });

  const count = Math.ceil(living * people * mix(0.045, 0.075, people) * mix(1, 0.3, raster.vastness ** 0.7));
  const gap = mix(5.4, 2.2, people) * mix(1, 1.45, raster.vastness);
  const tiers = [
    {
      site: 'city',
      wanted: Math.floor(count / mix(12, 45, raster.vastness) + 0.4),
      gap: gap * mix(3.6, 6, raster.vastness),
    },
    { site: 'town', wanted: Math.round(count / mix(4, 6, raster.vastness)), gap: gap * 2 },
    { site: 'village', wanted: count, gap },
  ] as const;

  const settlements: Settlement[] = [];
  for (const tier of tiers) {
    const crowded = new Uint8Array(raster.size);
    const claim = (at: number) => raster.within(at, Math.round(tier.gap), (near) => (crowded[near] = 1));
    for (const { at } of settlements) claim(at);
    const enough = Math.min(count, settlements.length + tier.wanted);
    for (const at of spots) {
      if (settlements.length >= enough) break;
      if (crowded[at]) continue;
      // Nothing great grows on a rock in the sea, or on barren ground without a river.
      const barren = TERRAIN_FACTS[terrain[at]!]!.living < 0.3 && !rivers.greatest[at];
      if (tier.site !== 'village' && (barren || raster.beside(at, isWater) > 3)) continue;
      settlements.push({ at, site: tier.site });
      claim(at);
    }
  }
  return settlements;
}

const PLOUGHABLE = [
  TERRAIN_BYTE.plains,
  TERRAIN_BYTE.steppe,
  TERRAIN_BYTE.savanna,
  TERRAIN_BYTE.forest,
  TERRAIN_BYTE.taiga,
  TERRAIN_BYTE.jungle,
  TERRAIN_BYTE.hills,
];

/** Clears fields round the towns and cities, and gives the tags layer. */
export function plough(
  { raster, terrain, waters }: Wilds,
  { seed }: Recipe,
  settlements: Settlement[],
): Uint8Array<ArrayBuffer> {
  const random = randomFor(seed, 'fields');
  const clear = (at: number) => {
    if (at !== NOWHERE && PLOUGHABLE.includes(terrain[at]!)) terrain[at] = TERRAIN_BYTE.farmland;
  };
  for (const { at, site } of settlements) {
    if (site === 'village') continue;
    raster.within(at, 1, (near) => {
      if (near === at || site === 'city' || random.share() < 0.75) clear(near);
      if (site !== 'city' || terrain[near] !== TERRAIN_BYTE.farmland) return;
      for (let direction = 0; direction < 6; direction++) if (random.share() < 0.3) clear(raster.next(near, direction));
    });
  }
  clearSpecks(raster, terrain, waters);
  return terrain.map((byte) => (byte === TERRAIN_BYTE.farmland ? tagBit('overworked') : 0));
}
