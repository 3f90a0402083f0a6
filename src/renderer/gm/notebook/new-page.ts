import type { PageKind } from '../../../core/world/pages';
import { openAt } from '../key/state';
import { send } from '../service';
import { current } from '../store';

/** Adds an empty page, and opens the book there to write it. */
export async function newPage(kind: PageKind): Promise<void> {
  const before = new Set(current().campaign.keys('page'));
  if (!(await send({ type: 'add-page', kind }))) return;
  const page = current()
    .campaign.keys('page')
    .find((id) => !before.has(id));
  if (page) openAt({ page }, { edit: true });
}
