// The notebook as players have it: the players' part of each revealed page, and the marks that rumours put on their map.
// Nothing here reads the hex under a mark or the target of a link, so a false rumour looks just like a true one.
import { hexKey } from '../hex/geometry';
import { FIRST_MAP, type MapView } from '../store/view';
import { withoutLinks } from '../world/key/link-words';
import { LINK, targetKey } from '../world/key/links';
import { EMPTY_PLACE } from '../world/land';
import type { Site } from '../world/legend';
import { hexOfMark, inBookOrder, type Page } from '../world/pages';
import type { Place } from '../world/records';

/** What stands on the players' map where a page was marked. */
export const MARK_SITE: Site = {
  id: 'rumoured',
  name: 'Rumoured place',
  icon: 'mystery',
  colour: '#6b4f2a',
  picture: null,
  rank: 3,
  effects: [],
};

type Places = ReadonlyMap<string, Place>;

export interface PlayerPages {
  /** Keyed by their order in the book, since an id would tell when each was written. */
  pages: Map<string, Page>;
  /** The known places, with the marks among their sites. */
  places: Places;
}

/** Stand for a link's brackets while the other links are taken out. */
const [OPEN, CLOSE] = ['\ufdd0', '\ufdd1'];

/** A link stays one only if the words that it shows are the name of something known, to which it then leads. */
function withKnownLinks(text: string, isKnown: (name: string) => boolean): string {
  const held = text
    .replace(/[\ufdd0\ufdd1]/g, '')
    .replace(LINK, (link, target: string, shown: string = target) =>
      isKnown(shown) && !shown.includes('|') ? `${OPEN}${shown}${CLOSE}` : link,
    );
  return withoutLinks(held).replaceAll(OPEN, '[[').replaceAll(CLOSE, ']]');
}

/** `known` are the places on the party's own map. */
export function playerPages(campaign: MapView, known: Places): PlayerPages {
  const revealed = campaign
    .keys('page')
    .map((id) => campaign.get('page', id)!)
    .filter(({ revealed }) => revealed);
  let names: Set<string> | undefined;
  const isKnown = (name: string) =>
    name.trim() !== '' &&
    (names ??= new Set(
      [...revealed.map(({ title }) => title), ...Array.from(known.values(), ({ name }) => name)].map(targetKey),
    )).has(targetKey(name));

  const pages = revealed.map(({ kind, title, playerNotes, marked }): Page => {
    const hex = hexOfMark(campaign, marked);
    const text = withKnownLinks(playerNotes, isKnown);
    return {
      kind,
      title,
      playerNotes: text,
      notes: '',
      revealed: true,
      ...(hex && { marks: { map: FIRST_MAP, hex } }),
    };
  });
  pages.sort((a, b) => inBookOrder(a, b) || (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));

  const marked = new Set(pages.flatMap(({ marks }) => (marks ? hexKey(marks.hex) : [])));
  const withMark = (key: string): [string, Place] => {
    const place = known.get(key) ?? EMPTY_PLACE;
    return [key, { ...place, sites: [...place.sites, MARK_SITE.id] }];
  };
  return {
    pages: new Map(pages.map((page, index) => [String(index + 1), page])),
    places: marked.size ? new Map([...known, ...[...marked].map(withMark)]) : known,
  };
}
