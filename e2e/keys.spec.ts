import { expect, test } from './support/app';

const MILD = { Condition: 'Clear', 'By day': 'Mild', 'By night': 'Mild' };

async function hold(gm, times) {
  const { keyboard } = gm.page;
  await keyboard.down('ControlOrMeta');
  for (let count = 0; count < times; count++) await keyboard.down('z');
  await keyboard.up('z');
  await keyboard.up('ControlOrMeta');
}

/** The reply comes after those of all earlier requests, so nothing is still on its way. */
const caughtUp = (gm) => gm.page.evaluate(async () => (await window.coldtrail.ask('journal-day', 1)).ok);

test('undo stays in a field or with the dice, and hurried presses count once', async ({ app }) => {
  const gm = await app.start();
  // Off macOS the menu bar is the window's own, and Electron has no way to read it back.
  const window = await app.electron.browserWindow(gm.page);
  await window.evaluate((window) => void (window.setMenu = (menu) => (globalThis.bar = menu)));
  const chooseFromMenuBar = (id) =>
    app.electron.evaluate(
      ({ Menu }, id) => (Menu.getApplicationMenu() ?? globalThis.bar).getMenuItemById(id).click(),
      id,
    );
  await gm.newCampaign({ 'First season': 'Summer' });

  await test.step('a double click on a dialog’s button does not reach the map', async () => {
    await gm.click('Terrain');
    await gm.button('Add a character', gm.roster).click();
    await gm.fill({ Name: 'Scout', 'Save against Paralysis': -5 });
    const box = await gm.button('Add', gm.dialog).boundingBox();
    await gm.page.mouse.move(box.x + 5, box.y + 5);
    await gm.page.mouse.down();
    await gm.page.mouse.up();
    await gm.dialog.waitFor({ state: 'detached' });
    await gm.page.mouse.down({ clickCount: 2 });
    await gm.page.mouse.up({ clickCount: 2 });
    await caughtUp(gm);
    await expect(gm.button(/^Undo/)).toHaveAccessibleName(/character/);
  });

  await test.step('quick Enters and a double click camp once', async () => {
    await gm.click('Play');
    await gm.setWeather(MILD);
    await gm.press('c');
    await Promise.all([1, 2, 3].map(() => gm.page.keyboard.press('Enter')));
    await caughtUp(gm);
    await expect(gm.clock).toContainText('Day 2');
    await gm.press('c');
    await gm.button(/^Camp until dawn/, gm.prompt).dblclick();
    await caughtUp(gm);
    await expect(gm.clock).toContainText('Day 3');
  });

  await test.step('undo in a field changes only that field', async () => {
    const name = gm.hex.getByLabel('Hex name');
    await name.pressSequentially('Gate\n');
    const note = gm.page.getByLabel('New note');
    await note.pressSequentially('Wolves');
    await hold(gm, 12);
    await expect(note).toHaveText('');
    await expect(note).toBeFocused();
    await expect(name).toHaveValue('Gate');
    await chooseFromMenuBar('redo');
    await expect(note).not.toHaveText('');
    for (let count = 0; count < 12; count++) await chooseFromMenuBar('undo');
    await expect(note).toHaveText('');
    await caughtUp(gm);
    await expect(name).toHaveValue('Gate');
    await expect(gm.clock).toContainText('Day 3');
    await expect(gm.button('Redo')).toBeDisabled();
  });

  await test.step('undo takes back table dice, and fast typing loses none', async () => {
    await gm.settings();
    await gm.click('Fortune', 'Damage');
    await gm.confirm('Save');
    await gm.click('Scene');
    await gm.fill({ Type: 'Thunderstorm' }, gm.scene);
    await gm.fill({ 'Name of a creature': 'Lurker' }, gm.scene);
    await gm.click('Add to the scene');
    await expect(gm.scene.getByRole('row', { name: /Lurker/ })).toBeVisible();
    await gm.click('Rotation 1');
    await gm.roll(['Scout’s fortune', 3], ['Lurker’s fortune', 15]);
    await expect(gm.prompt).toContainText('10d10');
    await gm.press('ControlOrMeta+z');
    await expect(gm.prompt).toContainText('Lurker’s fortune');
    await expect(gm.page.getByRole('status')).toHaveText('Took back the 15.');
    await gm.roll(['Lurker’s fortune', 16]);
    await expect(gm.prompt).toContainText('10d10');
    await chooseFromMenuBar('undo');
    await expect(gm.prompt).toContainText('Lurker’s fortune');
    await gm.click('Undo the last die');
    await expect(gm.prompt).toContainText('Scout’s fortune');
    await expect(gm.prompt.getByRole('spinbutton')).toBeFocused();
    await hold(gm, 6);
    await expect(gm.prompt).toHaveCount(0);
    await caughtUp(gm);
    await expect(gm.button('Redo')).toBeDisabled();

    await gm.click('Rotation 1');
    await expect(gm.prompt.getByRole('spinbutton')).toBeFocused();
    await gm.page.keyboard.type('13\n2\n41\n');
    await expect(gm.button('Lurker: Clear 141 damage')).toBeVisible();
  });
});
