import { randomFor } from '../base/random';
import type { Realm } from './realm';
import { NOWHERE } from './raster';
import { mix } from './raster-queries';

const ORDINALS = ['First', 'Second', 'Third', 'Fourth', 'Fifth', 'Sixth', 'Seventh'];
const FEWEST = 3;

/** Markers stand evenly along one of the grid's own directions, so that a party can follow them hex by hex. */
export function drawLeyLines({ raster, recipe, key, lettered }: Realm): void {
  const random = randomFor(recipe.seed, 'ley lines');
  const lines = Math.ceil(raster.size / mix(900, 5000, raster.vastness));
  for (let drawn = 0, tries = lines * 60; drawn < lines && tries > 0; tries--) {
    const direction = random.pick([0, 1, 2, 3, 4, 5]);
    const gap = random.pick([4, 5]);
    const most = Math.floor(random.between(4, mix(5, ORDINALS.length + 1, raster.vastness)));
    const markers: number[] = [];
    let at = Math.floor(random.share() * raster.size);
    while (at !== NOWHERE && markers.length < most && key.hasRoom(at) && !lettered[at] && !raster.onEdge(at)) {
      markers.push(at);
      for (let step = 0; step < gap && at !== NOWHERE; step++) at = raster.next(at, direction);
    }
    if (markers.length < FEWEST) continue;
    const line = key.namer.leyLine();
    markers.forEach((marker, place) => key.write(marker, 'ley-marker', `${ORDINALS[place]} ${line}`));
    drawn++;
  }
}
