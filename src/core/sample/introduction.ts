import type { SamplePage } from './page';

export const INTRODUCTION: SamplePage = {
  title: 'Six weeks early',
  playerNotes:
    'You came north to guard a salt train, and meant to be gone before the frost. The frost had other plans. The barley is still standing, the swallows are still here and look appalled, and this morning the landlord fetched your washing water with an axe.\n\nYou are in [[Tallow Cross]], halfway along the Salt Road, with a week’s food and the bill to pay. The last ship south leaves [[Saltmouth]] in twelve days. On the door of the inn is a notice from the reeve, and it has a figure on it.',
  notes: [
    '**What is going on.** Four stone Nails pin back the ice. Last spring [[Brother Tavish]] begged [[Winter’s envoy]] that no one should ever again be lost in his pass. Winter agreed, and means to keep its word by burying the pass and every road to it. It sent his double south with a purse, and at midsummer [[Corvin Tace]] pulled up the fourth Nail and sold it in three pieces. The ice is coming through the gap at [[The Drawn Nail]].',
    '**To mend it,** in whatever order the party can:',
    [
      '- [ ] Get the head from [[Odda Marrin]], who is grinding flour with it.',
      '- [ ] Get the shank from [[Captain Skerry]], who is about to sail off with it.',
      '- [ ] Get the point from [[Aunt Saule]], who has put it up as a prize.',
      '- [ ] Have [[Hedra Voll]] band them together. Each is a wagonload.',
      '- [ ] Wake [[The Cold Choir]] with fire from [[Ember House]] and the clapper from [[The Sunk Bell]].',
      '- [ ] Stand the Nail in its socket while the monks sing.',
    ].join('\n'),
    '**If no one does.** On day 12 the ship tries to sail, and freezes fast at the harbour mouth. On day 30 [[The Three Clans]] strike their tents and ride west. On day 45 [[The Afterwalkers]] have the hospice. On day 90 the [[Third Nail]] breaks, with [[Dunt]] under it.',
    '**Tonight.** Show them [[The reeve’s notice]], and let them overhear [[The quarrymen’s mittens]], [[Sawing by night]] and [[Boot thieves]]. Each leads to a place within a day’s walk. For whoever buys a round there are also [[The warm house]] and [[The wolves’ doing]].',
  ],
};

export const HANDOUTS: SamplePage[] = [
  {
    title: 'The reeve’s notice',
    playerNotes:
      '**FOUR HUNDRED IN GOLD** to whoever shall discover WHY THE WELLS ARE FROZEN, and bring proof.\n\nThe following have been suggested already and will not be paid for: sin; the dwarves; the weather.\n\nThe new mill is working normally and need not be visited.\n\n*By order, O. Marrin, Reeve*',
    notes: [
      'It is on every door in town. No one had thought of the mill until [[Odda Marrin]] added the last line. The wells froze in order, starting with the nearest to it, as any child with a bucket can tell the party.',
    ],
  },
  {
    title: 'A leaf from a ledger',
    playerNotes: [
      '| Midsummer quarter | In | Out |',
      '| --- | --: | --: |',
      '| Of a pale brother, for removing one pillar. I am to keep the stone! | 900 | |',
      '| Eleven men, lifting and cartage | | 33 |',
      '| The same, sent back for the tackle. Have not called for their pay | 33 | |',
      '| Saws, fourteen | | 70 |',
      '| Head, to O. M., as a millstone | 200 | |',
      '| Shank, to Capt. S., as ballast | 40 | |',
      '| Point, to the horse people, as a larder | 150 | |',
      '| Blankets | | 2 |',
      '| Blankets | | 6 |',
      '| Physician | | 15 |',
      '| Blankets | | 20 |',
    ].join('\n'),
    notes: [
      '[[Corvin Tace]] gives it up for an escort, or leaves it on his desk while he sees to the stove. The buyers are [[Odda Marrin]], [[Captain Skerry]] and [[Aunt Saule]], and the saws lie in [[The Sawpit]].',
      'The pale brother’s receipt is pinned to the back. It is signed by [[Brother Tavish]], from right to left.',
    ],
  },
];
