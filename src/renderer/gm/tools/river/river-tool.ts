import { gap } from '../../../../core/hex/edges';
import { hexesWithin, type Hex } from '../../../../core/hex/geometry';
import { nameKey } from '../../../../core/base/name-key';
import type { Campaign } from '../../../../core/store/campaign';
import { placeAt } from '../../../../core/world/land';
import type { Site } from '../../../../core/world/legend';
import { STANDARD_LEGEND } from '../../../../core/world/standard-legend';
import { campaignStore } from '../../create-store';
import { showLayers } from '../../map-view/state';
import { notify } from '../../notices/state';
import { send } from '../../service';
import { current } from '../../store';
import { riversIn, type DrawnSegment } from '../../travel/river-segments';
import { drawAlongEdges, drawThroughHexes } from '../lines';
import type { Pointer } from '../pointer';
import { pointing, pointingAtHex } from '../states';
import { Tool } from '../tool';

export const useRiverTool = campaignStore({
  /** From 1 to 3, and 0 takes a river away. */
  size: 2,
  alongEdges: false,
  /** What a click does in place of drawing: it reverses a river, or places this kind of crossing. */
  click: null as 'reverse' | { site: string } | null,
});

/** A bridge and a ford: the campaign's own of that name, or else the standard ones. */
export function crossingsOf(campaign: Campaign): Site[] {
  const { sites } = campaign.the('legend');
  return STANDARD_LEGEND.sites
    .filter(({ effects }) => effects.includes('crossing'))
    .map(
      (standard) =>
        sites.find(({ id, name }) => id === standard.id || nameKey(name) === nameKey(standard.name)) ?? standard,
    );
}

function toggleCrossing(hex: Hex, site: string): void {
  showLayers('sites');
  void send({ type: 'site', hex, site, on: !placeAt(current().campaign, hex).sites.includes(site) });
}

/** In map units, of which a hex's side is 1. */
const REACH = 1.1;

function reverseNear({ point, hex }: Pointer): void {
  const { campaign } = current();
  const gapTo = ({ halves }: DrawnSegment) => gap(halves[0].from, point);
  const [nearest] = riversIn(campaign, hexesWithin(campaign.grid, hex, 2)).sort((a, b) => gapTo(a) - gapTo(b));
  if (!nearest || gapTo(nearest) > REACH) return notify('Click on a river to reverse it.');
  const { layer, segment } = nearest;
  void send({ type: 'reverse-river', layer, segment: { hex: segment.hex, way: segment.way } });
}

export const riverTool = new Tool({
  onPointerDown(start) {
    showLayers('rivers');
    const { size, alongEdges, click } = useRiverTool.getState();
    if (click === 'reverse') return pointing(start, () => reverseNear(start));
    if (click) return pointingAtHex(start, (hex) => toggleCrossing(hex, click.site));
    return alongEdges
      ? drawAlongEdges(start, (edges) => ({ type: 'edges', layer: 'edge-rivers', size, edges }))
      : drawThroughHexes(start, (path) => ({ type: 'river', size, path }));
  },
});
