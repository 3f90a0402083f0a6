import { randomFor } from '../base/random';
import type { Realm } from './realm';
import { TRAIL } from './road-plan';
import { bestFirst } from './raster-queries';
import { EASY_GOING } from './road-builder';

/** No other shrine stands this close, and hardly any land is further than this from one. */
const REACH = 5;

const [MINOR, MAJOR, PREPARED] = ['shrine', 'major-shrine', 'prepared-temple'] as const;
const KINDS = [...Array<typeof MINOR>(9).fill(MINOR), MAJOR, PREPARED];

export function raiseShrines({ raster, recipe, key, roadBuilder, lettered }: Realm): void {
  const random = randomFor(recipe.seed, 'shrines');
  const hasMiddle = Math.min(raster.area.columns, raster.area.rows) > 4;
  const spots = bestFirst(raster, (at) => {
    if (!key.hasRoom(at) || (hasMiddle && raster.onEdge(at))) return 0;
    const luck = 0.01 + 0.98 * random.share();
    return luck + (lettered[at] ? 0 : roadBuilder.roads.greatest[at] ? 2 : 1);
  });
  const served = new Uint8Array(raster.size);
  for (const at of spots) {
    if (served[at]) continue;
    const site = random.deal(KINDS);
    key.add(at, site);
    if (site !== MINOR) roadBuilder.spur(at, TRAIL, 9 * EASY_GOING);
    raster.within(at, REACH, (near) => (served[near] = 1));
  }
}
