import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mapEditionOf } from '../../src/core/players/map-edition';
import { LinkIndex, targetsIn } from '../../src/core/world/key/links';
import { placeAt } from '../../src/core/world/land';
import { notebookOf } from '../../src/core/world/pages';
import { NO_CORRECTIONS } from '../../src/formats/import-preview';
import { writeKeyNotes } from '../../src/formats/key-notes/write';
import { ImportFile } from '../../src/storage/import-file';
import { hex, newGame, refusalOf } from '../support/campaign';
import { addPage, withNotebook } from '../support/notebook';
import { campaignOf, folderOf } from './keys';

const exportOf = ({ campaign }, audience = 'gm', block = undefined) =>
  Object.fromEntries(writeKeyNotes(mapEditionOf(campaign, { audience, block })));
const pagesIn = (campaign) => notebookOf(campaign).map(({ page }) => page);

function merge(game, files) {
  const result = new ImportFile(folderOf(files), NO_CORRECTIONS).mergedOnto(game.campaign);
  game.run(result.command);
  return result;
}

const edited = (files, name, from, to) => ({ ...files, [name]: files[name].replace(from, to) });

describe('pages in the Markdown folder', () => {
  test('come back as a new campaign just as they left', () => {
    const { game, rumour } = withNotebook();
    game.order('reveal-page', { page: rumour, on: true });
    const files = exportOf(game);
    expect(Object.keys(files)).toEqual(['Index.md', '0303 Mill.md', 'Ida.md', 'The Owls.md', 'Gold.md']);
    expect(files['0303 Mill.md']).toContain('## Linked from\n\n- [Ida](Ida.md)\n- [Gold](Gold.md)');
    const { campaign } = campaignOf(folderOf(files));
    expect(pagesIn(campaign)).toEqual(pagesIn(game.campaign));
    expect(placeAt(campaign, hex(2, 2)).notes).toBe('Kept by [[Ida]].');
  });

  test('keep their links to namesakes, though their ids change', () => {
    const game = newGame();
    const ids = ['first', 'second', 'third'].map((notes) =>
      addPage(game, { title: notes === 'third' ? 'Mill' : 'Index', notes }),
    );
    game.run({ type: 'key', hex: hex(1, 1), name: 'Mill', notes: ids.map((id) => `[[page ${id}|it]]`).join(' ') });
    const { campaign } = campaignOf(folderOf(exportOf(game)));
    const index = LinkIndex.of(campaign);
    const reached = targetsIn(placeAt(campaign, hex(1, 1))).map((each) => index.findPage(campaign.grid, each));
    expect(reached.map((id) => campaign.get('page', id).notes)).toEqual(['first', 'second', 'third']);
  });

  test.for(['gm', 'players'])('for %s change nothing if they are untouched, whatever they hold', (audience) => {
    const pieces = [
      '\n',
      '\n\n',
      ' ',
      'x',
      '*',
      '<b>',
      '```',
      '---',
      '[[Mill]]',
      '[[Ida|her]]',
      '0101',
      '## For players',
      '## For the GM',
      '\\',
    ];
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((each) => each.join(''));
    const holds = fc.property(text, text, text, (title, playerNotes, notes) => {
      const { game } = withNotebook();
      game.order('reveal-page', { page: addPage(game, { title, playerNotes, notes }), on: true });
      expect(merge(game, exportOf(game, audience)).changes).toEqual([]);
    });
    fc.assert(holds, { seed: 1, numRuns: 60 });
  });

  test('bring back edits, and keep what was changed here since', () => {
    const { game, ida, owls, rumour } = withNotebook();
    let files = edited(exportOf(game), 'Ida.md', '# Ida', '# Ida Roke');
    files = edited(files, 'Ida.md', 'A miller', 'An old miller');
    files = edited(files, 'The Owls.md', 'Smugglers.', 'Thieves.');
    files = edited(files, 'Gold.md', '"0303"', '"0505"\nrevealed: true');
    game.run({ type: 'edit-page', page: owls, notes: 'Spies.' });
    const { changes, leftOut } = merge(game, files);
    const page = (id) => game.campaign.get('page', id);
    expect(page(ida)).toMatchObject({ title: 'Ida Roke', playerNotes: 'An old miller at [[Mill]].' });
    expect(page(owls).notes).toBe('Spies.\n\nThieves.');
    expect(page(rumour)).toMatchObject({ marks: { hex: hex(4, 4) }, revealed: false });
    expect(placeAt(game.campaign, hex(2, 2)).notes).toBe('Kept by [[Ida Roke]].');
    expect(changes.join('\n')).toMatch(/Ida: becomes “Ida Roke”[^]*Gold: points at 0505/);
    expect(leftOut.join()).toContain('keep both wordings: 1 (The Owls)');
    expect(game.campaign.keys('page')).toHaveLength(3);
  });

  test('keep a secret secret when its heading is lost', () => {
    const { game, rumour } = withNotebook();
    merge(game, edited(exportOf(game), 'Gold.md', '## For the GM', 'More.'));
    expect(game.campaign.get('page', rumour).playerNotes).not.toMatch(/False|More/);
  });

  test('are those that bear on a part of the map', () => {
    const { game } = withNotebook();
    expect(Object.keys(exportOf(game, 'gm', [hex(1, 1), hex(3, 3)]))).toEqual([
      'Index.md',
      '0303 Mill.md',
      'Ida.md',
      'Gold.md',
    ]);
  });
});

describe('notes of a vault that belong to no hex', () => {
  const NOTES = {
    'NPCs/ida.md': '# Ida Roke\n\n## For players\nA miller.\n\n## Secrets\nShe spies for [[Owls]].',
    'Owls.md': '---\ntags: [faction]\n---\nSmugglers.',
    'Sessions/2024-03-05.md': 'We met [[ida|her]].',
    'Blank.md': '',
  };

  test('become pages of the kind that they are filed under, with their links', () => {
    const { campaign, leftOut } = campaignOf(
      folderOf({ ...NOTES, '0101 Mill.md': 'Ask [[ida]].', '0202 Tarn.md': 'Pike.' }),
    );
    expect(pagesIn(campaign)).toMatchObject([
      {
        kind: 'person',
        title: 'Ida Roke',
        playerNotes: 'A miller.',
        notes: '## Secrets\nShe spies for [[Owls]].',
        revealed: false,
      },
      { kind: 'faction', title: 'Owls', playerNotes: '', notes: 'tags: faction\n\nSmugglers.' },
      { kind: 'note', title: '2024-03-05', notes: 'We met [[Ida Roke|her]].' },
    ]);
    expect(placeAt(campaign, hex(0, 0)).notes).toBe('Ask [[Ida Roke|ida]].');
    expect(leftOut).toContain('Empty notes: 1 (Blank.md).');
  });

  test('can join a campaign on their own, once, but make no map', () => {
    const game = newGame();
    expect(merge(game, NOTES).changes).toHaveLength(3);
    expect(merge(game, NOTES).changes).toEqual([]);
    expect(game.campaign.keys('place')).toEqual([]);
    expect(refusalOf(() => campaignOf(folderOf(NOTES))).message).toMatch(/No note here names a hex/);
  });
});
