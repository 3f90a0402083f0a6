// Which page of the notebook each note of a folder is, and what it changes there.
import { LIMITS } from '../../core/base/limits';
import type { ImportedPage } from '../../core/campaign/editing/merge-pages';
import { withNotes } from '../../core/campaign/editing/with-notes';
import type { Campaign } from '../../core/store/campaign';
import { targetKey } from '../../core/world/key/links';
import { titleOf, type Page } from '../../core/world/pages';
import { fitPage, withinPageLimit } from '../common/source-map/pages';
import type { Tally } from '../common/source-map/tally';
import { publicPartsOf } from './edits';
import { checksumOf, type Exported, type Part } from './exported';
import type { NotePage } from './pages';
import { TEXTS, exportedNow, restorer, screened, without } from './revise';

/** An id is trusted only with some likeness, since the folder may be of another campaign with the same name. */
function isAlike({ stamp, checksums }: Exported, now: Exported): boolean {
  return (['name', ...TEXTS] as const).some(
    (part) => (now[part] || part === 'name') && [stamp?.parts[part], checksums[part]].includes(now.checksums[part]),
  );
}

/** Of an exported page, only what was edited comes back. `now` is the page as an export would have it now. */
function revised(
  given: ImportedPage,
  note: NotePage,
  old: Page,
  now: NotePage,
  isOwn: boolean,
  leftOut: Tally,
): ImportedPage {
  const [file, present] = [note.file!, now.file!];
  const stamp = isOwn ? file.stamp : undefined;
  const isEdited = (part: Part) => ![present.checksums[part], stamp?.parts[part]].includes(file.checksums[part]);
  const replaces = (part: Part) => isEdited(part) && stamp?.whole && stamp.parts[part] === present.checksums[part];
  const restored = restorer(old, now);
  // The folder was read without the campaign, which knows what its players' text held.
  const [read, open] = [undefined, { playerNotes: now.playerNotes, terrains: [] }].map((shown) =>
    publicPartsOf({ ...file, terrain: '' }, shown),
  );
  const texts = {
    notes: given.notes.replace(read!.secret, () => (read!.secret ? open!.secret : '')).trim(),
    playerNotes: given.playerNotes.replace(read!.playerNotes, () => open!.playerNotes),
  };
  const [notes, playerNotes] = TEXTS.map((part) => {
    if (replaces(part)) return restored(texts[part]);
    const added = restored(without(texts[part], isEdited(part) ? TEXTS.map((each) => now[each]) : [file[part]]));
    if (added && stamp?.whole && isEdited(part))
      leftOut.add('Pages changed both here and in the folder, which keep both wordings', titleOf(old));
    return added;
  }) as [string, string];
  const [shown, held] = screened(playerNotes, old);
  if (held.length) leftOut.add('Secret notes found under “For players”, which stay secret', titleOf(old));
  const parts = { name: 'title', sites: 'facts', notes: 'notes', playerNotes: 'playerNotes' } as const;
  return {
    ...given,
    notes: held.length ? withNotes(notes, held.join('\n'), replaces('notes') ? '' : old.notes) : notes,
    playerNotes: shown,
    replace: (Object.keys(parts) as (keyof typeof parts)[]).filter(replaces).map((part) => parts[part]),
  };
}

/** A note is merged into the page that it was exported from, or else into one of its title. A merge reveals nothing. */
export function pagesOnto(campaign: Campaign, notes: NotePage[], leftOut: Tally): ImportedPage[] {
  const current = new Map(
    notes.some(({ file }) => file) ? exportedNow(campaign).pages.map((page) => [page.id, page]) : [],
  );
  const ownName = checksumOf(campaign.the('about').name);
  const isOwn = ({ file }: NotePage) => file?.stamp?.campaign === ownName;
  const byId = notes.map((note) => {
    const now = current.get(note.id);
    return now && isOwn(note) && isAlike(note.file!, now.file!) ? note.id : undefined;
  });
  const matched = new Set(byId);
  const byTitle = Map.groupBy(
    campaign.keys('page').filter((id) => !matched.has(id)),
    (id) => targetKey(campaign.get('page', id)!.title),
  );
  const pages = notes.flatMap((note, index) =>
    fitPage(note, campaign.grid, leftOut).flatMap((given, piece): ImportedPage | [] => {
      const id = (!piece && byId[index]) || byTitle.get(targetKey(given.title))?.shift();
      // A players' edition may be older than a page's title or its deletion.
      const isUntouched = (['name', ...TEXTS] as const).every(
        (part) => note.file?.checksums[part] === note.file?.stamp?.parts[part],
      );
      if (isOwn(note) && !note.file!.stamp!.whole && isUntouched) return [];
      if (!id) return given;
      const old = campaign.get('page', id)!;
      const page = note.file && !piece ? revised(given, note, old, current.get(id)!, isOwn(note), leftOut) : given;
      const fits = TEXTS.every(
        (part) => page.replace?.includes(part) || withNotes(old[part], page[part]).length <= LIMITS.note,
      );
      if (!fits) leftOut.add(`Notes that would take a page past ${LIMITS.note} characters`, titleOf(old));
      return fits ? { ...page, id } : { ...page, id, notes: '', playerNotes: '', replace: [] };
    }),
  );
  return withinPageLimit(pages, leftOut);
}
