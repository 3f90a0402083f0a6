import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';
import { drop } from './support/drop';

const tower = (sky) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="3000" height="2000" viewBox="0 0 30 20"><rect width="30" height="20" fill="${sky}"/><path d="M0 20 9 9l6 7 5-4 10 8z" fill="#345"/><path d="M8 10V4h2v6z" fill="#211"/></svg>`;

test('a note is written with links and pictures, and then played from', async ({ app }) => {
  const gm = await app.start();
  const { page, hex } = gm;
  await gm.newCampaign();
  const send = (command) =>
    page.evaluate(
      (command) => window.coldtrail.ask('command', { command, answers: { results: [], rollTheRest: true } }),
      command,
    );
  await send({ type: 'key', hex: { col: 1, row: 1 }, name: 'Mitten Shrine' });
  await app.electron.evaluate(({ shell }) => {
    globalThis.opened = [];
    shell.openExternal = async (address) => void globalThis.opened.push(address);
  });
  await gm.inspect('0505');
  const editor = hex.getByLabel('Secret notes', { exact: true });
  const pictures = hex.locator('.prose img');

  await test.step('links complete, lists go on, and spelling is checked', async () => {
    await editor.click();
    await page.keyboard.type('See [[mtshr');
    await expect(page.getByRole('option')).toHaveText(['Mitten Shrine0202']);
    await gm.press('Enter');
    await page.keyboard.type(' or https://example.com/map for 2d6+1 wolvs.\n- [ ] Pay\nLeave');
    await expect(editor).toContainText('See [[Mitten Shrine]] or');
    await expect(hex.locator('.misspelt')).toHaveText(['wolvs']);
    await hex.locator('.misspelt').click({ button: 'right' });
    await page.getByRole('option', { name: 'wolves', exact: true }).click();
    await expect(editor).toContainText('2d6+1 wolves.- [ ] Pay- [ ] Leave');
  });

  await test.step('a pasted picture is one undo with its note', async () => {
    await gm.press('ControlOrMeta+End');
    await app.electron.evaluate(({ clipboard, nativeImage }) =>
      clipboard.writeImage(nativeImage.createFromBitmap(Buffer.alloc(40 * 30 * 4, 200), { width: 40, height: 30 })),
    );
    await gm.press('ControlOrMeta+v');
    await expect(editor.locator('.md-picture')).toHaveCount(1);
    await gm.press('Escape');
    await expect(pictures).toHaveJSProperty('naturalWidth', 40);
    await gm.click(/^Undo/);
    await expect(editor).toHaveText('');
    await gm.click(/^Redo/);
    await expect(pictures).toHaveJSProperty('naturalWidth', 40);
  });

  await test.step('tasks tick, dice roll, and a web link shows its address first', async () => {
    await hex.getByRole('checkbox', { name: 'Pay' }).click();
    await expect(hex.getByRole('checkbox', { checked: true })).toHaveAccessibleName('Pay');
    await gm.click('2d6+1');
    const [, total, dice] = /^2d6\+1(\d+)2d6 \((\d+)\) \+ 1$/.exec(await hex.locator('output').textContent());
    expect(Number(total)).toBe(Number(dice) + 1);
    await gm.click('Keep in the journal');
    await expect(gm.button('In the journal')).toBeDisabled();
    await gm.press('Escape');

    await hex.getByRole('link', { name: 'https://example.com/map' }).click();
    await expect(page.getByRole('dialog', { name: 'Web link' })).toContainText('https://example.com/map');
    expect(await app.electron.evaluate(() => globalThis.opened)).toEqual([]);
    await gm.click('Open in the browser');
    expect(await page.evaluate(() => window.coldtrail.ask('open-link', 'file:///notes.txt'))).toMatchObject({
      ok: false,
    });
    expect(await app.electron.evaluate(() => globalThis.opened)).toEqual(['https://example.com/map']);
  });

  await test.step('a dropped picture joins the note, and is shown until it is put away', async () => {
    writeFileSync(join(app.home, 'tower.svg'), tower('#d9b27c'));
    await hex.getByText('wolves').scrollIntoViewIfNeeded();
    const { x, y } = await hex.getByText('wolves').boundingBox();
    await drop(gm, join(app.home, 'tower.svg'), { x: x + 5, y: y + 5 });
    await expect(pictures.nth(1)).toHaveJSProperty('naturalWidth', 2560);
    await expect(gm.dialog).toHaveCount(0);

    await pictures.nth(1).click();
    const opened = app.electron.waitForEvent('window');
    await gm.click('Show to players');
    const shown = (await opened).getByRole('img', { name: 'A picture from the GM' });
    await expect(shown).toHaveJSProperty('naturalWidth', 2560);
    await expect(page.getByRole('region', { name: 'On show' })).toBeVisible();
    await gm.click('Put it away');
    await expect(shown).toHaveCount(0);
  });

  await test.step('a page is shown without its secrets, and goes when it is deleted', async () => {
    await send({ type: 'add-page', kind: 'handout', title: 'A letter', playerNotes: 'Come alone.', notes: 'Forged.' });
    await gm.menu('The key and notebook');
    await page.getByRole('heading', { name: 'A letter' }).hover();
    await gm.click('Show to players: A letter');
    const players = app.electron.windows().at(-1);
    await expect(players.getByRole('article', { name: 'Handout' })).toHaveText('A letterCome alone.');
    await expect(page.getByRole('region', { name: 'On show' })).toContainText('A letter');
    await gm.click('Edit: A letter', 'Delete');
    await expect(players.getByRole('article')).toHaveCount(0);
    await expect(page.getByRole('region', { name: 'On show' })).toHaveCount(0);
  });
});
