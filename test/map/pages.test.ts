import { describe, expect, it } from 'vitest';
import { textFieldOf } from '../../src/core/campaign/commands/text-fields';
import { bringBack } from '../../src/core/campaign/history/bring-back';
import { takeBack } from '../../src/core/campaign/history/take-back';
import { mapEditionOf } from '../../src/core/players/map-edition';
import { playerMap } from '../../src/core/players/player-map';
import { playerView } from '../../src/core/players/player-view';
import { atlasOf } from '../../src/core/recap/atlas';
import { reversed } from '../../src/core/store/changes';
import { bookRows } from '../../src/core/world/key/book';
import { findInCampaign } from '../../src/core/world/key/find';
import { LinkIndex, targetsIn } from '../../src/core/world/key/links';
import { placeAt, sitesAt, terrainAt } from '../../src/core/world/land';
import { notebookOf } from '../../src/core/world/pages';
import { writeAtlas } from '../../src/formats/atlas/write';
import { JOURNAL_WRITERS } from '../../src/formats/journal/formats';
import { writeKeyNotes } from '../../src/formats/key-notes/write';
import { spansOf } from '../../src/renderer/gm/key/highlights';
import { editionFor, hex, newGame, recapFor, sourceOf } from '../support/campaign';
import { addPage, withNotebook } from '../support/notebook';

const MILL = hex(2, 2);

/** Where every link leads, as a page's id or a hex. */
function destinations({ campaign }) {
  const index = LinkIndex.of(campaign);
  const texts = [placeAt(campaign, MILL), ...campaign.keys('page').map((id) => campaign.get('page', id))];
  return texts.flatMap(targetsIn).map((each) => index.findPage(campaign.grid, each) ?? index.find(campaign.grid, each));
}

describe('links', () => {
  it('run both ways between pages and hexes', () => {
    const { game, ida, owls, rumour } = withNotebook();
    const index = LinkIndex.of(game.campaign);
    expect(destinations(game)).toEqual([ida, MILL, owls, ida, MILL]);
    expect(index.backlinksTo(game.campaign, MILL).pages.map(({ id }) => id)).toEqual([ida, rumour]);
    expect(index.backlinksToPage(game.campaign, ida)).toMatchObject({
      places: [{ hex: MILL }],
      pages: [{ id: rumour }],
    });
  });

  it.each([
    ['a page is renamed', ({ ida }) => ({ type: 'edit-page', page: ida, title: 'Ida Roke' })],
    ['a page loses its title', ({ ida }) => ({ type: 'edit-page', page: ida, title: '' })],
    ['a page takes a place’s name', ({ ida }) => ({ type: 'edit-page', page: ida, title: 'mill' })],
    ['a page takes a hex’s number', ({ ida }) => ({ type: 'edit-page', page: ida, title: '0505' })],
    ['a page takes a newer one’s title', ({ ida }) => ({ type: 'edit-page', page: ida, title: 'The Owls' })],
    ['a page takes an older one’s title', ({ owls }) => ({ type: 'edit-page', page: owls, title: 'Ida' })],
    ['a namesake is added', () => ({ type: 'add-page', kind: 'note', title: 'Ida' })],
    ['a place is renamed', () => ({ type: 'key', hex: MILL, name: 'Old Mill' })],
    ['a place takes a page’s title', () => ({ type: 'key', hex: hex(0, 0), name: 'Ida' })],
    ['a linked place takes a page’s title', () => ({ type: 'key', hex: MILL, name: 'Ida' })],
    [
      'the map is renumbered',
      () => ({
        type: 'regrid',
        grow: { left: 0, top: 0, right: 0, bottom: 0 },
        firstNumber: hex(3, 3),
        labels: 'column-row',
        hexMiles: 6,
      }),
    ],
  ])('lead where they did when %s, and players read the same words', (_, command) => {
    const notebook = withNotebook();
    const { game, rumour } = notebook;
    game.order('reveal-page', { page: rumour, on: true });
    const before = destinations(game);
    expect(game.run(command(notebook))).not.toBeNull();
    expect(destinations(game)).toEqual(before);
    expect(notebookOf(playerMap(game.campaign, '1'))[0].page.playerNotes).toBe('Ida hides gold under a wheel.');
  });

  it('follow a moved hex, as a rumour’s place does, but the mark that players have stays', () => {
    const { game, rumour } = withNotebook();
    game.order('reveal-page', { page: rumour, on: true, mark: true });
    game.run({ type: 'move', hexes: [MILL], from: MILL, to: hex(6, 6) });
    expect(game.campaign.get('page', rumour)).toMatchObject({
      playerNotes: '[[Ida]] hides gold under [[0707|a wheel]].',
      marks: { hex: hex(6, 6) },
      marked: { hex: MILL },
    });
  });

  it('wait for a title to be finished', () => {
    const { game, ida, rumour } = withNotebook();
    const waits = (page) => textFieldOf({ type: 'edit-page', page, title: 'I' }).mustBeFinished(game.campaign);
    expect([waits(ida), waits(rumour)]).toEqual([true, false]);
  });
});

