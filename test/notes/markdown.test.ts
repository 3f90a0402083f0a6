import { EditorState } from '@codemirror/state';
import { describe, expect, it, vi } from 'vitest';
import { withTask } from '../../src/core/world/note-tasks';
import { markup } from '../../src/drawing/svg/markup';
import { noteHtml } from '../../src/formats/common/markdown';
import { openLink } from '../../src/main/open-link';
import { continueList, toggleSigns } from '../../src/renderer/gm/notes/editor/markdown';
import { linkChoices } from '../../src/renderer/gm/notes/link-choices';
import { rollDice, rollNamedTable } from '../../src/renderer/gm/notes/rolls';
import { misspelt, wordsToCheck } from '../../src/renderer/gm/notes/spelling/words';
import { hex, newGame } from '../support/campaign';

const { openExternal } = vi.hoisted(() => ({ openExternal: vi.fn(async () => {}) }));
vi.mock('electron', () => ({ shell: { openExternal } }));

const PARTS = {
  dice: (dice) => markup`{dice ${dice}}`,
  table: (name) => (name === 'Moor' ? markup`{table}` : undefined),
  task: (line, done) => markup`{task ${line} ${String(done)}}`,
  web: (address) => [markup`{${address} `, markup`}`],
};
const html = (text, parts = PARTS) => noteHtml(text, (_, shown) => markup`{link ${shown}}`, parts).source;
const inner = (text) =>
  html(text)
    .replace(/<\/?p>/g, '')
    .trim();

describe('a note', () => {
  it.each([
    ['2d6+1 wolves, d% and 3D6.', '{dice 2d6+1} wolves, {dice d%} and {dice 3D6}.'],
    ['Hex D12, a 3d6x, the 2nd6, 500d6 and `2d6`', 'Hex D12, a 3d6x, the 2nd6, 500d6 and <code>2d6</code>'],
    ['[Moor], [1d4 crows] and [[d6]]', '{table}, [{dice 1d4} crows] and {link d6}'],
    ['[the 2d6 rule](https://a.example/2d6)', '{https://a.example/2d6 the 2d6 rule}'],
    ['See http://a.example/x_y_z.', 'See {http://a.example/x_y_z http://a.example/x_y_z}.'],
    ['![a map](https://a.example/map.png)', '{https://a.example/map.png a map}'],
    ['![a map](pictures/0123456789abcdef.png)', '<span class="no-picture">[a map]</span>'],
    ['[here](https://bücher.example)', '{https://xn--bcher-kva.example/ here}'],
  ])('reads %s', (text, expected) => expect(inner(text)).toBe(expected));

  it('numbers each task by its line, and ticks only that one', () => {
    const text = '```\r\n- [ ] code\r\n```\r\n\r\n- [ ] one [ ]\n  - [x] two\n\n> 1. [ ] three\n\n[ ] none';
    expect(html(text).match(/\{task.*?\}/g)).toEqual(['{task 4 false}', '{task 5 true}', '{task 7 false}']);
    expect(withTask(text, 4, true)).toBe(text.replace('[ ] one', '[x] one'));
    expect(withTask(text, 5, false)).toBe(text.replace('[x]', '[ ]'));
    expect(html('- [x] Paid', {})).toContain('☑ Paid');
  });
});

