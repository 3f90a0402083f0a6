import type { Hex } from '../../../core/hex/geometry';
import { labelOf } from '../../../core/hex/grid';
import type { MapView } from '../../../core/store/view';
import { placeAt, regionAt, sitesAt, terrainAt } from '../../../core/world/land';
import { storyOf } from '../../../core/world/stocked';
import { useCampaign } from '../store';
import { Entry } from './Entry';
import { goTo } from './go-to';

/** A place with no name goes by what is there. */
export const placeTitle = (view: MapView, hex: Hex): string =>
  placeAt(view, hex).name || sitesAt(view, hex)[0]?.name || storyOf(placeAt(view, hex)) || terrainAt(view, hex).name;

export function placeFacts(view: MapView, hex: Hex): string {
  const { secretSites } = placeAt(view, hex);
  const sites = sitesAt(view, hex).map(({ id, name }) => (secretSites.includes(id) ? `${name} (secret)` : name));
  return [...sites, terrainAt(view, hex).name, regionAt(view, hex)?.name].filter(Boolean).join(' · ');
}

export function PlaceEntry({ subject }: { subject: { hex: Hex } }) {
  const campaign = useCampaign();
  const { hex } = subject;
  const [place, label] = [placeAt(campaign, hex), labelOf(campaign.grid, hex)];
  return (
    <Entry
      subject={subject}
      mark={
        <button type="button" aria-label={`Go to ${label}`} onClick={() => goTo(hex, true)}>
          {label}
        </button>
      }
      name={place.name}
      title={placeTitle(campaign, hex)}
      facts={placeFacts(campaign, hex)}
      texts={place}
      command={(part, text) => ({ type: 'key', hex, [part === 'title' ? 'name' : part]: text })}
    />
  );
}
