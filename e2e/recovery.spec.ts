import { readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './support/app';

async function sampleOnTheRoad(app) {
  const gm = await app.start();
  await gm.openSample();
  await gm.setWeather({ Condition: 'Clear', 'By day': 'Mild' });
  await gm.map.drag('1515 1614');
  await gm.token('is in 1614').waitFor();
  return { gm, path: join(app.folder, 'Rimefast.coldtrail') };
}

const skipOnWindows = () =>
  test.skip(process.platform === 'win32', 'Windows lets no one rename, replace or delete an open campaign.');

test('a file that is moved while open says so, and play goes on in a copy', async ({ app }) => {
  skipOnWindows();
  const { gm, path } = await sampleOnTheRoad(app);
  const players = await gm.openPlayers();
  renameSync(path, join(app.home, 'moved'));
  await gm.map.drag('1614 1515');
  await expect(gm.page.getByRole('alert')).toContainText('moved, renamed or deleted');
  await gm.fill({ 'Secret notes': 'Typed too late.' }, gm.hex);
  await gm.press('Escape');
  await app.willPick('copy');
  await gm.click('Save a copy…');
  await expect(gm.page.getByRole('status')).toContainText('working in “copy.coldtrail”');
  await expect(gm.journal).toContainText('1614');
  await expect(gm.hex).toContainText('Typed too late.');
  expect(players.page.isClosed()).toBe(false);
  await gm.map.drag('1614 1515');
  await expect(gm.token('is in 1515')).toBeVisible();
});

test('a file that a sync tool replaces opens again, and both versions survive', async ({ app }) => {
  skipOnWindows();
  const { gm, path } = await sampleOnTheRoad(app);
  await gm.fill({ 'Secret notes': 'Theirs.' }, gm.hex);
  await gm.press('Escape');
  const theirs = await app.willPick('theirs.coldtrail');
  await gm.menu('Save a copy');
  await expect(gm.page.getByRole('status')).toContainText('Saved');
  await gm.map.drag('1614 1515');
  await gm.token('is in 1515').waitFor();
  renameSync(theirs, path);
  await gm.press('ControlOrMeta+z');
  await expect(gm.page.getByRole('alert')).toContainText('a different file in its place');
  await gm.fill({ 'Hex name': 'Mine' }, gm.hex);
  await gm.click('Open it again');
  await expect(gm.token('is in 1614')).toBeVisible();
  await expect(gm.hex).toContainText('Theirs.');
  await expect(gm.page.getByRole('alert')).toContainText('Your version of “Rimefast” is now in Backups');

  await gm.menu('Backups');
  await gm.dialog.getByLabel(/before closing/).check();
  await gm.confirm('Open as a new campaign');
  await expect(gm.token('is in 1515')).toBeVisible();
  await expect(gm.hex.getByLabel('Hex name')).toHaveValue('Mine');
});

test('quitting with the file deleted keeps the campaign, says so, and offers it at the next start', async ({ app }) => {
  skipOnWindows();
  const { path } = await sampleOnTheRoad(app);
  const said = join(app.home, 'said');
  await app.electron.evaluate(({ dialog }, said) => {
    dialog.showMessageBoxSync = ({ message }) => process.getBuiltinModule('fs').writeFileSync(said, message);
  }, said);
  rmSync(path);
  await app.quit();
  expect(readFileSync(said, 'utf8')).toContain('is now in Backups');
  const gm = await app.start();
  await gm.click('Backups…');
  await gm.confirm('Restore');
  await expect(gm.token('is in 1614')).toBeVisible();

  await test.step('closing a campaign whose folder was deleted offers its backups at once', async () => {
    await gm.menu('New copy of the sample');
    await gm.token('is in 1515').waitFor();
    rmSync(app.folder, { recursive: true });
    await expect(gm.page.getByRole('alert')).toContainText('is now in Backups');
    await gm.menu('Close campaign');
    await gm.click('Backups…');
    await gm.confirm('Restore');
    await expect(gm.token('is in 1515')).toBeVisible();
  });
});

test('a backup is looked at, opened apart and restored, even over a damaged file', async ({ app }) => {
  const { gm, path } = await sampleOnTheRoad(app);
  await gm.menu('Backups');
  await expect(gm.dialog).toContainText('Rimefast · day 1');
  await gm.confirm('Restore');
  await expect(gm.page.getByRole('status')).toContainText('Restored');
  await expect(gm.token('is in 1515')).toBeVisible();

  await gm.menu('Backups');
  await gm.dialog.getByLabel(/before restoring/).check();
  await expect(gm.dialog).toContainText('last step: travel');
  await gm.confirm('Open as a new campaign');
  await expect(gm.token('is in 1614')).toBeVisible();
  expect(readdirSync(app.folder).filter((name) => name.startsWith('Rimefast'))).toHaveLength(2);

  writeFileSync(path, readFileSync(path).subarray(0, 9000));
  await app.willPick('campaigns/Rimefast.coldtrail');
  await gm.menu('Open…');
  await expect(gm.page.getByRole('alert')).toContainText('damaged');
  await gm.click('Backups…');
  await gm.dialog.getByLabel(/MB/).check();
  await gm.confirm('Restore');
  await expect(gm.token('is in 1515')).toBeVisible();
});

test('a crashed window comes back as it was, and a second crash closes the campaign', async ({ app }) => {
  await sampleOnTheRoad(app);
  // Playwright gives up on a page that has crashed, so the main process reads it.
  const text = () =>
    app.electron.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.executeJavaScript('document.body.innerText'),
    );
  const crash = () =>
    app.electron.evaluate(
      ({ BrowserWindow }) =>
        new Promise((loaded) => {
          const { webContents } = BrowserWindow.getAllWindows()[0];
          webContents.once('did-finish-load', () => loaded());
          process.kill(webContents.getOSProcessId(), 'SIGKILL');
        }),
    );
  await crash();
  await expect.poll(text).toMatch(/Rimefast.*1614/s);
  await crash();
  await expect.poll(text).toContain('crashed twice');
});

