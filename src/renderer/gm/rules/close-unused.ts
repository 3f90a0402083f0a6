import { isVisible } from '../actions/registry';
import { useJournal } from '../journal/state';
import { tonesOf } from '../journal/tones';
import { useMapView } from '../map-view/state';
import { closeForm, usePlay } from '../play/state';
import { current } from '../store';
import { useActive } from '../tools/active';

/** Closes whatever belongs to a module that has gone off. Most of it goes with the action that opens it. */
export function closeUnused(): void {
  const { tool } = useActive.getState();
  if (tool !== 'route' && !isVisible(`tool-${tool}`)) useActive.setState({ tool: 'select' });
  const { form } = usePlay.getState();
  if (form && form !== 'activity' && !isVisible(form)) closeForm();
  if (!isVisible('risks')) useMapView.setState({ risks: false });
  const { search } = useJournal.getState();
  if (search && !tonesOf(current().campaign).some(([tone]) => tone === search.tone))
    useJournal.setState({ search: { ...search, tone: null } });
}
