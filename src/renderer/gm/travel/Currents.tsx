import { useMemo } from 'react';
import { flowOf } from '../../../core/engine/currents';
import { isBoat, modeOf } from '../../../core/engine/modes';
import { TerrainCache } from '../../../core/engine/terrain-cache';
import { hexRangeOf } from '../../../core/hex/extent';
import { hexesBetween } from '../../../core/hex/grid';
import { LINE_KINDS } from '../../../core/world/lines';
import { toScreen, viewBox } from '../../map/camera';
import { useCamera } from '../../map/viewport';
import { useCampaign, useParty } from '../store';
import { useToolId } from '../tools/active';
import { riversIn } from './river-segments';

/** In pixels to a map unit. Further out the arrows would hide the rivers. */
const ARROWS_FROM = 12;

function Arrows({ sizes }: { sizes: readonly number[] }) {
  const campaign = useCampaign();
  const camera = useCamera();
  const land = useMemo(() => new TerrainCache(campaign), [campaign]);
  if (camera.scale < ARROWS_FROM) return null;
  const length = Math.min(7, camera.scale / 5);
  const outline = riversIn(campaign, hexesBetween(...hexRangeOf(campaign.grid, viewBox(camera))))
    .filter(({ segment }) => sizes.includes(segment.size))
    .map(({ layer, segment, halves }) => {
      const flow = flowOf(land, layer, segment);
      if (!flow) return '';
      const [{ control: back }, { control: on }] = halves;
      const angle = Math.atan2((on.y - back.y) * flow, (on.x - back.x) * flow);
      const { x, y } = toScreen(camera, halves[0].from);
      const point = (turn: number, reach: number) =>
        `${(x + reach * Math.cos(angle + turn)).toFixed(1)},${(y + reach * Math.sin(angle + turn)).toFixed(1)}`;
      return `M${point(2.1, length)} ${point(0, length / 2)} ${point(-2.1, length)}`;
    })
    .join('');
  return (
    outline && (
      <g className="currents" role="img" aria-label="Currents">
        <path d={outline} />
        <path d={outline} />
      </g>
    )
  );
}

/** Arrows on every river while the river tool is in hand, and in Play on those that the party's boat can use. */
export function Currents() {
  const [rules, party, tool] = [useCampaign().the('rules'), useParty(), useToolId()];
  const mode = modeOf(rules, party);
  const isAfloat = tool === 'route' && isBoat(mode) && rules.rivers.current > 0;
  const sizes = LINE_KINDS.rivers.flatMap((kind, index) =>
    tool === 'river' || (isAfloat && mode.goes.includes(kind)) ? index + 1 : [],
  );
  return sizes.length > 0 && <Arrows sizes={sizes} />;
}