describe('telling a page', () => {
  const toldOf = (game) => ({
    window: playerView(game.campaign, '1'),
    atlas: writeAtlas(atlasOf(sourceOf(game))).contents,
    journal: JOURNAL_WRITERS.json(editionFor(game, { audience: 'players' })),
    notes: writeKeyNotes(mapEditionOf(game.campaign, { audience: 'players' })),
  });

  it('marks the map and tells nothing else of the hex, so a false rumour looks like a true one', () => {
    const [real, invented] = [true, false].map((isTrue) => {
      const { game, rumour } = withNotebook();
      game.run({ type: 'site', hex: MILL, site: 'ruin', on: isTrue });
      game.run({ type: 'secret', hexes: [MILL], secret: 'hex', on: isTrue });
      if (!isTrue) game.run({ type: 'erase', what: ['key'], hexes: [MILL] });
      const playerNotes = isTrue ? 'Gold lies in [[Mill|a mill]].' : 'Gold lies in a mill.';
      game.run({ type: 'edit-page', page: rumour, notes: String(isTrue), playerNotes });
      game.order('reveal-page', { page: rumour, on: true, mark: true });
      return game;
    });
    expect(toldOf(real)).toEqual(toldOf(invented));
    const map = playerMap(real.campaign, '1');
    expect([terrainAt(map, MILL).name, placeAt(map, MILL).name, ...sitesAt(map, MILL).map(({ name }) => name)]).toEqual(
      ['Unknown', '', 'Rumoured place'],
    );
    expect(toldOf(real).atlas).toMatch(/Rumoured place[^]*See <a href="#page_1">Gold[^]*Gold lies in a mill/);
  });

  it('leaves as links only the names that players know', () => {
    const { game, ida, rumour } = withNotebook();
    const texts = () => notebookOf(playerMap(game.campaign, '1')).map(({ page }) => page.playerNotes);
    for (const page of [ida, rumour]) game.order('reveal-page', { page, on: true });
    expect(texts()).toEqual(['A miller at Mill.', '[[Ida]] hides gold under a wheel.']);
    game.order('reveal-place', { hex: MILL, site: null, on: true });
    expect(texts()).toEqual(['A miller at [[Mill]].', '[[Ida]] hides gold under a wheel.']);
  });

  it('is in both journals and the recap, and leaves the players’ when it is hidden again, even for an old session', () => {
    const { game, rumour } = withNotebook();
    game.order('start-session', { title: '' });
    game.order('reveal-page', { page: rumour, on: true, mark: true });
    game.order('end-session', { title: '' });
    const journal = (audience) => JOURNAL_WRITERS.json(editionFor(game, { audience, session: 1 }));
    const quotes = () =>
      recapFor(game, {}).chapters.flatMap(({ passages }) => passages.flatMap(({ quotes }) => quotes));
    for (const audience of ['gm', 'players'])
      expect(journal(audience)).toContain('hears the rumour “Gold”, and marks 0303');
    expect(quotes()).toEqual([{ kind: 'note', title: 'Gold (rumour)', text: 'Ida hides gold under a wheel.' }]);
    game.order('reveal-page', { page: rumour, on: false });
    expect(JSON.stringify([journal('players'), quotes(), toldOf(game).atlas])).not.toMatch(/Gold|Rumoured/);
    game.run({ type: 'remove-page', page: rumour });
    expect(journal('gm')).not.toContain('page-revealed');
  });

  it('is taken back as one step of play, without the writing done since', () => {
    const { game, rumour } = withNotebook();
    const told = game.order('reveal-page', { page: rumour, on: true, mark: true });
    const before = game.campaign.get('page', rumour);
    const written = game.run({ type: 'edit-page', page: rumour, notes: 'False, but they believe it.' });
    expect([told.kind, written.kind]).toEqual(['play', 'edit']);
    game.campaign.apply(takeBack(game.campaign, 'undo', [told, written]).changes);
    expect(game.campaign.get('page', rumour)).toEqual({
      ...before,
      revealed: false,
      marked: undefined,
      notes: 'False, but they believe it.',
    });
  });
});

