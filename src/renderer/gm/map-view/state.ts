import { tagsIn } from '../../../core/campaign/in-play';
import type { Campaign } from '../../../core/store/campaign';
import type { MapLayer } from '../../../core/world/layers';
import { campaignStore } from '../create-store';

/** What the GM's map shows. */
export const useMapView = campaignStore({
  hidden: [] as MapLayer[],
  minimap: false,
  /** Lost chances and suppression. */
  risks: false,
  /** Land that the party does not know is dark. */
  known: false,
});

export const useHiddenLayers = (): MapLayer[] => useMapView((state) => state.hidden);

/** The layers that the GM has hidden, and tags too where they mean nothing. */
export const undrawnLayers = (campaign: Campaign, hidden: MapLayer[]): MapLayer[] =>
  tagsIn(campaign.the('rules')).length > 0 || hidden.includes('tags') ? hidden : [...hidden, 'tags'];

export function showLayers(...layers: MapLayer[]): void {
  const { hidden } = useMapView.getState();
  if (hidden.some((layer) => layers.includes(layer)))
    useMapView.setState({ hidden: hidden.filter((layer) => !layers.includes(layer)) });
}

export const setLayerHidden = (layer: MapLayer, isHidden: boolean): void =>
  useMapView.setState(({ hidden }) => ({
    hidden: [...hidden.filter((each) => each !== layer), ...(isHidden ? [layer] : [])],
  }));
