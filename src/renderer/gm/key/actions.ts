import { flushSync } from 'react-dom';
import { defineActions } from '../actions/action';
import { openDialog } from '../dialogs/state';
import { selectHex, targetHex } from '../map-view/selection';
import { newPage } from '../notebook/new-page';
import { useBook } from './state';

export const KEY_ACTIONS = defineActions({
  find: { label: 'Find anything…', keys: ['CmdOrCtrl+K'], run: () => openDialog({ kind: 'find' }) },
  key: {
    label: 'The key and notebook',
    keys: ['Shift+K'],
    run() {
      flushSync(() => useBook.setState(({ open }) => ({ open: !open, editing: null, current: null, wanted: null })));
      document.getElementById('key-search')?.focus();
    },
  },
  'new-page': { label: 'New page in the notebook', run: () => newPage('note') },
  'key-hex': {
    label: 'Name this hex',
    keys: ['F2'],
    run() {
      flushSync(() => selectHex(targetHex()));
      document.getElementById('hex-name')?.focus();
    },
  },
});
