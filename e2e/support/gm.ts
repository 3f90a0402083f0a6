// What a GM does in their window, by its labels, keys and the mouse.
import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { MapView } from './map';

export class Gm {
  constructor(page, app) {
    this.page = page;
    this.app = app;
    this.map = new MapView(page);
    this.prompt = page.getByRole('form', { name: 'Prompt' });
    this.journal = page.getByRole('region', { name: 'Journal' });
    this.roster = page.getByRole('region', { name: 'Party' });
    this.scene = page.getByRole('region', { name: 'Scene' });
    this.palette = page.getByRole('region', { name: 'Tool options' });
    this.hex = page.getByRole('region', { name: 'Hex' });
    this.book = page.getByRole('region', { name: 'The key' });
    this.clock = page.getByRole('timer');
    this.dialog = page.locator('dialog');
  }

  button(name, within = this.page) {
    return within.getByRole('button', { name, exact: typeof name === 'string' });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** An Enter that comes hard on the last is ignored, so this one waits as a GM who reads the prompt does. */
  async press(key) {
    if (key === 'Enter') await this.page.waitForFunction(() => !document.documentElement.matches('[data-settling]'));
    await this.page.keyboard.press(key);
  }

  /** Fills a form's fields by their labels: text, numbers, choices and ticks. */
  async fill(fields, within = this.dialog) {
    for (const [label, value] of Object.entries(fields)) {
      const field = within.getByLabel(label, { exact: true });
      if (typeof value === 'boolean') await field.setChecked(value);
      else if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption({ label: value });
      else await field.fill(String(value));
    }
  }

  async confirm(label) {
    await this.button(label, this.dialog).click();
    await expect(this.dialog).toHaveCount(0);
  }

  async menu(item) {
    await this.page.locator('.campaign-name').click();
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  async newCampaign(fields) {
    await this.click(/^New campaign/);
    await this.fill({ Name: 'Test', Columns: 12, Rows: 8, ...fields });
    await this.confirm('Create');
    await this.map.camera();
  }

  async openSample() {
    await this.click(/^Play the sample/);
    await this.map.camera();
  }

  async addMember(fields) {
    await this.button('Add a character', this.roster).click();
    await this.fill(fields);
    await this.confirm('Add');
  }

  async setWeather(fields) {
    await this.page.locator('button.weather').click();
    const popover = this.page.getByRole('dialog', { name: 'Weather' });
    await this.fill(fields, popover);
    await this.click('Set until dawn');
    await expect(popover).toHaveCount(0);
  }

  /** The GM's full log, unless `choices` of the dialog's buttons say otherwise. `fields` are its fields. */
  async exportJournal(name, choices = [], fields = {}) {
    const path = await this.app.willPick(name);
    await this.click('Export');
    for (const choice of ['Full log', 'The GM’s', ...choices]) await this.button(choice, this.dialog).click();
    await this.fill(fields);
    await this.confirm('Export…');
    await expect(this.page.getByRole('status')).toContainText(name);
    return readFileSync(path, 'utf8');
  }

  async settings(page) {
    await this.menu('Settings and rules');
    if (page) await this.button(page, this.dialog.getByRole('navigation')).click();
  }

  /** Switches these rolls to or from the table's dice, in the open rules editor. */
  async tableDice(...rolls) {
    for (const roll of rolls) await this.button(roll, this.dialog.getByRole('group', { name: 'Table dice' })).click();
  }

  async partyMenu(item) {
    await this.click('Split, merge or add a party');
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** Answers the table's rolls in turn. Each is a part of its question, and its result. */
  async roll(...rolls) {
    for (const [purpose, result] of rolls) {
      await expect(this.prompt).toContainText(purpose);
      const input = this.prompt.getByRole('spinbutton');
      await expect(input).toHaveValue('');
      await input.fill(String(result));
      await input.press('Enter');
    }
  }

  /** The players' window reads like the GM's, so it has the same helpers. */
  async openPlayers() {
    const opened = this.app.electron.waitForEvent('window');
    await this.click('Players');
    const players = new Gm(await opened, this.app);
    await players.map.camera();
    return players;
  }

  /** Selects a hex, and gives the inspector that then shows it. */
  async inspect(label) {
    await this.click('Select');
    await this.map.click(label);
    return this.hex;
  }

  /** Answers the file chooser that a button opens with a picture of these rectangles, each `[colour, x, y, width, height]`. */
  async choosePicture(button, width, height, rectangles) {
    const shapes = rectangles.map(
      ([fill, x, y, width, height]) => `<rect fill="${fill}" x="${x}" y="${y}" width="${width}" height="${height}"/>`,
    );
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes.join('')}</svg>`;
    const choosing = this.page.waitForEvent('filechooser');
    await this.click(button);
    await (await choosing).setFiles({ name: 'picture.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(svg) });
  }

  async note(text) {
    await this.page.getByLabel('New note').fill(text);
    await this.press('Enter');
    await expect(this.journal.getByLabel('Note', { exact: true }).last()).toHaveText(text);
  }

  token(text) {
    return this.map.surface.getByRole('img', { name: text });
  }

  member(name) {
    return this.roster.getByRole('listitem').filter({ hasText: name });
  }
}