it('brings back undone pages beside those written since', () => {
  const { game, owls } = withNotebook();
  const undone = [
    game.run({ type: 'edit-page', page: owls, notes: 'Thieves.' }),
    game.run({ type: 'add-page', kind: 'handout', title: 'A letter' }),
  ];
  for (const step of undone.toReversed()) game.campaign.apply(reversed(step.changes));
  game.run({ type: 'edit-page', page: owls, notes: 'Spies.' });
  addPage(game, { title: 'Later' });
  for (const { changes } of bringBack(game.campaign, { steps: undone, undone, instead: [] }, false))
    game.campaign.apply(changes);
  expect(notebookOf(game.campaign).map(({ page }) => page.title)).toEqual([
    'Ida',
    'The Owls',
    'Gold',
    'A letter',
    'Later',
  ]);
  expect(game.campaign.get('page', owls).notes).toBe('Spies.\n\n---\n\nThieves.');
});

it('finds pages by title, and then by text', () => {
  const { game, ida, rumour } = withNotebook();
  const finds = [...findInCampaign(game.campaign, 'ida')];
  expect(finds.map(({ page, hex }) => page ?? hex)).toEqual([ida, MILL, rumour]);
});

describe('the book', () => {
  function keysOf({ campaign }, query) {
    const work = bookRows(campaign, { search: '', by: 'hex', down: false, ...query });
    for (let step = work.next(); ; step = work.next()) if (step.done) return step.value.map(({ key }) => key);
  }

  it('has its introduction first, and searches words, facts and kinds', () => {
    const { game, ida, owls, rumour } = withNotebook();
    const intro = addPage(game, { kind: 'introduction', title: 'Vale' });
    expect(keysOf(game).join()).toBe(
      `introduction,page ${intro},place,2,2,person,page ${ida},faction,page ${owls},rumour,page ${rumour}`,
    );
    expect(keysOf(game, { search: 'PLAINS kept 0303' })).toEqual(['place', '2,2']);
    expect(keysOf(game, { search: 'rumour ida' })).toEqual(['rumour', `page ${rumour}`]);
  });

  it('sorts places either way, with the blanks last', () => {
    const game = newGame();
    for (const [row, name] of ['', 'Tarn', 'Ford'].entries())
      game.run({ type: 'key', hex: hex(0, row), name, notes: 'x' });
    expect(keysOf(game, { by: 'name' })).toEqual(['place', '0,2', '0,1', '0,0']);
    expect(keysOf(game, { by: 'name', down: true })).toEqual(['place', '0,1', '0,2', '0,0']);
    expect(keysOf(game, { down: true })).toEqual(['place', '0,2', '0,1', '0,0']);
  });

  it('marks words whatever their accents', () => {
    expect(spansOf('🦉 Île d’Yeu, ile', ['ile', "d'y"])).toEqual([
      [3, 6],
      [14, 17],
      [7, 10],
    ]);
  });
});
