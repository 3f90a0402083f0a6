import { readdirSync } from 'node:fs';
import { OWN_SITE, OWN_TERRAIN, label, sheet } from '../test/support/campaign';
import { expect, test } from './support/app';

const TEXT = `../=1+1<img src=x onerror="ran=1"><b id=ran>'); DROP TABLE records; --`;
const HERE = { col: 6, row: 4 };

const COMMANDS = [
  { type: 'terrain', id: 'plains', terrain: { ...OWN_TERRAIN, name: TEXT } },
  { type: 'site-kind', id: 'ruin', site: { ...OWN_SITE, name: TEXT } },
  { type: 'site', hex: HERE, site: 'ruin', on: true },
  { type: 'key', hex: HERE, name: TEXT, notes: `${TEXT} [a](javascript:ran=1) ![b](x)`, playerNotes: TEXT },
  { type: 'label', label: label({ text: TEXT }) },
  { type: 'region', name: TEXT, colour: '#aa3322', secret: false },
  { type: 'paint-region', region: 1, hexes: [HERE] },
  { type: 'rename-party', party: '1', name: TEXT },
  { type: 'add-member', party: '1', sheet: sheet({ name: TEXT, className: TEXT }), guide: true },
  { type: 'start-session', party: '1', title: TEXT },
  { type: 'begin', party: '1' },
  { type: 'add-note', party: '1', text: TEXT, shared: true },
];

test('markup, SQL, formulas and paths in every name and note stay text in both windows', async ({ app }) => {
  let gm = await app.start();
  await gm.newCampaign({ Name: TEXT });
  for (const command of COMMANDS) {
    const reply = await gm.page.evaluate(
      (command) => window.coldtrail.ask('command', { command, answers: { results: [], rollTheRest: true } }),
      command,
    );
    expect(reply).toEqual({ ok: true, value: null });
  }
  await app.quit();
  gm = await app.start();
  async function showsAsText(part) {
    await expect(part).toContainText(TEXT.slice(0, 36));
    await expect(part.page().locator('#ran, img[src=x], [href^=javascript]')).toHaveCount(0);
  }

  await gm.click('Play');
  for (const part of [gm.page.getByRole('heading', { level: 1 }), gm.roster, gm.hex, gm.journal])
    await showsAsText(part);
  await gm.press('ControlOrMeta+f');
  await gm.page.keyboard.type("'); DROP");
  await showsAsText(gm.journal);
  await gm.menu('The key');
  await showsAsText(gm.book);
  await gm.click('Close the key');
  await gm.menu('Find anything');
  await gm.page.keyboard.type('<img');
  await showsAsText(gm.dialog);
  await gm.click('Close');
  await showsAsText((await gm.openPlayers()).page.locator('body'));
  expect(readdirSync(app.folder)).toEqual(expect.arrayContaining([expect.stringMatching(/^=1.*\.coldtrail$/)]));
});
