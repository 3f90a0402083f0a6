// Hex Kit maps, and the ways in which each editor's files differ from the plainest.
import { mkdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { directionTo } from '../../src/core/hex/geometry';
import { labelOf } from '../../src/core/hex/grid';
import { notebookOf } from '../../src/core/world/pages';
import { isSecret } from '../../src/core/knowledge/secrets';
import { placeAt as placeOn, terrainAt as terrainOn } from '../../src/core/world/land';
import { segmentAt } from '../../src/core/world/lines';
import { noteFrom } from '../../src/formats/common/html-note';
import { iconFor } from '../../src/formats/common/source-map/site-words';
import { readHexKit } from '../../src/formats/hex-kit/read';
import { readHexfriend } from '../../src/formats/hexfriend/read';
import { NO_CORRECTIONS } from '../../src/formats/import-preview';
import { readTextMapper } from '../../src/formats/text-mapper/read';
import { readTiled } from '../../src/formats/tiled/read';
import { tilesetPicture } from '../../src/formats/tiled/tileset-picture';
import { readWorldographer } from '../../src/formats/worldographer/read';
import { ImportFile } from '../../src/storage/import-file';
import { hex } from '../support/campaign';
import { scratch } from '../support/files';
import { sharedInput } from '../support/shared';
import {
  HEXFRIEND,
  HEX_KIT,
  WXX_MARKS,
  WXX_WRITING,
  nothingBeside,
  pathOf,
  placeAt,
  terrainAt,
  utf8,
  wxx,
  wxxText,
} from './made-maps';
import { imported } from './sources';

function opened(path) {
  const { archive, ...report } = new ImportFile(path, NO_CORRECTIONS).asCampaign('Test', 1);
  return { ...report, map: archive.campaign };
}
const labelAt = (map, col, row) => labelOf({ ...map, origin: hex(0, 0) }, hex(col, row));

describe('Hex Kit', () => {
  it('takes the top terrain of each hex, and the sites, roads, labels and notes over it', () => {
    const map = readHexKit(utf8(HEX_KIT));
    expect(map).toMatchObject({ columns: 3, rows: 2, top: 'pointy', shifted: 'odd' });
    expect([0, 1].flatMap((row) => [0, 1, 2].map((col) => terrainAt(map, col, row)))).toEqual([
      'Ocean',
      'Forest',
      'Grassland',
      'Blank',
      'Grassland',
      undefined,
    ]);
    expect(map.lines.map((line) => [line.kind, pathOf(line)])).toEqual([['road', '2,0 1,1']]);
    expect(placeAt(map, 1, 0)).toMatchObject({
      name: 'Hollin',
      notes: '- Owls\n  - Grey',
      features: [{ name: 'castle', secret: false }],
    });
    expect(placeAt(map, 2, 0).features).toEqual([{ name: 'cave', secret: true }]);
    expect(map.leftOut.join(' ')).toMatch(/joined.*pictures.*under another: 1.*fog.*: 1/);
    const { campaign } = imported(map);
    expect([1, 2].map((col) => [placeOn(campaign, hex(col, 0)).name, isSecret(campaign, hex(col, 0), 'name')])).toEqual(
      [
        ['Hollin', false],
        ['Wyrm', true],
      ],
    );
  });

  it('takes its tops from flatTop, and its offset from topStaggered', () => {
    expect(readHexKit(utf8({ ...HEX_KIT, topStaggered: true }))).toMatchObject({ top: 'pointy', shifted: 'even' });
    expect(readHexKit(utf8({ ...HEX_KIT, flatTop: true }))).toMatchObject({ top: 'flat', shifted: 'odd' });
  });

  it.each([
    ['// a level of some game', 'no Hex Kit map'],
    [{ version: 3, sources: [] }, 'no Hex Kit map'],
    [{ ...HEX_KIT, width: 2001 }, '2000 by 2000'],
    [{ ...HEX_KIT, width: 2 }, 'more tiles'],
  ])('refuses with a cause, case %#', (file, cause) => {
    expect(() => readHexKit(utf8(file))).toThrow(cause);
  });
});

describe('Worldographer', () => {
  it.each([
    ['<h2>Vale</h2><p>Very <b>old</b> and <em>wet </em>land</p>', '## Vale\n\nVery **old** and *wet* land'],
    ['<ol><li><p>One</p><ul><li>a</li></ul></li><li>Two</li></ol>End', '1. One\n    - a\n2. Two\n\nEnd'],
    ['<table><tr><th>A<th>B</tr><tr><td>1|2<td>x<br>y</table>', '| A | B |\n| --- | --- |\n| 1\\|2 | x y |'],
    ['Ask <the abbot>\nat 3 < 4', 'Ask <the abbot>\nat 3 < 4'],
  ])('keeps %j as Markdown', (html, markdown) => {
    expect(noteFrom(html)).toBe(markdown);
  });

  it('keeps a note’s tables, and gives lore to its namesake or to a page of its own', () => {
    const map = readWorldographer(wxx(WXX_MARKS + WXX_WRITING));
    expect(placeAt(map, 3, 2).notes).toBe('Mill\n\n### Prices\n\n| Ware | Cost |\n| --- | --- |\n| Flour | 2 sp |');
    expect(placeAt(map, 1, 0).notes).toContain('## Ash & Elm\n\nA free town.');
    const { campaign } = imported(map);
    expect(notebookOf(campaign).map(({ page }) => page)).toEqual([
      { kind: 'faction', title: 'Varn', notes: '*Nations*\n\n- Ruler: Ysolt', playerNotes: '', revealed: false },
    ]);
  });

  it('loses none of a long lore', () => {
    const entries = Array.from(
      { length: 30 },
      (_, at) => `<information title="T${at}">${'x'.repeat(at ? 30_000 : 120_000)}</information>`,
    );
    const { campaign, leftOut } = imported(readWorldographer(wxx(`<informations>${entries.join('')}</informations>`)));
    const pages = notebookOf(campaign).map(({ page }) => page);
    expect(pages.slice(0, 4).map(({ title }) => title)).toEqual(['T0', 'T0 (2)', 'T0 (3)', 'T1']);
    expect(pages.map(({ notes }) => notes).join('')).toHaveLength(990_000);
    expect(campaign.keys('place')).toEqual([]);
    expect(leftOut.join()).toContain('go on in further pages: 1 (T0)');
  });
});

it.each([
  [{ row: 0, col: 0 }, 'B2'],
  [{ row: 3, col: 20 }, 'E22'],
  [{ row: -4, col: 1 }, 'B3'],
])('letters a Hexfriend flower with the offsets %j', (row_col, middle) => {
  const save = {
    ...HEXFRIEND,
    TerrainField: { ...HEXFRIEND.TerrainField, hexesOut: 1 },
    coords: { system: 3, offsets: { row_col } },
  };
  const map = readHexfriend(utf8(save));
  expect(labelAt(map, 1, 1)).toBe(middle);
  expect(map.leftOut).toEqual([]);
});

describe('Obsidian’s Text Mapper', () => {
  it.each([
    ['', '0101', 'flat', 'odd'],
    ['option swap-even-odd', '0101', 'flat', 'even'],
    ['option swap-even-odd', '0201', 'flat', 'odd'],
    ['option horizontal', '0201', 'pointy', 'odd'],
    ['option horizontal', '0102', 'pointy', 'even'],
    ['option horizontal\noption swap-even-odd\noption global', '0101', 'pointy', 'even'],
  ])('with %j from %s has %s tops and %s lines shifted', (options, first, top, shifted) => {
    expect(readTextMapper(utf8(`${first} grass\n${options}`))).toMatchObject({ top, shifted, leftOut: [] });
  });

  it('prints its numbers as asked, shows a link’s label, and lists the rest', () => {
    const map = readTextMapper(
      utf8('option coordinates-format {X}.{Y}\noption zoom 2\n0405 tree "Lore/Owls|Owl Wood"'),
    );
    expect([labelAt(map, 0, 0), map.places[0].name]).toEqual(['04.05', 'Owl Wood']);
    expect(map.leftOut).toEqual([
      'Options that were not understood: 1 (zoom 2).',
      'Links from labels to notes: 1 (Lore/Owls).',
    ]);
  });
});

describe('Tiled', () => {
  const tmx = (tileset, ...layers) =>
    `<map orientation="hexagonal" width="2" height="2" tilewidth="8" tileheight="8" hexsidelength="4" staggeraxis="y" staggerindex="odd">${tileset}${layers.map(([name, data]) => `<layer name="${name}"><data encoding="csv">${data}</data></layer>`).join('')}</map>`;
  const pictures = (...names) =>
    `<tileset firstgid="1">${names.map((name, id) => `<tile id="${id}"><image source="art/${name}.png"/></tile>`).join('')}</tileset>`;

  it('takes variants of a terrain as one, but not pictures that are only numbered', () => {
    const map = readTiled(
      utf8(tmx(pictures('hexMarsh00', 'hexMarsh01', 'land1', 'land2'), ['Ground', '1,2,3,4'])),
      nothingBeside,
    );
    expect(map.terrains.map(({ name }) => name)).toEqual(['Marsh', 'land1', 'land2']);
  });

  it('joins tiles of road and river with no triangles, and leaves other tiles as sites', () => {
    const tiles = pictures('grass', 'hexRoad-010010-01', 'forest_3', 'x7');
    const map = readTiled(
      utf8(tmx(tiles, ['Ground', '1,1,1,1'], ['Over', '2,2,2,3'], ['Rivers', '0,4,0,4'])),
      nothingBeside,
    );
    expect(map.lines.map((line) => [line.kind, line.path.length])).toEqual([
      ['road', 3],
      ['river', 2],
    ]);
    expect(map.places).toMatchObject([{ hex: hex(1, 1), features: [{ name: 'forest' }] }]);
  });

  it('gives the preview each tile’s part of its sheet, found from the tileset’s own folder', () => {
    const file = scratch();
    mkdirSync(file('sets'));
    file('sets/land.png', tilesetPicture([], 'flat', { width: 21, height: 21 }));
    file(
      'sets/land.tsx',
      '<tileset tilewidth="8" tileheight="8" margin="1" spacing="2"><image source="land.png" width="21"/></tileset>',
    );
    const { guesses } = opened(
      file('a.tmx', tmx('<tileset firstgid="1" source="sets/land.tsx"/>', ['Ground', '1,4,1,1'])),
    );
    expect(guesses.pictures.get('gid 4')).toEqual({
      image: { url: expect.stringMatching(/^data:image\/png;base64,iVBOR/) },
      part: { x: 11, y: 11, width: 8, height: 8 },
    });
    file('sets/land.png', '<svg/>');
    expect(opened(file('a.tmx')).guesses.pictures).toBeUndefined();
  });
});

describe('an imported legend', () => {
  it('comes first, under tidy names', () => {
    const text = wxxText(
      '<features><feature type="Classic/Building Cathedral"><location x="150" y="150"/></feature></features>',
    ).replace('Plain\t3\tForest', 'Classic/Mountains\t3\tClassic/Flat Forest Mixed');
    const { map } = opened(scratch()('a.wxx', text));
    const { terrains, sites } = map.the('legend');
    expect([...terrains.slice(0, 3), sites[0]].map(({ name }) => name)).toEqual([
      'Mountains',
      'Forest Mixed',
      'Plains',
      'Cathedral',
    ]);
    expect([hex(0, 0), hex(1, 2)].map((at) => terrainOn(map, at).name)).toEqual(['Mountains', 'Forest Mixed']);
  });

  it.each([
    ['Resource Lumber', 'timber'],
    ['Star', 'star'],
    ['Circle', 'marker'],
    ['Dwelling', 'settlement'],
    ['Barracks', 'castle'],
    ['Zorp', 'flag'],
  ])('draws %s as %s', (name, icon) => {
    expect(iconFor(name)).toBe(icon);
  });

  it('goes by a Hexfriend icon’s id where its name says nothing', () => {
    const icons = [{ display: 'Molino', id: 'default_Windmill1', x: 0, y: 0 }];
    const { map } = opened(scratch()('a.hexfriend', utf8({ ...HEXFRIEND, icons })));
    expect(map.the('legend').sites[0]).toMatchObject({ name: 'Molino', icon: 'windmill' });
  });
});

describe('the shared', () => {
  const shared = (name, skip) => opened(sharedInput(`maps/${name}`, skip)).map;
  const hexesOf = (map, ...hexes) => hexes.map((at) => `${labelOf(map.grid, at)} ${terrainOn(map, at).name}`);

  it('note-table.wxx', ({ skip }) => {
    expect(placeOn(shared('note-table.wxx', skip), hex(0, 0)).notes).toMatch(
      /Staff[^]*\| Oda \| cook \|\n\| Brem \| ostler \|/,
    );
  });
  it('lettered-offset.hexfriend', ({ skip }) => {
    expect(hexesOf(shared('lettered-offset.hexfriend', skip), hex(0, 0), hex(0, 1))).toEqual([
      'C11 Plains',
      'C12 Forest',
    ]);
  });
  it('obsidian-options.txt', ({ skip }) => {
    const map = shared('obsidian-options.txt', skip);
    expect([map.grid.top, map.grid.shifted, placeOn(map, hex(1, 0)).name]).toEqual(['pointy', 'even', 'Hollin Wood']);
  });
  it('road-tiles.tmx', ({ skip }) => {
    const map = shared('road-tiles.tmx', skip);
    const hexes = [0, 1, 2].map((col) => hex(col, 0));
    expect(hexesOf(map, ...hexes)).toEqual(['0000 Plains', '0100 Plains', '0200 Plains']);
    expect([
      map.keys('place'),
      hexes.slice(0, 2).map((at) => segmentAt(map, 'roads', at, directionTo(map.grid, at, hex(at.col + 1, 0))) > 0),
    ]).toEqual([[], [true, true]]);
  });
  it('hex-kit.map', ({ skip }) => {
    expect(hexesOf(shared('hex-kit.map', skip), hex(0, 0), hex(1, 0))).toEqual(['0101 Ocean', '0201 Forest']);
  });
});

it('a folder of variants in Hex Kit does not change the terrain', () => {
  const tiles = ['Meadow/Trees/HK_meadow_023', 'Meadow/Grass/HK_meadow_004', 'Dead Forest/HK_dead_001'].map((path) => ({
    source: `HK-Land:/HK - ${path}.png`,
  }));
  const { terrains } = readHexKit(
    Buffer.from(JSON.stringify({ width: 3, height: 1, layers: [{ label: 'Base', tiles }] })),
  );
  expect(terrains.map(({ name }) => name)).toEqual(['Meadow', 'Dead Forest']);
});
