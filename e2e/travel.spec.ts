import { expect, test } from './support/app';

test('the party rides to a river, takes a boat to an island and walks on', async ({ app }) => {
  const gm = await app.start();
  await gm.newCampaign({ 'First season': 'Summer' });
  await gm.click('Lake');
  await gm.map.drag('0801 0802 0803 0804 0805 0806 0807 0808');
  await gm.map.drag('0901 0902 0903 0904 0905 0906 0907 0908');
  await gm.map.drag('1002 1102 1202 1203 1204 1205 1206 1106 1006');
  await gm.click('Rivers');
  await expect(gm.palette).toContainText('costs 1 h and a wetting to cross');
  await gm.map.drag('0502 0503 0504 0604 0704 0804');
  await gm.click('Party');
  await gm.map.click('0304');
  await gm.addMember({ Name: 'Scout', 'Save against Paralysis': -5 });
  await gm.settings();
  await gm.fill({ 'Check for getting lost': false });
  await gm.confirm('Save');

  await gm.click('Play');
  await gm.setWeather({ Condition: 'Clear', 'By day': 'Mild', 'By night': 'Mild' });
  await gm.click('Way of travel: On foot');
  await gm.page.getByRole('menuitemradio', { name: /^Riding horse/ }).click();
  await expect(gm.prompt).toContainText('of riding left today, at 48 miles a day');
  await gm.map.click('1104');
  await expect(gm.page.getByRole('status')).toContainText('There is no way there by riding horse. It takes a canoe');

  await gm.click('Prep');
  await gm.inspect('0504');
  await gm.click('Put a boat or mounts here');
  await gm.fill({ 'Its kind': 'River boat', 'Its name': 'Otter' }, gm.hex);
  await gm.click('Play');
  await expect(gm.token('Otter at 0504')).toBeVisible();
  await gm.map.click('1104');
  await expect(gm.prompt).toContainText('At 0504 the party leaves the riding horses and boards the Otter.');
  await gm.button(/^Travel/, gm.prompt).click();
  await expect(gm.button('Way of travel: On foot')).toBeVisible();
  await gm.button(/^Camp/, gm.prompt).click();
  await gm.button(/^Go on/, gm.prompt).click();
  await expect(gm.token('is in 1104')).toBeVisible();

  await expect(gm.journal).toContainText(
    /rides .* to 0504.*boards the Otter.*sails .* to 0704.*lands, leaves the Otter and walks on.*walks .* to 10/s,
  );
  await expect(gm.token('Riding horse at 0504')).toBeVisible();
  await expect(gm.token(/^Otter at 100/)).toBeVisible();
  const players = await gm.openPlayers();
  await expect(players.token('Riding horse at 0504')).toBeVisible();
});
