import { perform } from '../campaign/commands/execute';
import { sameHex } from '../hex/geometry';
import type { Campaign } from '../store/campaign';
import { linkFinder } from '../world/key/links';
import type { PageKind } from '../world/pages';
import { FACTIONS } from './factions';
import { HANDOUTS, INTRODUCTION } from './introduction';
import type { SamplePage } from './page';
import { START } from './party';
import { PEOPLE } from './people';
import { RUMOURS } from './rumours';

const PAGES: [PageKind, SamplePage[]][] = [
  ['introduction', [INTRODUCTION]],
  ['person', PEOPLE],
  ['faction', FACTIONS],
  ['handout', HANDOUTS],
];

/** The key must be written first, since rumours find their places by name. */
export function writeNotebook(campaign: Campaign): void {
  for (const [kind, pages] of PAGES) {
    for (const { notes, ...page } of pages)
      perform(campaign, { type: 'add-page', kind, ...page, notes: notes.join('\n\n') });
  }
  const find = linkFinder(campaign);
  for (const { title, heardAt, about, way, words, isTrue, truth } of RUMOURS) {
    // The introduction lists the first town's rumours, so that they do not crowd its panel on the first screen.
    const town = sameHex(find(heardAt)!, find(START)!) ? heardAt : `[[${heardAt}]]`;
    perform(campaign, {
      type: 'add-page',
      kind: 'rumour',
      title,
      playerNotes: `“${words}”\n\nFrom ${town}, it is ${way}.`,
      notes: `**${isTrue ? 'True' : 'False'}.** It points at [[${about}]]. ${truth}`,
      marks: { map: campaign.map, hex: find(about)! },
    });
  }
}
