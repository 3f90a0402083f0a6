import { expect, test } from './support/app';

const notes = (gm) => gm.journal.getByLabel('Note', { exact: true });
const line = (gm, text) => gm.journal.getByRole('listitem').filter({ hasText: text }).first();

test('play is undone, rewound, rerolled and brought back, and the writing stays', async ({ app }) => {
  const gm = await app.start();
  await gm.newCampaign({ 'First season': 'Summer' });
  await gm.addMember({ Name: 'Scout', 'Save against Paralysis': -5 });
  await gm.click('Play', 'Make the journal taller');
  await gm.setWeather({ Condition: 'Clear', 'By day': 'Mild', 'By night': 'Mild' });
  await gm.click('Make the journal shorter');
  await gm.map.drag('0705 0704');
  await gm.note('They owe the ferryman.');
  await gm.map.drag('0704 0703 0702');
  await gm.token('is in 0702').waitFor();
  await gm.fill({ 'Secret notes': 'A cairn.' }, gm.hex);
  await gm.press('Escape');
  await gm.press('c');
  await gm.press('Enter');
  await expect(gm.clock).toContainText('Day 2');

  async function expectBothNotes() {
    await expect(notes(gm)).toHaveText('They owe the ferryman.');
    expect(
      await gm.page.evaluate(
        async () =>
          (await window.coldtrail.ask('initial-state')).value.open.contents.maps
            .get('1')
            .records.get('place')
            .get('6,1').notes,
      ),
    ).toBe('A cairn.');
  }

  await test.step('undo passes over the notes', async () => {
    await gm.click('Undo camp', 'Undo travel');
    await expect(gm.token('is in 0704')).toBeVisible();
    await gm.click('Undo travel');
    await expect(gm.token('is in 0705')).toBeVisible();
    await expectBothNotes();
    await gm.click('Redo travel');
    await expect(gm.token('is in 0704')).toBeVisible();
    await gm.click('Redo travel', 'Redo camp', 'Make the journal taller');
    await expect(gm.clock).toContainText('Day 2');
  });

  await test.step('a line rewinds to the middle of a march', async () => {
    await line(gm, 'to 0703').hover();
    await gm.button('Rewind to here', line(gm, 'to 0703')).click();
    await expect(gm.token('is in 0703')).toBeAttached();
    await expect(gm.prompt).toContainText('1 hex of the route to go');
    await expectBothNotes();
  });

  await test.step('the first roll is changed from its line', async () => {
    await gm.button('Change a roll', line(gm, 'to 0704')).click();
    await gm.fill({ 'The check for getting lost': 1 }, gm.journal);
    await gm.press('Enter');
    await expect(gm.journal).toContainText('is lost');
    await expect(gm.page.getByRole('status')).toContainText('1 later step was set aside');
    await expectBothNotes();
  });

  await test.step('the first evening comes back', async () => {
    await gm.menu('Steps set aside');
    await gm.button('Bring back', gm.dialog.getByRole('listitem').filter({ hasText: 'Up to day 2' })).click();
    await expect(gm.clock).toContainText('Day 2');
    await expect(gm.journal).not.toContainText('is lost');
    await expectBothNotes();
  });
});

test('steady typing is stored as it goes, so a kill loses only its last moment', async ({ app }) => {
  let gm = await app.start();
  await gm.newCampaign();
  await gm.press('j');
  const storedText = () =>
    gm.page.evaluate(async () => {
      const { unsaved, contents } = (await window.coldtrail.ask('initial-state')).value.open;
      const places = [...(contents.maps.get('1').records.get('place')?.values() ?? [])];
      return { 'New note': Object.values(unsaved).join(), 'Secret notes': places.map(({ notes }) => notes).join() };
    });
  for (const field of ['New note', 'Secret notes']) {
    await gm.page.getByLabel(field).click();
    // The field is never left, and the keys never pause. The first save may fall in the middle of the first word.
    await expect
      .poll(async () => (await gm.page.keyboard.type('Snow '), (await storedText())[field]), { intervals: [50] })
      .toContain('Snow ');
    await app.kill();
    gm = await app.start();
    if (!(await gm.page.getByLabel('New note').count())) await gm.press('j');
  }
  await expect(gm.page.getByLabel('New note')).toHaveText(/^Snow /);
  await expect(gm.hex).toContainText('Snow');

  await gm.click('Edit: Secret notes');
  await gm.page.keyboard.type('Last words. ');
  await app.quit();
  gm = await app.start();
  await expect(gm.hex).toContainText('Last words.');
});
