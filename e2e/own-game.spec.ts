import { expect, test } from './support/app';

const PAGES = [
  'Campaign',
  'Game',
  'Calendar',
  'Travel',
  'Ways to travel',
  'Terrain and sites',
  'Weather tables',
  'Weather',
  'Getting lost',
  'Cold',
  'Scene weather',
  'Places',
  'Encounters',
];
const HARDY = { Name: 'Scout', 'Save against Paralysis': -20 };

test('a look through every page of the rules changes nothing', async ({ app }) => {
  const gm = await app.start();
  await gm.openSample();
  await gm.settings();
  const pages = gm.dialog.getByRole('navigation').getByRole('button');
  await expect(pages).toHaveText(PAGES);
  for (const page of await pages.all()) await page.click();
  await gm.confirm('Save');
  await expect(gm.button('Undo')).toBeDisabled();
});

test('rules are changed, exported, reset and imported', async ({ app }) => {
  const gm = await app.start();
  await gm.newCampaign();
  const lostChance = (text) => expect(gm.hex).toContainText(text);
  await gm.settings('Terrain and sites');
  await gm.fill({ 'Plains: Lost, in 6': 3, 'Plains: Speed': '3/4' });
  await app.willPick('rules.json');
  await gm.click('Export rules…');
  await expect(gm.page.getByRole('status')).toContainText('rules.json');
  await gm.confirm('Save');
  await lostChance('3 in 6 = plains 3');

  await gm.settings();
  await gm.fill({ 'Count food, water and firewood': true });
  await gm.click('Supplies');
  await gm.fill({ 'Food found': 'plenty' });
  await gm.click('Cold', 'Save');
  await expect(gm.page.getByRole('alert')).toContainText('Food found: Write dice such as');
  await gm.press('Escape');
  await gm.click('Keep editing', 'Reset all rules');
  await gm.confirm('Save');
  await lostChance('1 in 6 = plains 1');

  await gm.settings('Terrain and sites');
  await gm.click('Import rules…');
  await expect(gm.dialog.getByLabel('Plains: Speed', { exact: true })).toHaveValue('3/4');
  await gm.confirm('Save');
  await lostChance('3 in 6 = plains 3');
});

test('the cold is set in its own terms, and a reset reaches a rule that is off', async ({ app }) => {
  const gm = await app.start();
  await gm.newCampaign();
  const choice = gm.dialog.getByLabel('Very Cold', { exact: true }).locator('option:checked');
  const minutes = gm.dialog.getByLabel('Very Cold: minutes between saves');
  await gm.settings('Cold');
  await expect(choice).toHaveText('Once an hour');
  await gm.fill({ 'Very Cold': 'Every…', 'Very Cold: minutes between saves': 0 });
  await gm.click('Export rules…');
  await expect(minutes).toBeFocused();
  await minutes.fill('');
  await minutes.pressSequentially('105');
  await gm.confirm('Save');
  await gm.settings('Cold');
  await expect(minutes).toHaveValue('105');
  await gm.click('Reset Very Cold');
  await expect(choice).toHaveText('Once an hour');

  await gm.fill({ 'Very Cold': 'Never' });
  await gm.click('Campaign');
  await gm.fill({ 'Count food, water and firewood': true, 'Roll the weather each dawn': false });
  await expect(gm.dialog.getByLabel('Save against the cold')).not.toBeChecked();
  await gm.click('Supplies');
  await gm.fill({ 'Food found': 'plenty' });
  await gm.click('Campaign');
  await gm.fill({ 'Count food, water and firewood': false });
  await gm.click('Save');
  await expect(gm.page.getByRole('alert')).toContainText(/Food found: .* Switch its rule on again/);
  await gm.click('Reset all rules');
  await expect(gm.dialog.getByLabel('Roll the weather each dawn')).not.toBeChecked();
  await gm.fill({ 'Save against the cold': true });
  await expect(gm.dialog.getByLabel('Roll the weather each dawn')).toBeChecked();
  await gm.click('Cold');
  await expect(choice).toHaveText('Once an hour');
  await gm.confirm('Save');
});

