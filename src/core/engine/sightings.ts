// A party knows of the vessels that were in a hex when it was last there, whatever has become of them since.
import { sameHex, type Hex } from '../hex/geometry';
import type { MapView } from '../store/view';
import type { Party, Sighting } from './party';

const MOST_SIGHTINGS = 200;

const isOfSameHex = (a: Sighting, b: Sighting) => a.map === b.map && sameHex(a.at, b.at);

/** What is known once the party has looked round a hex. A lost one does not know that it has been there before. */
export function afterLooking(view: MapView, { sightings = [] }: Party, at: Hex, believed: Hex): Sighting[] {
  const vessels = view.keys('vessel').flatMap((id) => {
    const vessel = view.get('vessel', id)!;
    return sameHex(vessel.at, at) ? { mode: vessel.mode, name: vessel.name } : [];
  });
  const sighting = { map: view.map, at, believed, vessels };
  const kept = sightings.filter((each) => !isOfSameHex(each, sighting) || !sameHex(each.believed, believed));
  // An empty one is kept to outdate the others, when the party learns where it was.
  const matters = vessels.length > 0 || kept.some((each) => isOfSameHex(each, sighting));
  return matters ? [...kept, sighting].slice(-MOST_SIGHTINGS) : kept;
}

/** With each in the hex where it really was, and only the latest of each hex. */
export const corrected = (sightings: readonly Sighting[]): Sighting[] =>
  sightings
    .filter((each) => each.vessels.length && sightings.findLast((later) => isOfSameHex(each, later)) === each)
    .map((each) => ({ ...each, believed: each.at }));

export function remember(party: Party, sightings: Sighting[]): void {
  if (sightings.length) party.sightings = sightings;
  else delete party.sightings;
}

/** Where both have seen a hex, the party's own word stands. */
export function poolSightings(party: Party, { sightings: theirs = [] }: Party): void {
  const own = party.sightings ?? [];
  const news = corrected(theirs).filter((each) => !own.some((known) => isOfSameHex(each, known)));
  const isSure = ({ at }: Sighting) => theirs.every((each) => !sameHex(each.at, at) || sameHex(each.believed, at));
  remember(party, [...news.filter(isSure), ...own].slice(-MOST_SIGHTINGS));
}
