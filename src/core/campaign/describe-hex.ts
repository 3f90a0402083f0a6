import { worded } from '../base/words';
import { vesselsAt } from '../engine/vessels';
import { DIRECTIONS, sameHex, type Hex } from '../hex/geometry';
import { labelOf } from '../hex/grid';
import { headingText } from '../hex/headings';
import type { MapView } from '../store/view';
import { hasTag, placeAt, regionAt, sitesAt, terrainAt } from '../world/land';
import { LINE_KINDS, LINE_LAYERS, isEdgeLayer, segmentAt } from '../world/lines';
import { tagsIn } from './in-play';
import { partiesOn } from './parties';

/** What a screen reader says of a hex. */
export function describeHex(view: MapView, hex: Hex): string {
  const grid = view.grid;
  const lines = LINE_LAYERS.flatMap((layer) =>
    DIRECTIONS.flatMap((way) => {
      const kind = LINE_KINDS[layer][segmentAt(view, layer, hex, way) - 1];
      return kind
        ? `${worded(kind)} ${isEdgeLayer(layer) ? `on the ${headingText(grid, way)} side` : headingText(grid, way)}`
        : [];
    }),
  );
  return [
    labelOf(grid, hex),
    placeAt(view, hex).name,
    terrainAt(view, hex).name,
    ...sitesAt(view, hex).map(({ name }) => name),
    ...tagsIn(view.the('rules')).filter((tag) => hasTag(view, hex, tag)),
    regionAt(view, hex)?.name,
    ...lines,
    ...vesselsAt(view, hex).map(({ name, mode }) => name || view.the('rules').modes[mode]!.name),
    ...partiesOn(view).flatMap(([, { at, name }]) => (sameHex(at, hex) ? `${name} is here` : [])),
  ]
    .filter(Boolean)
    .join(', ');
}
