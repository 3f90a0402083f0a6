// What was typed into the public parts of an exported note is public only if it is plainly of their kind.
import { nameKey } from '../../core/base/name-key';
import { STANDARD_LEGEND } from '../../core/world/standard-legend';
import { splitAtAside } from '../key-table/secrecy';
import { isPlainTerrain, terrainIn } from '../prose-key/plain-terrain';
import type { Exported } from './exported';

/** What the campaign that wrote the note already shows. */
interface Shown {
  playerNotes: string;
  terrains: { name: string }[];
}

/** A heading, a rule or a line of bold type. */
const NEW_SECTION = /^\s*(?:>\s?)?(?:#{1,6}(?:\s|$)|(?:[-=*_] ?){3,80}$|(\*\*|__)[^*_]{1,40}(?:\1:?\s*$|[:.]\1|\1:))/;
const isUnderline = (line = '') => /^\s{0,3}(={2,}|-{2,})\s*$/.test(line);

function splitPlayersText(text: string, shown: string): [open: string, secret: string] {
  const known = new Set(shown.split('\n').map((line) => line.trim()));
  const lines = text.split('\n');
  let offset = 0;
  for (const [at, line] of lines.entries()) {
    const isSection = NEW_SECTION.test(line) || isUnderline(lines[at + 1]);
    const [open, aside] = isSection ? ['', line] : splitAtAside(line);
    if (aside && !known.has(line.trim()))
      return [text.slice(0, offset + open.length).trimEnd(), text.slice(offset + open.length).trim()];
    offset += line.length + 1;
  }
  return [text, ''];
}

/** `secret` is what joins the secret notes. */
export function publicPartsOf(
  file: Exported,
  shown: Shown = { playerNotes: '', terrains: STANDARD_LEGEND.terrains },
): { terrain: string; playerNotes: string; secret: string } {
  const isEdited = (part: 'terrain' | 'playerNotes') => file.stamp?.parts[part] !== file.checksums[part];
  const [playerNotes, aside] = isEdited('playerNotes')
    ? splitPlayersText(file.playerNotes, shown.playerNotes)
    : [file.playerNotes, ''];
  const isKnown = (text: string) =>
    isPlainTerrain(text) || shown.terrains.some(({ name }) => nameKey(name) === nameKey(text));
  if (!file.stamp || !isEdited('terrain') || isKnown(file.terrain))
    return { terrain: file.terrain, playerNotes, secret: aside };
  const { terrain } = terrainIn(file.terrain);
  return {
    terrain: isKnown(terrain) && file.terrain.startsWith(terrain) ? terrain : '',
    playerNotes,
    secret: [file.terrain, aside].filter(Boolean).join('\n\n'),
  };
}
