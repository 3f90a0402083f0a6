import { counted } from '../../base/words';
import { hexKey, type Hex } from '../../hex/geometry';
import { labelOf } from '../../hex/grid';
import type { MapView } from '../../store/view';

const MOST_NAMED = 5;

/** “2 keyed hexes (Mill, 0304)”, for a warning; empty if none of these is keyed. */
export function keyedText(view: MapView, hexes: readonly Hex[]): string {
  const keyed = hexes.flatMap((hex) => {
    const place = view.get('place', hexKey(hex));
    return place ? { hex, name: place.name } : [];
  });
  // A name tells the GM more than a number, so those with one come first.
  const names = keyed
    .sort((a, b) => Number(!a.name) - Number(!b.name))
    .map(({ hex, name }) => name || labelOf(view.grid, hex));
  const some = `${names.slice(0, MOST_NAMED).join(', ')}${names.length > MOST_NAMED ? '…' : ''}`;
  return some && `${counted(names.length, 'keyed hex', 'keyed hexes')} (${some})`;
}
