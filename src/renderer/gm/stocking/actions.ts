import { defineActions } from '../actions/action';
import { openDialog } from '../dialogs/state';
import { selectedArea } from '../tools/area/area-tool';

export const STOCKING_ACTIONS = defineActions({
  stock: { label: 'Stock the map…', run: () => openDialog({ kind: 'stock', area: selectedArea() }) },
});
