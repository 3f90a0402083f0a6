import axe from 'axe-core';
import { expect, test } from './support/app';

test('a map is painted and played by keyboard alone', async ({ app }) => {
  const gm = await app.start();
  await gm.newCampaign();
  const voice = gm.page.locator('[data-voice]');
  const keys = async (list) => {
    for (const key of list.split(' ')) await gm.press(key);
  };
  await keys('ArrowUp');
  await expect(voice).toHaveText('0704, Plains');
  await keys('Space');
  await expect(voice).toHaveText('0704, Forest');
  await keys('r Shift+Space ArrowUp ArrowUp Escape');
  await keys('Shift+Space ArrowDown ArrowDown ArrowDown Space');
  await expect(voice).toHaveText('0705, Plains, road north, The party is here');
  await keys('Shift+B');
  await gm.button('Border').press('Enter');
  await gm.map.surface.focus();
  await keys('Shift+Space ArrowDown Space');
  await expect(voice).toHaveText('0706, Plains, border on the north side');

  await keys('Shift+F10');
  await gm.page.getByRole('menuitem', { name: 'Name this hex' }).press('Enter');
  await expect(gm.hex.getByLabel('Hex name')).toBeFocused();
  await gm.page.keyboard.type('Gate\n');
  await expect(voice).toContainText('0706, Gate');
  await keys('a');
  await gm.page.keyboard.type('Scout\n');
  await expect(gm.dialog).toHaveCount(0);
  await keys('2 ArrowUp ArrowUp Space');
  await expect(gm.prompt).toContainText('Fastest way to 0704');
  await keys('Enter');
  await expect(gm.journal).toContainText('sets out');
});

test('a right click offers what can be done with a hex', async ({ app }) => {
  const gm = await app.start();
  await gm.newCampaign();
  const [pixel] = await gm.map.pixelsOf('0302');
  await gm.page.mouse.click(...pixel, { button: 'right' });
  await gm.page.getByRole('menuitem', { name: 'Put the party here' }).click();
  await expect(gm.token('The party is in 0302')).toBeVisible();
});

test('the window, the view and its layers are remembered', async ({ app }) => {
  let gm = await app.start();
  await gm.openSample();
  await gm.click('Prep', 'Layers and style');
  await gm.fill({ Numbers: false, Minimap: true }, gm.page.getByRole('dialog'));
  await gm.press('Escape');
  const start = await gm.map.camera();
  await gm.page.getByRole('img', { name: 'Minimap' }).click({ position: { x: 30, y: 20 } });
  const camera = await gm.map.camera();
  expect(camera.x).toBeLessThan(start.x - 5);
  await app.resize(gm.page, 1190, 680);
  const left = await gm.map.camera();
  await app.quit();

  gm = await app.start({ asLeft: true });
  expect(await gm.page.evaluate(() => innerWidth)).toBe(1190);
  expect(await gm.map.camera()).toEqual(left);
  await expect(gm.button('Prep')).toHaveAttribute('aria-pressed', 'true');
  await gm.click('Layers and style');
  await expect(gm.page.getByLabel('Numbers')).not.toBeChecked();
});

for (const theme of ['light', 'dark']) {
  test(`axe finds no violation on any screen in the ${theme} theme`, async ({ app }) => {
    const gm = await app.start();
    const found = [];
    async function check(screen, { page } = gm) {
      if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`void (() => { ${axe.source} })()`);
      // Every rule runs. To describe and send back all that passed would take longer than the rules do.
      const violations = await page.evaluate(
        async () => (await window.axe.run({ preload: false, resultTypes: ['violations'] })).violations,
      );
      found.push(
        ...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target} (${nodes[0].failureSummary})`),
      );
    }
    async function checkDialog(command) {
      await gm.press('ControlOrMeta+k');
      await gm.page.keyboard.type(`${command}\n`);
      await expect(gm.dialog).not.toHaveAccessibleName('Find anything');
      await check(command);
      await gm.click('Close');
    }

    await gm.openSample();
    if (theme === 'dark') await gm.menu('Switch dark and light');
    await gm.settings();
    await gm.fill({ 'Count food, water and firewood': true });
    await gm.click('Fortune');
    for (const page of await gm.dialog.getByRole('navigation').getByRole('button').all()) {
      await page.click();
      await check(await page.textContent());
    }
    await gm.confirm('Save');
    await gm.setWeather({ Condition: 'Blizzard', 'By day': 'Very Cold' });
    await gm.note('A note.');
    await gm.map.click('1513');
    await check('a route');
    await gm.click('Travel');
    await expect(gm.journal).toContainText('sets out');
    await check('a stop on the way');
    await check('players', await gm.openPlayers());
    for (const button of [
      'Camp',
      'Wait',
      'Stay',
      'Search',
      'Reorient',
      'Heal',
      'Forage',
      'Encounter',
      'Rolls',
      'Risks',
      'Search the journal',
    ]) {
      await gm.button(button).first().click();
      await check(button);
    }
    await gm.click('Scene');
    await gm.fill({ Type: 'Thunderstorm' }, gm.scene);
    await gm.click('Rotation 1');
    await check('table dice');
    await gm.click('Roll the rest');
    await check('scene');

    for (const opener of [gm.button('Players'), gm.page.locator('button.weather'), gm.page.locator('.campaign-name')]) {
      await opener.click();
      await check(await opener.textContent());
      await gm.press('Escape');
    }
    for (const command of [
      'new campaign',
      'generate a region',
      'export the journal',
      'read the recap',
      'weather ahead',
      'size and numbering',
      'add a character',
      'the cast',
      'split the party',
      'merge parties',
      'new party',
      'start or end',
      'keys and gestures',
      'about coldtrail',
      'backups',
      'export the map or key',
    ]) {
      await checkDialog(command);
    }
    await gm.menu('The key');
    await gm.click('New page');
    await gm.page.getByRole('menuitem', { name: 'Rumour' }).click();
    await gm.book.getByLabel('Title', { exact: true }).waitFor();
    await check('the key');
    await gm.click('Close the key');
    await gm.press('ControlOrMeta+k');
    await check('find');
    await gm.click('Close', 'Prep', 'Layers and style');
    await check('layers');
    await gm.press('Escape');
    for (const tool of await gm.page.getByRole('navigation', { name: 'Tools' }).getByRole('button').all()) {
      await tool.click();
      await check(await tool.textContent());
      if (!(await gm.button('New…').count())) continue;
      await gm.click('New…');
      await check(`new for ${await tool.textContent()}`);
      await gm.click('Close');
    }
    await gm.menu('Close campaign');
    await expect(gm.page.getByRole('heading', { name: 'Recent' })).toBeVisible();
    await check('welcome');
    expect(found).toEqual([]);
  });
}
