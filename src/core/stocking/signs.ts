import { hexesWithin, sameHex, type Hex } from '../hex/geometry';
import { isSecret } from '../knowledge/secrets';
import type { MapView } from '../store/view';
import { placeAt } from '../world/land';
import { storyOf } from '../world/stocked';
import { bearing } from './journey';

/** What could be come upon in a hex of the sites next door, other than a sign that is keyed there. */
export function signsNextDoor(view: MapView, hex: Hex): { site: Hex; way: string; sign: string }[] {
  const keyed = placeAt(view, hex).stocked?.of;
  return hexesWithin(view.grid, hex, 1).flatMap((site) => {
    const place = placeAt(view, site);
    const sign = storyOf(place) && place.stocked!.id !== keyed && place.stocked!.facts.sign;
    const shows = !isSecret(view, site, 'hex') && place.sites.some((id) => !place.secretSites.includes(id));
    return sign && shows && !sameHex(site, hex) ? { site, way: bearing(view, hex, site), sign } : [];
  });
}