test('a half-written journal note and an overlong hex note wait for the GM to come back', async ({ app }) => {
  const { gm } = await sampleOnTheRoad(app);
  await gm.fill({ 'Secret notes': 'n'.repeat(50_001) }, gm.hex);
  await gm.press('Escape');
  await expect(gm.page.getByRole('alert')).toContainText('50000');
  await gm.page.locator('#new-note').fill('They owe the');
  await gm.press('ControlOrMeta+w');
  await gm.click(/Rimefast.coldtrail/);
  await expect(gm.page.locator('#new-note')).toHaveText('They owe the');
  // The editor draws only what is in view, so its text is read by copying it.
  await gm.hex.getByLabel('Secret notes').press('ControlOrMeta+a');
  await gm.press('ControlOrMeta+c');
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText().length)).toBe(50_001);
});

test('a half-typed name outlasts a kill, and changes links only once it is finished', async ({ app }) => {
  let gm = await app.start();
  await gm.newCampaign();
  await gm.fill({ 'Hex name': 'Tower' }, await gm.inspect('0305'));
  await gm.fill({ 'Secret notes': 'Ask [[Ford]] at [[Tower]].' }, await gm.inspect('0505'));
  await gm.fill({ 'Hex name': 'Ford' }, await gm.inspect('0305'));
  await expect.poll(() => readdirSync(app.home, { recursive: true }).join()).toMatch(/unsaved text.\w+\.json(,|$)/);
  await app.kill();
  gm = await app.start();
  await expect(gm.page.getByRole('alert')).toContainText('You were naming hex 0305');
  await gm.hex.getByLabel('Hex name').press('End');
  await gm.page.keyboard.type('ham Keep\n');
  await expect(await gm.inspect('0505')).toContainText(/Ask \W*Ford\W* at Fordham Keep/);
});
