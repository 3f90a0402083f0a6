import { expect, test } from './support/app';

test('a rumour is written in the book, found, told and marked, and taken back with its writing kept', async ({
  app,
}) => {
  const gm = await app.start();
  await gm.openSample();
  const players = await gm.openPlayers();
  const current = gm.book.locator('article[aria-current]');
  await gm.click('Prep', 'Select');
  await gm.press('Shift+K');

  await test.step('search marks its words, and the keys lead from an entry to its hex', async () => {
    await gm.page.keyboard.type('mitten shrine 1513');
    await expect(gm.book.getByRole('article').first()).toContainText('Mitten Shrine');
    await expect.poll(() => gm.page.evaluate(() => CSS.highlights.get('found')?.size)).toBeGreaterThan(2);
    await gm.press('ArrowDown');
    await expect(current).toBeFocused();
    await gm.press('Home');
    await expect(gm.hex.getByLabel('Hex name')).toHaveValue('Mitten Shrine');
  });

  await test.step('a new page is written in place, and the hex links back to it', async () => {
    await gm.click('New page');
    await gm.page.getByRole('menuitem', { name: 'Rumour' }).click();
    await expect(current.getByLabel('Title', { exact: true })).toBeFocused();
    await gm.page.keyboard.type('Gold under the bowl');
    await current.getByLabel('Notes for players').fill('A pilgrim buried gold at [[1513|a shrine]].');
    await current.getByLabel('Secret notes').fill('Quite untrue.');
    await gm.click('Point at 1513', 'Finish: Gold under the bowl', 'Close the key');
    await gm.button('Gold under the bowl', gm.hex.getByRole('group', { name: 'Linked from' })).click();
    await expect(current).toContainText('Quite untrue.');
    await expect(current).toBeInViewport();
  });

  await test.step('telling it reaches the players, and one undo takes it back', async () => {
    await gm.click('Play');
    await gm.button('Tell it and mark their map', current).click();
    await expect(gm.journal).toContainText('The party hears the rumour “Gold under the bowl”, and marks 1513');
    await players.click('Gold under the bowl');
    await expect(players.page.locator('body')).toContainText('A pilgrim buried gold at a shrine.');
    await expect(players.page.locator('body')).not.toContainText('untrue');
    await gm.click(/^Undo revealing/);
    await expect(players.button('Gold under the bowl')).toHaveCount(0);
    await expect(gm.button('Tell it', current)).toBeVisible();
  });

  await test.step('Ctrl+K finds it by its text', async () => {
    await gm.click('Close the key');
    await gm.press('ControlOrMeta+k');
    await gm.page.keyboard.type('quite untrue\n');
    await expect(current).toContainText('Gold under the bowl');
  });
});
