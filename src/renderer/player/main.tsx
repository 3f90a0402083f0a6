import '../ui/report-faults';
import { createRoot } from 'react-dom/client';
import '../styles/base.css';
import '../styles/player.css';
import { NoteView } from '../ui/Markdown';
import { KnownNote } from './Handout';
import { listen } from './store';
import { PlayerApp } from './PlayerApp';

listen();
createRoot(document.getElementById('root')!).render(
  <NoteView value={KnownNote}>
    <PlayerApp />
  </NoteView>,
);
