import { Footprints } from 'lucide-react';
import { hexKey, type Hex } from '../../../core/hex/geometry';
import { labelOf } from '../../../core/hex/grid';
import { signsNextDoor } from '../../../core/stocking/signs';
import { placeAt } from '../../../core/world/land';
import { Markdown } from '../../ui/Markdown';
import { useLinks } from '../key/go-to';
import { useCampaign } from '../store';

export function SignsNextDoor({ hex }: { hex: Hex }) {
  const [campaign, linkTo] = [useCampaign(), useLinks()];
  return signsNextDoor(campaign, hex).map(({ site, way, sign }) => {
    const label = labelOf(campaign.grid, site);
    const link = `[[${label}|${placeAt(campaign, site).name.replace(/[[\]|]/g, '') || label}]]`;
    return (
      <div key={hexKey(site)} className="notes" data-part="notes">
        <Footprints />
        <Markdown
          text={`**A sign of** ${link}, next door to the ${way}, if they look about: ${sign}`}
          linkTo={linkTo}
        />
      </div>
    );
  });
}