test('a pasted climate, a calendar and pinned weather rule the march', async ({ app }) => {
  const gm = await app.start();
  await gm.newCampaign();
  await gm.settings('Calendar');
  await gm.fill({ 'Month 7: Name': 'Ember', 'Month 7: Dawn': '07:30' });
  await gm.click('Weather tables', 'New climate', 'Paste a table');
  await gm.fill({
    'Name of the climate': 'The Rime',
    'Pasted table': 'Autumn\n1-11\tSevere Cold\tExtreme Cold\twindy\tsnow',
  });
  await expect(gm.dialog.getByRole('alert')).toContainText('a roll of 12');
  await gm.fill({ 'Pasted table': 'Autumn\n1-12\tSevere Cold\tExtreme Cold\twindy\tsnow' });
  await gm.click('Keep the table');
  await gm.confirm('Save');
  await expect(gm.clock).toContainText(/07:30.*1 Ember/);

  await gm.click('Climate');
  await gm.map.click('0704');
  await gm.click('Roads', 'Mapped road');
  await gm.map.drag('0705 0704');
  await gm.addMember(HARDY);
  await gm.menu('Weather ahead');
  await gm.click('Pin day 2');
  await gm.fill({ 'Day 2: Condition': 'Fog' });
  await gm.click('Roll ahead');
  await expect(gm.button('Unpin day 7')).toBeVisible();
  await gm.click('Close', 'Play');

  await gm.map.drag('0705 0704');
  await expect(gm.journal).toContainText('The weather in The Rime is now snow and a stiff wind. Severe Cold by day');
  await gm.map.drag('0704 0705');
  await expect(gm.token('The party is in 0705')).toBeVisible();
  await gm.click('Camp');
  await gm.press('Enter');
  await expect(gm.journal).toContainText('Dawn brings fog');
});

test('supplies run out, an encounter stops the march, and the GM changes a roll', async ({ app }) => {
  const gm = await app.start();
  await gm.newCampaign();
  await gm.addMember(HARDY);
  /** How often the palette and the list of keys name an action. */
  async function mentionsOf(action) {
    const counts = [];
    for (const dialog of ['Find anything', 'Keys and gestures']) {
      await gm.menu(dialog);
      await expect(gm.dialog).toContainText('Camp until dawn');
      counts.push(await gm.dialog.getByText(action).count());
      await gm.press('Escape');
      await expect(gm.dialog).toHaveCount(0);
    }
    return counts;
  }
  expect(await mentionsOf('Forage')).toEqual([0, 0]);
  await gm.settings();
  await gm.fill({ 'Count food, water and firewood': true, 'Roll encounters on your own tables': true });
  await gm.tableDice('Encounters', 'Surprise');
  await gm.button('Encounters', gm.dialog.getByRole('navigation')).click();
  await gm.fill({ 'Check as the party travels': true });
  await gm.click('New table');
  await gm.fill({ 'Name of the table': 'Plains', Entries: '1-6 [Herds]', 'Check 1: Chance': 6 });
  await expect(gm.dialog).toContainText('there is no such table');
  await gm.click('New table');
  await gm.fill({ 'Name of the table': 'Herds', Entries: '2d6 elk', 'Halfway through each night': false });
  await gm.confirm('Save');
  await gm.click('Play');

  await gm.map.drag('0705 0704 0703');
  await gm.roll(['check for an encounter', 2], ['Plains', 4], ['2d6 elk', 9]);
  await gm.roll(['Surprise for the party', 3], ['Surprise for the creatures', 3], ['distance', 10]);
  await expect(gm.prompt).toContainText(/An encounter at \d+ yards9 elk/);
  await gm.click('Rolls');
  await gm.fill({ '2d6 in “2d6 elk”': 12 }, gm.prompt);
  await gm.press('Enter');
  await expect(gm.journal).toContainText('12 elk');
  await expect(gm.journal).not.toContainText('9 elk');
  await expect(gm.journal).toContainText('The GM changes a roll from 9 to 12');
  await gm.click('Done', 'Stop here', 'Camp');
  await expect(gm.prompt).toContainText('There is no wood for a fire');
  await gm.press('Enter');
  await expect(gm.member('Scout')).toContainText('starving');
  await gm.button(/0 food/, gm.roster).click();
  await gm.fill({ food: 5 }, gm.prompt);
  await gm.click('Set');
  await expect(gm.member('Scout')).not.toContainText('starving');
  expect(await mentionsOf('Forage')).toEqual([1, 1]);
  await gm.click('Forage');
  await gm.press('Enter');
  await expect(gm.journal).toContainText('forages for 4 h');
});
