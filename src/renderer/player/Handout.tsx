import { listOf } from '../../core/base/words';
import type { Hex } from '../../core/hex/geometry';
import type { HeldUp } from '../../core/players/held-up';
import { placeAt, sitesAt } from '../../core/world/land';
import { Markdown, ReadOnlyNote, type MarkdownProps } from '../ui/Markdown';
import { usePlayer } from './store';

/** A place that the GM holds up to the table, as the party's own map has it. A click or the next move puts it away. */
export function Handout({ hex }: { hex: Hex }) {
  const map = usePlayer((state) => state.map);
  const { name, playerNotes } = placeAt(map, hex);
  const sites = listOf(sitesAt(map, hex).map((site) => site.name));
  if (!name && !playerNotes) return null;
  return (
    <article className="handout" aria-label="Handout" onClick={() => usePlayer.setState({ handout: null })}>
      {sites && <small>{sites}</small>}
      {name && <h2>{name}</h2>}
      <Markdown text={playerNotes} />
    </article>
  );
}

/** A picture or a page, which covers the map until the GM puts it away. */
export function HeldUpView({ held }: { held: HeldUp }) {
  return (
    <div className="held-up">
      {'picture' in held ? (
        <img
          src={held.picture}
          alt="A picture from the GM"
          onLoad={({ currentTarget: image }) =>
            image.style.setProperty('--shape', String(image.naturalWidth / image.naturalHeight))
          }
        />
      ) : (
        <article aria-label="Handout" tabIndex={0}>
          {held.title && <h2>{held.title}</h2>}
          <ReadOnlyNote text={held.text} pictureOf={(name) => held.pictures.get(name)} />
        </article>
      )}
    </div>
  );
}

/** A note of the party's own map. */
export function KnownNote(note: MarkdownProps) {
  const map = usePlayer((state) => state.map);
  return <ReadOnlyNote {...note} pictureOf={(name) => map.get('picture', name)?.data} />;
}
