import { tagBit } from '../world/land';
import { randomFor } from '../base/random';
import { TERRAIN_BYTE } from './terrain-facts';
import type { Realm } from './realm';
import { TRAIL } from './road-plan';
import { NOWHERE } from './raster';
import { mix, stepsFrom } from './raster-queries';
import { EASY_GOING } from './road-builder';
import type { LoneSite } from './words';

interface Spot {
  /** Steps to the nearest road. */
  remote: number;
  rocky: boolean;
  firm: boolean;
  wooded: boolean;
  shore: boolean;
}

interface Kind {
  site: LoneSite;
  suits: (spot: Spot) => boolean;
  /** People still come and go. */
  trail?: true;
}

const RUIN: Kind = { site: 'ruin', suits: ({ remote }) => remote > 1 };
const LAIR: Kind = {
  site: 'lair',
  suits: ({ remote, rocky, wooded, firm }) => remote > 2 && (rocky || wooded || !firm),
};
const KINDS: Kind[] = [
  RUIN,
  RUIN,
  LAIR,
  LAIR,
  { site: 'castle', suits: ({ remote, firm }) => remote <= 1 && firm, trail: true },
  { site: 'tower', suits: ({ firm, rocky, shore }) => firm && (rocky || shore) },
  { site: 'cave', suits: ({ remote, rocky }) => remote > 0 && rocky },
  { site: 'mine', suits: ({ remote, rocky }) => remote > 0 && remote < 5 && rocky, trail: true },
  { site: 'standing-stones', suits: ({ remote, firm, wooded }) => remote > 0 && firm && !wooded },
  { site: 'landmark', suits: ({ firm, wooded, rocky, shore }) => firm && !wooded && (rocky || shore) },
  { site: 'temple', suits: ({ remote, firm }) => remote > 1 && firm, trail: true },
];

const TRIES = 80;

export function scatterSites(realm: Realm): void {
  const { raster, recipe, key, roadBuilder, waters, terrain, lettered, tags } = realm;
  const random = randomFor(recipe.seed, 'sites');
  const remoteness = stepsFrom(raster, (at) => roadBuilder.roads.greatest[at]);
  const land = waters.reduce((sum, water) => sum + (water ? 0 : 1), 0);

  const find = (suits: Kind['suits']) => {
    for (let tries = 0; tries < TRIES; tries++) {
      const at = Math.floor(random.share() * raster.size);
      if (!key.hasRoom(at) || lettered[at] || tags[at] || raster.onEdge(at)) continue;
      const country = key.countryAt(at);
      const icy = terrain[at] === TERRAIN_BYTE.glacier || terrain[at] === TERRAIN_BYTE['ice-field'];
      const spot = {
        remote: remoteness[at]!,
        rocky:
          !icy &&
          (country === 'high' ||
            country === 'hilly' ||
            terrain[at] === TERRAIN_BYTE.badlands ||
            terrain[at] === TERRAIN_BYTE['forested-hills']),
        firm: !icy && country !== 'boggy',
        wooded: country === 'wooded',
        shore: raster.beside(at, (near) => waters[near]) > 0,
      };
      if (suits(spot)) return at;
    }
    return NOWHERE;
  };

  for (let left = random.about(land / mix(600, 7000, raster.vastness)); left > 0; left--) {
    const heart = find(({ remote }) => remote > 2);
    if (heart === NOWHERE) continue;
    key.add(heart, 'ruin');
    // A seed's later sites depend on this roll being made.
    random.share();
    const blight = [heart];
    tags[heart] = tagBit('corrupted');
    for (let creep = random.between(8, mix(14, 120, raster.vastness)); creep > 0; creep--) {
      const near = raster.next(random.pick(blight), Math.floor(random.share() * 6));
      if (near === NOWHERE || waters[near] || tags[near]) continue;
      tags[near] = tagBit('corrupted');
      blight.push(near);
    }
  }

  for (let left = random.about(land / mix(48, 190, raster.vastness)); left > 0; left--) {
    const { site, suits, trail } = random.deal(KINDS);
    const at = find(suits);
    if (at === NOWHERE) continue;
    key.add(at, site);
    if (trail) roadBuilder.spur(at, TRAIL, 11 * EASY_GOING);
  }
}
