import { useCallback } from 'react';
import { hexKey, type Hex } from '../../../core/hex/geometry';
import { useDialog } from '../dialogs/state';
import { useSelection } from '../map-view/selection';
import { showHex } from '../players/screen';
import { hideScene } from '../scene/state';
import { current, useCampaign } from '../store';
import { linksOf } from './link-index';
import { openAt, useBook } from './state';

/** Selects a hex and shows it on the map. An open book turns to it too, unless the GM is `fromItsEntry`. */
export function goTo(hex: Hex, fromItsEntry = false): void {
  if (!fromItsEntry && useBook.getState().open && current().campaign.get('place', hexKey(hex))) openAt({ hex });
  useSelection.setState({ selected: hex, hovered: null });
  useDialog.setState({ dialog: null });
  hideScene();
  showHex(hex, true);
}

export function goToPage(page: string): void {
  useDialog.setState({ dialog: null });
  openAt({ page });
}

/** What a click on each link in a note does. */
export function useLinks(): (target: string) => (() => void) | undefined {
  const campaign = useCampaign();
  return useCallback(
    (target) => {
      const index = linksOf(campaign);
      const [hex, page] = [index.find(campaign.grid, target), index.findPage(campaign.grid, target)];
      if (page) return () => goToPage(page);
      return hex && (() => goTo(hex));
    },
    [campaign],
  );
}
