import fc from 'fast-check';
import { symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { concealmentOf } from '../../src/core/knowledge/concealment';
import { isSecret } from '../../src/core/knowledge/secrets';
import { mapEditionOf } from '../../src/core/players/map-edition';
import { guessesFor } from '../../src/formats/common/source-map/guesses';
import { NO_CORRECTIONS } from '../../src/formats/import-preview';
import { readNotes } from '../../src/formats/key-notes/read';
import { reviserOf } from '../../src/formats/key-notes/revise';
import { writeKeyNotes } from '../../src/formats/key-notes/write';
import { guessKeyOptions } from '../../src/formats/key-table/guess';
import { keyMerge } from '../../src/formats/key-table/merge';
import { readKeyTable } from '../../src/formats/key-table/read';
import { CampaignFile } from '../../src/storage/campaign-file';
import { ImportFile } from '../../src/storage/import-file';
import { LAYOUTS, hex, newGame, refusalOf, sky } from '../support/campaign';
import { runCli, saved, scratch } from '../support/files';
import { campaignOf, folderOf, hexIn, keyOf, openText } from './keys';

describe('a vault', () => {
  test('is read by file names and properties, and the rest is listed', () => {
    const root = folderOf({
      'Hexes/0101 Owl Tower.md': '---\nterrain: hills\nfaction: [Owls, Bats]\n---\nSee [[0102-old-mill]] and [[Ida]].',
      'Hexes/0102-old-mill.md': '---\nterrain:\n  type: heavy_woods\n---\nRats.\n- 0101: north\n- 0201: east',
      'Hexes/hex_0201.md': '# Hex 0201: The Ford\n\n## For players\nA ford by [the tower](0101%20Owl%20Tower.md).',
      'Places/Esk.md': '---\nhex: 0202\nsettlement: village\n---\nEels.',
      'People/Ida.md': '---\nhex: "[[0101]]"\n---\nA spy.',
      'North.md': '## 0301 Cairn\nBones.\n## 0302 Tarn\nPike.',
      'Crypt.md': 'A1. A door.\nA2. A pit.',
      'Sessions/2024-03-05.md': 'We met Ida.',
      'Sessions/2024 Review.md': 'A good year.',
      'Templates/Hex.md': '---\nhex: {{hex}}\n---\n# Hex {{x}}',
      'map.png': 'x',
      '.trash/0909 Gone.md': 'Deleted.',
    });
    symlinkSync(root, join(root, 'loop'), 'junction');
    const { campaign, leftOut, format } = campaignOf(root);
    expect(format).toBe('Folder of notes');
    expect(keyOf(campaign)).toMatchObject({
      '0101': {
        name: 'Owl Tower',
        terrain: 'hills',
        notes: 'faction: Owls, Bats\n\nSee [[0102|0102-old-mill]] and [[0101|Ida]].\n\n### Ida\n\nA spy.',
      },
      '0102': { name: 'old mill', terrain: 'heavy woods', notes: 'Rats.\n- 0101: north\n- 0201: east' },
      '0201': { name: 'The Ford', notes: '', playerNotes: 'A ford by [[0101|the tower]].' },
      '0202': { name: 'Esk', sites: ['Village'], notes: 'Eels.' },
      '0301': { name: 'Cairn' },
      '0302': { name: 'Tarn' },
    });
    expect([campaign.grid.columns, campaign.grid.rows]).toEqual([3, 2]);
    expect(leftOut.join('\n')).toMatch(/not notes: 1 \(map.png\)/);
    expect(leftOut.join('\n')).toMatch(
      /not followed: 1 \(loop\)[^]*Templates: 1[^]*name no hex: 3 \(Crypt\.md, Sessions[^]*Ida\.md/,
    );
    expect(openText(campaign)).not.toMatch(/Owl|spy|Esk|Rats/);
  });

  test.for([
    [{ '-1_-1.md': '# Hex -1, -1\nRats.', '0_0.md': 'Owls.', '1_0.md': 'Bats.' }, ['0202', '0302']],
    [{ '0_0.md': '# Hex 0, 0\nOwls.', '1_0.md': '# Hex 1, 0\nBats.' }],
    [{ 'a.md': '---\nhex-q: 0\nhex-r: 0\n---\nOwls.', 'b.md': '---\nhex-q: 1\nhex-r: 0\n---\nBats.' }],
    [{ 'a.md': '---\ncoords: [0, 0]\n---\nOwls.', 'b.txt': '# Hex 1,0\nBats.' }],
  ])('may give a column and a row: %j', ([files, [owls, bats] = ['0000', '0100']]) => {
    expect(keyOf(campaignOf(folderOf(files)).campaign)).toMatchObject({
      [owls]: { notes: 'Owls.' },
      [bats]: { notes: 'Bats.' },
    });
  });

  test('takes no template, session or year for a hex', () => {
    const { campaign, leftOut } = campaignOf(
      folderOf({
        '0101 Mill.md': 'Rats.',
        '0202 Tarn.md': 'Pike.',
        '1077 The Flood.md': 'Wet.',
        'Sessions/0304.md': 'We met.',
        '0405 session recap.md': 'We left.',
        '_templates/Hex.md': '---\nhex: "0000"\n---\nFill in.',
      }),
    );
    expect([campaign.grid.columns, campaign.grid.rows]).toEqual([2, 2]);
    expect(leftOut.join()).toMatch(/Templates: 1.*name no hex: 3/);
  });

  test('with no hexes, or with too much in it, is refused', () => {
    expect(refusalOf(() => campaignOf(folderOf({ 'a.md': 'Hi', 'b.md': '' }))).message).toMatch(
      /No note here names a hex/,
    );
    const root = folderOf({ '0101.md': '' });
    truncateSync(join(root, '0101.md'), 65 * 2 ** 20);
    expect(refusalOf(() => campaignOf(root)).message).toMatch(/more than 64 MB of notes/);
  });
});

function keyedGame(plan) {
  const game = newGame({ weather: sky(1), ...plan });
  const { run } = game;
  run({
    type: 'key',
    hex: hex(0, 0),
    name: 'Mill',
    playerNotes: 'It turns.',
    notes: 'The miller is a ghoul.\n\nSee [[hush hold]] & <b>.',
  });
  run({ type: 'key', hex: hex(1, 1), name: 'Hush Hold', notes: 'Hush.' });
  run({ type: 'site', hex: hex(1, 1), site: 'temple', on: true });
  run({ type: 'conceal-site', hex: hex(1, 1), site: 'temple', as: 'secret' });
  run({ type: 'secret', secret: 'name', on: true, hexes: [hex(1, 1)] });
  game.order('reveal', { hexes: [hex(0, 0), hex(1, 1)], on: true });
  return game;
}
const [MILL, HOLD] = ['0101 Mill.md', '0202 Hush Hold.md'];
const exportOf = ({ campaign }, audience = 'gm') =>
  Object.fromEntries(writeKeyNotes(mapEditionOf(campaign, { audience })));
const edited = (files, name, from, to) => ({ ...files, [name]: files[name].replace(from, to) });

function merge(game, files) {
  const result = new ImportFile(folderOf(files), NO_CORRECTIONS).mergedOnto(game.campaign);
  game.run(result.command);
  return result;
}

describe('our own export', () => {
  test.for(['gm', 'public', 'players'])(
    'for %s changes nothing if it is untouched, whatever its notes hold',
    (audience) => {
      const piece = fc.constantFrom(
        ...[
          '\n',
          '\n\n',
          '\r\n',
          ' ',
          'x',
          '*',
          '<b>',
          '```',
          '---',
          '[[0202]]',
          '[[Mill|it]]',
          '![[0101]]',
          '%%',
          ' · ',
          '\\',
        ],
        ...[
          '## For players',
          '## For the GM',
          '## Linked from',
          '- [a](b.md)',
          'Terrain: sea',
          '0303 – Owls',
          '(secret)',
          ';',
        ],
      );
      const text = fc.array(piece, { maxLength: 10, size: 'max' }).map((pieces) => pieces.join(''));
      const property = fc.property(text, text, text, (notes, playerNotes, name) => {
        const game = keyedGame();
        game.run({ type: 'site', hex: hex(0, 0), site: 'village', on: true });
        game.order('reveal', { hexes: [hex(0, 0)], on: true });
        game.run({ type: 'key', hex: hex(0, 0), notes, playerNotes, name: name.slice(0, 100) });
        const files = Object.entries(exportOf(game, audience)).map(([path, text]) => ({
          path,
          text: text.replace(/\r\n?/g, '\n'),
        }));
        const { table, exported } = readNotes(files, '');
        const source = readKeyTable(table, guessKeyOptions(table));
        const { command, changes } = keyMerge(
          game.campaign,
          source,
          guessesFor(source),
          reviserOf(game.campaign, exported),
        );
        expect([changes, game.run(command)]).toEqual([[], null]);
      });
      fc.assert(property, { seed: 3, numRuns: 80 });
    },
  );

  test('brings back what was edited, lists it, and leaves the rest as it was written', () => {
    const game = keyedGame();
    let files = edited(exportOf(game), MILL, 'is a ghoul', 'is a wight');
    files = edited(files, MILL, '*Plains*', '*Forest · Bridge*');
    files = edited(files, HOLD, '# 0202 Hush Hold', '# 0202 Hush Keep');
    files = { ...files, [HOLD]: `${files[HOLD]}\nA late thought.\n`, '0303 Tarn.md': 'Near [[0101 Mill]].' };
    expect(merge(game, files).changes).toEqual([
      expect.stringMatching(
        /^0101: Plains becomes Forest; gains Bridge; secret notes gain “The miller is a wight.* lose “The miller is a ghoul/,
      ),
      '0202: “Hush Hold” becomes “Hush Keep”; secret notes gain “A late thought.”.',
      expect.stringMatching(/^0303: is named “Tarn”; its name is secret/),
    ]);
    expect(keyOf(game.campaign)).toMatchObject({
      '0101': { playerNotes: 'It turns.', notes: 'The miller is a wight.\n\nSee [[0202|hush hold]] & <b>.' },
      '0202': { notes: 'Hush.\n\nA late thought.', playerNotes: '' },
      '0303': { notes: 'Near [[0101|0101 Mill]].' },
    });
    expect(merge(game, files).changes).toEqual([]);
  });

  test('quotes a long paragraph where it changes', () => {
    const game = keyedGame();
    game.run({ type: 'key', hex: hex(1, 1), notes: `${'Wind and rain. '.repeat(20)}Six wolves.` });
    const { changes } = merge(game, edited(exportOf(game), HOLD, 'Six', 'Ten'));
    expect(changes).toEqual([expect.stringMatching(/gain “….*Ten wolves.” and lose “….*Six wolves.”/)]);
  });

  test('can take away a name, a site and a note', () => {
    const game = keyedGame();
    let files = edited(exportOf(game), HOLD, ' · Temple (secret)', '');
    files = edited(edited(files, MILL, 'It turns.', ''), MILL, '# 0101 Mill', '# 0101');
    merge(game, files);
    expect(keyOf(game.campaign)).toMatchObject({ '0101': { name: '', playerNotes: '' }, '0202': { sites: [] } });
  });

  test('keeps what was changed in the campaign since', () => {
    const game = keyedGame();
    const files = edited(exportOf(game), HOLD, 'Hush.', 'Theirs.');
    game.run({ type: 'key', hex: hex(0, 0), name: 'New Mill', notes: 'Mine.' });
    game.run({ type: 'key', hex: hex(1, 1), notes: 'Mine.' });
    const { leftOut } = merge(game, files);
    expect(keyOf(game.campaign)).toMatchObject({
      '0101': { name: 'New Mill', notes: 'Mine.' },
      '0202': { notes: 'Mine.\n\nTheirs.' },
    });
    expect(leftOut.join()).toMatch(/since the export.*0101.*both wordings.*0202/);
  });

  test.for([
    ['loses the GM’s heading', MILL, '## For the GM', ''],
    ['renames the GM’s heading', MILL, '## For the GM', '## Mine'],
    ['moves the GM’s heading down', MILL, /(## For the GM\n\n)(.*ghoul.\n\n)/, '$2$1'],
    ['gains a comment', MILL, 'It turns.', 'It turns. %%Hush%%'],
    ['gains a heading', MILL, 'It turns.', 'It turns.\n\n### Cellar\n\nHush.'],
    ['gains a section', MILL, 'It turns.', 'It turns.\n\n## Encounters\n\nHush.'],
    ['gains a bold label', MILL, 'It turns.', 'It turns.\n\n**Cellar.** Hush.'],
    ['has a remark for its terrain', MILL, '*Plains*', '*Hush now*'],
    ['has a remark on its terrain', MILL, '*Plains*', '*Plains, hush*'],
    ['has a remark for a site', MILL, '*Plains*', '*Plains · the miller is hush*'],
    ['renames a secret site', HOLD, 'Temple (secret)', 'Hush chapel'],
    ['gains text above the headings', MILL, '## For players', 'Hush\n\n## For players'],
    ['loses its marks', HOLD, /secret: .*\n| \(secret\)/g, ''],
    ['loses its stamp', HOLD, /(coldtrail|secret): .*\n| \(secret\)/g, ''],
  ])('shows no secret if a note %s', ([, name, from, to]) => {
    const game = keyedGame();
    merge(game, edited(exportOf(game), name, from, to));
    expect(openText(game.campaign)).not.toMatch(/ghoul|hush|\["Temple"\]/i);
    expect(hexIn(game.campaign, '0101').notes).toContain('ghoul');
  });

  test.for([
    ['renamed', '## For the GM', '## GM notes', 'It turns.'],
    ['deleted', '## For the GM\n\n', '', 'It turns.'],
    ['renamed, with new text for players', 'It turns.\n\n## For the GM', 'It creaks.\n\n## Secrets', 'It creaks.'],
    ['deleted, with new text for players', 'It turns.\n\n## For the GM', 'It creaks.', 'It turns.'],
  ])('keeps the players’ notes if the GM’s heading is %s', ([, from, to, playerNotes]) => {
    const game = keyedGame();
    merge(game, edited(exportOf(game), MILL, from, to));
    expect(hexIn(game.campaign, '0101')).toMatchObject({ playerNotes, notes: expect.stringContaining('ghoul') });
  });

  test('leaves players a heading that they had, and knows the campaign’s own terrains', () => {
    const game = keyedGame();
    merge(game, { '0303.md': 'Terrain: Glass Flats' });
    game.run({ type: 'key', hex: hex(0, 0), playerNotes: '### Outside\n\nIt turns.' });
    const { notes } = hexIn(game.campaign, '0101');
    const files = edited(exportOf(game), MILL, 'It turns.', 'It creaks.\n\n### Inside\n\nHush.');
    merge(game, edited(files, MILL, '*Plains*', '*Glass Flats*'));
    expect(hexIn(game.campaign, '0101')).toMatchObject({
      terrain: 'Glass Flats',
      playerNotes: '### Outside\n\nIt creaks.',
      notes: `${notes}\n\n### Inside\n\nHush.`,
    });
  });

  test('takes a terrain property, and no tags', () => {
    const game = keyedGame();
    const files = edited(exportOf(game), MILL, 'tags: [coldtrail]', 'tags: [coldtrail, mills]\nterrain: lake');
    expect(merge(game, files).changes).toEqual(['0101: Plains becomes Lake.']);
  });

  test('for players only adds to the secret notes', () => {
    const game = keyedGame();
    const { notes } = hexIn(game.campaign, '0101');
    merge(game, edited(exportOf(game, 'players'), MILL, 'It turns.', 'It turns.\n\nWe slept here.'));
    expect(hexIn(game.campaign, '0101')).toMatchObject({
      playerNotes: 'It turns.',
      notes: `${notes}\n\nWe slept here.`,
    });
  });

  test.for(LAYOUTS)('makes a map of the same shape with the same secrets: $top, $shifted', (layout) => {
    const game = keyedGame(layout);
    const { campaign } = campaignOf(folderOf(exportOf(game)));
    expect({ ...campaign.grid, ground: '' }).toEqual({ ...game.campaign.grid, ground: '' });
    expect(keyOf(campaign)['0202']).toEqual(keyOf(game.campaign)['0202']);
    expect(openText(campaign)).toMatch(/Mill.*It turns/);
    expect(openText(campaign)).not.toMatch(/ghoul|hush|\["Temple"\]/i);
  });

  test('is added whole to another campaign, with its secrets', () => {
    const other = newGame();
    merge(other, exportOf(keyedGame()));
    expect(keyOf(other.campaign)).toMatchObject({ '0101': { name: 'Mill' }, '0202': { sites: ['Temple'] } });
    expect(openText(other.campaign)).not.toMatch(/ghoul|hush|\["Temple"\]/i);
  });

  test('from before there were stamps changes nothing, and shows nothing as a new map', () => {
    const files = {
      'Index.md': '# Test\n\n- [0101 Mill](0101%20Mill.md): Plains',
      [MILL]:
        '---\nhex: "0101"\ntags: [coldtrail]\n---\n\n# 0101 Mill\n\n*Plains*\n\nIt turns.\n\n## For the GM\n\nThe miller is a ghoul.\n',
      [HOLD]:
        '---\nhex: "0202"\ntags: [coldtrail]\n---\n\n# 0202 Hush Hold\n\n*Plains · Temple (secret) · The North*\n\n## For the GM\n\nHush.\n',
    };
    expect(merge(keyedGame(), files).changes).toEqual([]);
    expect(openText(campaignOf(folderOf(files)).campaign)).not.toMatch(/ghoul|hush|\["Temple"\]/i);
  });

  test('as CSV keeps its secrets too', () => {
    const csv = runCli('export', saved(keyedGame().campaign), '--format', 'csv').out;
    const { campaign } = campaignOf(scratch()('key.csv', csv));
    expect([hex(0, 0), hex(1, 1)].map((at) => isSecret(campaign, at, 'name'))).toEqual([false, true]);
    expect(hexIn(campaign, '0202')).toMatchObject({ sites: ['Temple'], notes: 'Hush.' });
    expect(openText(campaign)).not.toMatch(/ghoul|hush|\["Temple"\]/i);
  });
});

describe('hidden and obvious sites', () => {
  const AT = hex(2, 2);
  const SITES = { lair: 'obvious', cave: 'hidden', shrine: 'hidden', bridge: 'obvious', tower: 'secret' };
  const concealments = (campaign) =>
    Object.fromEntries(Object.keys(SITES).map((site) => [site, concealmentOf(campaign, AT, site)]));
  function hidingGame() {
    const game = newGame();
    for (const [site, as] of Object.entries(SITES)) {
      game.run({ type: 'site', hex: AT, site, on: true });
      game.run({ type: 'conceal-site', hex: AT, site, as });
    }
    return game;
  }
  const csvOf = ({ campaign }, audience = 'gm') =>
    runCli('export', saved(campaign), '--format', 'csv', '--audience', audience).out;

  test('are told in the GM’s exports, and in no other', () => {
    const game = hidingGame();
    expect(exportOf(game)['0303.md']).toContain(
      'Lair (obvious) · Cave (hidden) · Shrine (hidden) · Bridge · Tower (secret)',
    );
    expect(csvOf(game)).toMatch(
      /^.*,notes,secret sites,hidden sites,obvious sites\r\n[^]*,Tower,Cave; Shrine,Lair\r\n/,
    );
    expect(csvOf(game, 'public') + Object.values(exportOf(game, 'public'))).not.toMatch(
      /hidden|obvious|cave|shrine|tower/i,
    );
  });

  test.for([
    ['Markdown', (game) => folderOf(exportOf(game))],
    ['CSV', (game) => scratch()('key.csv', csvOf(game))],
  ])('come back from %s, as a new map or merged', ([, write]) => {
    const [game, other] = [hidingGame(), newGame()];
    const path = write(game);
    const onto = ({ campaign }) => new ImportFile(path, NO_CORRECTIONS).mergedOnto(campaign);
    other.run(onto(other).command);
    expect([campaignOf(path).campaign, other.campaign].map(concealments)).toEqual([SITES, SITES]);
    expect(onto(game).changes).toEqual([]);
  });

  test('follow their marks when a note is edited', () => {
    const game = hidingGame();
    merge(
      game,
      edited(
        exportOf(game),
        '0303.md',
        /\*Plains.*/,
        '*Plains · Lair · Cave (obvious) · Shrine · Bridge (hidden) · Tower (obvious)*',
      ),
    );
    expect(concealments(game.campaign)).toEqual({
      lair: 'hidden',
      cave: 'obvious',
      shrine: 'obvious',
      bridge: 'hidden',
      tower: 'secret',
    });
  });
});

test('cli import --onto lists the changes, and makes them as one step unless it is a dry run', () => {
  const game = keyedGame();
  const [path, folder] = [saved(game.campaign), folderOf(edited(exportOf(game), HOLD, 'Hush.', 'Loud.'))];
  const state = () => CampaignFile.read(path, (file) => [hexIn(file.campaign, '0202').notes, file.history.undo]);
  expect(runCli('import', folder, '--onto', path, '--dry-run').err).toMatch(
    /Would change:\n {2}0202: secret notes gain “Loud/,
  );
  expect(state()).toEqual(['Hush.', null]);
  expect(runCli('import', folder, '--onto', path).status).toBe(0);
  expect(state()).toEqual(['Loud.', 'merging a key']);
  expect(runCli('import', folder, '--onto', path).err).toContain('Nothing changes.');
  expect(runCli('import', folder, '--onto', path, '-o', scratch()('new.coldtrail')).status).toBe(2);
  expect(runCli('import', scratch()('map.txt', '0101 grass'), '--onto', path).err).toMatch(/Only a hex key/);
});

test('cli import can ignore a column, and open the names', () => {
  const at = scratch();
  const args = ['import', at('key.md', '## 0101 Mill\nRats.'), '-o', at('a.coldtrail')];
  expect(runCli(...args, '--ignore', 'Loot').err).toMatch(/No column is headed “Loot”/);
  expect(runCli(...args, '--ignore', 'notes', '--names', 'open').status).toBe(0);
  const campaign = CampaignFile.read(at('a.coldtrail'), ({ campaign }) => campaign);
  expect([hexIn(campaign, '0101').notes, openText(campaign)]).toEqual(['', expect.stringContaining('Mill')]);
});
