import type { CampaignView } from '../store/view';
import { readPacks, type Pack, type Tables } from './pack';

const files = import.meta.glob<string>('../../../resources/packs/*.txt', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const STANDARD_PACKS: Pack[] = Object.entries(files).map(([path, text]) => ({
  name: path.split('/').at(-1)!,
  text,
}));

let standard: Tables | undefined;

export function tablesWith(packs: readonly Pack[]): Tables {
  standard ??= readPacks(STANDARD_PACKS);
  return packs.length ? readPacks(packs, standard) : standard;
}

/** The campaign's own, oldest first. */
export const packsOf = (view: CampaignView): (Pack & { id: string })[] =>
  view
    .keys('pack')
    .sort((a, b) => Number(a) - Number(b))
    .map((id) => ({ id, ...view.get('pack', id)! }));
