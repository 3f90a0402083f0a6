import { expect, test } from './support/app';

test('a pasted table becomes a hex flower, which is edited and then walked by the table’s dice', async ({ app }) => {
  const gm = await app.start();
  await gm.newCampaign();
  await gm.settings();
  await gm.tableDice('Weather');
  await gm.click('Weather tables', 'Paste a table');
  await gm.fill({
    'Pasted table':
      '2d6\n2 Thunderstorm (poor)\n3-5 Drizzle\n6-7 Overcast\n8-9 Clear and warm\n10-11 Hot\n12 Scorching',
  });
  await gm.click('Keep the table');
  await expect(gm.dialog.getByRole('group', { name: 'Days of this season' })).toContainText('Hot 14%');

  await gm.click('Turn into a hex flower');
  const flower = gm.dialog.getByRole('listbox', { name: 'Hex flower' });
  await flower.getByRole('option', { name: /^Cell 15:/ }).click();
  await gm.press('ArrowDown');
  await gm.fill({ 'Your words': 'Sea fret', Condition: 'Fog' });
  await expect(flower.getByRole('option', { selected: true })).toHaveAccessibleName(/^Cell 10: Sea fret, start, \d+%/);
  await flower.locator('[data-edge="7 NE"]').click();
  await expect(gm.button('Block south-west')).toHaveAttribute('aria-pressed', 'true');
  await flower.getByRole('option', { name: /^Cell 5:/ }).click();
  await gm.fill({ 'Your words': 'Dog days', 'By day': 'Hot', 'Poor weather': true });
  await gm.confirm('Save');

  await gm.click('Play', 'The first dawn is not rolled yet', 'Roll');
  await gm.roll(['The weather of day 1', 7]);
  await expect(gm.journal).toContainText('Dawn brings “Dog days”');
  await expect(gm.journal).toContainText('2d6 shows 7: south from Sea fret');
  await expect(gm.page.locator('button.weather')).toContainText(/Day: Hot.*Poor weather/);
  await gm.page.locator('button.weather').click();
  await expect(gm.page.getByRole('option', { name: /^Cell 5: Dog days, poor, today/ })).toBeVisible();
});