describe('a link to the web', () => {
  const REFUSED = [
    'file:///notes.txt',
    'javascript:alert(1)',
    'mailto:gm@a.example',
    'ftp://a.example',
    'coldtrail://app/gm.html',
    'data:text/html,x',
    '//a.example',
    'https://',
    `https://a.example/${'x'.repeat(2000)}`,
  ];

  it.each(REFUSED.map((address) => [address.slice(0, 40), address]))(
    'is neither shown nor opened for %s',
    async (_, address) => {
      expect(html(`[a](${address}) ![b](${address}) <${address}>`)).not.toMatch(/\{|<a|<img/);
      await expect(openLink(address)).rejects.toThrow('Only http and https');
      expect(openExternal).not.toHaveBeenCalled();
    },
  );

  it('is refused with a user name, which can pass for another site', async () => {
    const address = 'https://a.example@b.example';
    expect(html(`[a](${address})`)).not.toMatch(/\{\S*b\.example/);
    await expect(openLink(address)).rejects.toThrow('Only http and https');
  });

  it('is spelt out where it cannot be followed', () => {
    expect(html('[Rules](https://a.example/r), https://b.example', {})).toBe(
      '<p>Rules (https://a.example/r), https://b.example</p>\n',
    );
  });

  it('goes to the browser as it was shown, and says so if there is none', async () => {
    await openLink('HTTPS://A.example/a"b');
    expect(openExternal.mock.calls).toEqual([['https://a.example/a%22b']]);
    openExternal.mockRejectedValueOnce(new Error('no handler'));
    await expect(openLink('https://a.example')).rejects.toThrow('No browser');
  });
});

it('rolls dice and nested tables with their working', () => {
  const highest = { roll: (_type, _purpose, count, sides) => count * sides };
  expect(rollDice('d4-6', highest)).toEqual({ rolled: 'd4-6', result: '−2', working: '1d4 (4) − 6' });
  const tables = [
    { name: 'Moor', dice: '', entries: '1-3 Curlews\n4 2d6 [Dead]' },
    { name: 'Dead', dice: '', entries: '1 ghouls\n2 wights' },
  ];
  expect(rollNamedTable(tables, 'moor', highest)).toMatchObject({
    result: '12 wights',
    working: 'Moor 1d4 (4); 2d6 (12); Dead 1d2 (2)',
  });
  expect(new Set(Array.from({ length: 500 }, () => rollDice('2d2+1').result))).toEqual(new Set(['3', '4', '5']));
});

it('offers places, hexes, pages and tables after [[, each by a link that leads to it', () => {
  const game = newGame();
  for (const at of [hex(1, 1), hex(3, 3)]) game.run({ type: 'key', hex: at, name: 'Old Mill' });
  for (const title of ['Old Mill', 'Öda the miller']) game.run({ type: 'add-page', kind: 'person', title });
  game.rule({ 'encounters.tables': ['Old Mill', 'Moor'].map((name) => ({ name, dice: '', entries: '1 A\n2 B' })) });
  const links = (typed) => linkChoices(game.campaign, typed).map(({ link }) => link);
  expect(links('odml')).toEqual([
    '[[Old Mill]]',
    '[[0404|Old Mill]]',
    `[[page ${game.campaign.keys('page')[0]}|Old Mill]]`,
    '[[Öda the miller]]',
    '[Old Mill]',
  ]);
  expect([links('moo'), links('04'), links('0709'), links('1010')]).toEqual([
    ['[[Moor]]'],
    ['[[0404]]'],
    ['[[0709]]'],
    [],
  ]);
});

it('checks the spelling of prose, and leaves names, links and other languages', () => {
  const text =
    'Hild won’t pay 2d6 [[old mil]] `xyzzy` https://a.example/qq ![twr](pictures/0123456789abcdef.png) wolvs';
  expect(wordsToCheck(text).map(({ word }) => word)).toEqual(["won't", 'pay', 'wolvs']);
  expect(misspelt(wordsToCheck(text), (word) => word === 'wolvs')).toEqual([
    { word: 'wolvs', from: text.length - 5, to: text.length },
  ]);
  expect(misspelt(wordsToCheck('zwei alte graue wölfe'), () => true)).toEqual([]);
});

it.each([
  [continueList, '- [x] Paid', '- [x] Paid\n- [ ] '],
  [continueList, '  9. Nine', '  9. Nine\n  10. '],
  [continueList, '- One\n- ', '- One\n\n'],
  [continueList, 'Prose', 'Prose'],
  [toggleSigns('**'), 'A ', 'A ****'],
])('writes Markdown from the keys: %#', (command, doc, expected) => {
  let state = EditorState.create({ doc, selection: { anchor: doc.length } });
  command({ state, dispatch: (transaction) => (state = transaction.state) });
  expect(state.doc.toString()).toBe(expected);
});
