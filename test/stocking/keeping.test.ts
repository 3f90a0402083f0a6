import { describe, expect, it } from 'vitest';
import { refusalOf } from '../../src/core/base/refusal';
import { execute, perform } from '../../src/core/campaign/commands/execute';
import { FIRST_PARTY, createCampaign } from '../../src/core/campaign/create';
import { clipOf } from '../../src/core/campaign/editing/clip';
import { hexesBetween } from '../../src/core/hex/grid';
import { USUAL_STOCKING } from '../../src/core/stocking/options';
import { reroll, stock } from '../../src/core/stocking/stock';
import { placeAt } from '../../src/core/world/land';
import { keptBecause } from '../../src/core/world/stocked';
import { PLAN, sheet } from '../support/campaign';
import { bare, deadLinksIn, entriesOf, pagesOf, placesOf, region, textsOf } from './regions';

const stocking = (campaign, options = {}) => stock(campaign, { ...USUAL_STOCKING, seed: 5, ...options }).command;
const first = (campaign, table) => placesOf(campaign).find(({ stocked }) => stocked.table === table);
const withSite = (campaign, site) => placesOf(campaign).filter(({ sites }) => sites.includes(site));

/** A lair that a rumour tells of. */
function rumoured(campaign) {
  const lairs = withSite(campaign, 'lair');
  const rumour = pagesOf(campaign, 'rumour').find((page) =>
    lairs.some(({ stocked }) => stocked.id === page.stocked.of),
  );
  return { rumour, hex: rumour.marks.hex };
}

describe('stocking', () => {
  it('leaves what the GM wrote, and their own encounter checks', () => {
    const campaign = bare(1);
    const [{ hex }] = withSite(campaign, 'village');
    perform(campaign, { type: 'key', hex, notes: 'Mine.' });
    const rules = campaign.the('rules');
    const own = {
      checks: [{ terrain: null, climate: null, region: null, chance: 2, table: 'Wilds' }],
      tables: [{ name: 'Wilds', dice: '', entries: 'A bear' }],
    };
    perform(campaign, { type: 'settings', rules: { ...rules, encounters: { ...rules.encounters, ...own } } });
    const before = placeAt(campaign, hex);
    perform(campaign, stocking(campaign));
    expect(placeAt(campaign, hex)).toEqual(before);
    expect(campaign.the('rules').encounters).toMatchObject(own);
  });

  it('keeps to a selection, and adds nothing the second time', () => {
    const campaign = bare(1);
    const hexes = hexesBetween({ col: 5, row: 5 }, { col: 16, row: 14 });
    perform(campaign, stocking(campaign, { hexes }));
    const stocked = placesOf(campaign).filter((place) => place.stocked);
    expect(stocked.length).toBeGreaterThan(10);
    expect(hexes).toEqual(expect.arrayContaining(stocked.map(({ hex }) => hex)));
    expect(execute(campaign, stocking(campaign, { hexes, seed: 6 }))).toBeNull();
    perform(campaign, stocking(campaign));
    expect(pagesOf(campaign, 'introduction')).toHaveLength(1);
    expect(deadLinksIn(campaign)).toEqual([]);
  });

  it('gives a blank map a village, with leads', () => {
    const campaign = createCampaign({ ...PLAN, columns: 16, rows: 12 }, 1);
    perform(campaign, stocking(campaign, { village: true }));
    expect(withSite(campaign, 'village')).toMatchObject([{ hex: campaign.get('party', FIRST_PARTY).at }]);
    expect(pagesOf(campaign, 'rumour').filter(({ stocked }) => stocked.facts.kind === 'lead')).toHaveLength(3);
    expect(deadLinksIn(campaign)).toEqual([]);
  });

  it('with no density keys only the sites and their signs', () => {
    const { places } = stocking(bare(1), { density: 0 });
    expect(places.filter(({ place }) => place.stocked.table === 'landmark')).toEqual([]);
    expect(places.length).toBeGreaterThan(30);
  });

  it('tells nothing of a secret site or a secret name', () => {
    const campaign = bare(1);
    const [[town], [shrine]] = ['town', 'shrine'].map((site) => withSite(campaign, site));
    perform(campaign, { type: 'secret', hexes: [town.hex], secret: 'name', on: true });
    perform(campaign, { type: 'conceal-site', hex: shrine.hex, site: 'shrine', as: 'secret' });
    perform(campaign, stocking(campaign));
    const aloud = entriesOf(campaign).map(({ title = '', playerNotes }) => title + playerNotes);
    expect(aloud.filter((text) => text.includes(town.name) || text.includes(shrine.name))).toEqual([]);
    expect(placeAt(campaign, shrine.hex).notes).toMatch(/^Once it is revealed/);
    expect(pagesOf(campaign).map(({ marks }) => marks?.hex)).not.toContainEqual(shrine.hex);
  });

  it('is refused if the GM has written there since it was rolled', () => {
    const campaign = bare(1);
    const command = stocking(campaign);
    perform(campaign, { type: 'key', hex: command.places[0].hex, notes: 'Mine.' });
    expect(() => execute(campaign, command)).toThrow('has changed since');
  });

  it('again spares what is locked or edited', () => {
    const campaign = region(1);
    const [locked, edited, other] = withSite(campaign, 'shrine').map(({ hex }) => hex);
    perform(campaign, { type: 'lock-entry', entry: { hex: locked }, locked: true });
    perform(campaign, { type: 'key', hex: edited, playerNotes: 'Mine.' });
    const before = [locked, edited, other].map((hex) => placeAt(campaign, hex).notes);
    perform(campaign, stocking(campaign, { again: true }));
    expect([locked, edited, other].map((hex, at) => placeAt(campaign, hex).notes === before[at])).toEqual([
      true,
      true,
      false,
    ]);
    expect(deadLinksIn(campaign)).toEqual([]);
  });
});

describe('a reroll', () => {
  it('of a lair changes its rumour, its sign and its encounters with it', () => {
    const campaign = region(1);
    const { rumour, hex } = rumoured(campaign);
    const old = placeAt(campaign, hex).stocked.facts;
    const everything = () =>
      [...textsOf(campaign), ...campaign.the('rules').encounters.tables.map(({ entries }) => entries)].join('\n');
    for (const field of ['title', 'rumour', 'sign', 'meet']) expect(everything()).toContain(old[field]);
    perform(campaign, reroll(campaign, { hex }, 1));
    const now = placeAt(campaign, hex).stocked.facts;
    for (const field of ['title', 'rumour', 'sign', 'meet']) {
      expect(everything()).not.toContain(old[field]);
      expect(everything()).toContain(now[field]);
    }
    expect(campaign.get('page', rumour.id).playerNotes).toContain(now.rumour);
  });

  it('of each entry in turn changes it, and leaves every link whole and every entry free to reroll', () => {
    const campaign = region(2);
    const person = pagesOf(campaign, 'person')[0];
    perform(campaign, { type: 'add-page', kind: 'note', title: 'Mine', notes: `Ask [[${person.title}]].` });
    const kinds = Map.groupBy(entriesOf(campaign), ({ stocked }) => stocked?.table);
    kinds.delete(undefined);
    [...kinds.values()]
      .flatMap((entries) => entries.slice(0, 3))
      .forEach(({ hex, id }, seed) => {
        expect(perform(campaign, reroll(campaign, hex ? { hex } : { page: id }, seed))).not.toBeNull();
        expect(deadLinksIn(campaign)).toEqual([]);
      });
    expect(entriesOf(campaign).filter(keptBecause)).toMatchObject([{ title: 'Mine' }]);
    for (const { stocked, playerNotes } of pagesOf(campaign, 'rumour').filter((page) => page.stocked.of))
      expect(playerNotes).toContain(
        placesOf(campaign).find((place) => place.stocked.id === stocked.of).stocked.facts.rumour,
      );
  }, 60_000);

  it('is refused for what is locked or edited, or would make such an entry false', () => {
    const campaign = region(1);
    const { rumour, hex } = rumoured(campaign);
    const why = (target) => refusalOf(() => reroll(campaign, target, 1))?.message;
    perform(campaign, { type: 'lock-entry', entry: { page: rumour.id }, locked: true });
    expect(why({ page: rumour.id })).toBe(`“${rumour.title}” is locked, so it stays as it is.`);
    expect(why({ hex })).toContain('would no longer be true');
    const shrine = first(campaign, 'shrine');
    perform(campaign, { type: 'key', hex: shrine.hex, notes: `${shrine.notes} Mine.` });
    expect(why({ hex: shrine.hex })).toContain('has been edited');
  });

  it('comes with the next stocking to a place whose texts were cleared', () => {
    const campaign = region(1);
    const { rumour, hex } = rumoured(campaign);
    perform(campaign, { type: 'key', hex, notes: '', playerNotes: '' });
    perform(campaign, stocking(campaign));
    expect(campaign.get('page', rumour.id).playerNotes).toContain(placeAt(campaign, hex).stocked.facts.rumour);
  });

  it('is not on offer for a copy, but follows a place that is moved', () => {
    const campaign = region(1);
    const { rumour, hex } = rumoured(campaign);
    const [copy, moved] = [20, 21].map((col) => ({ col, row: 0 }));
    perform(campaign, { type: 'paste', clip: clipOf(campaign, [hex]), from: hex, to: copy });
    expect(keptBecause(placeAt(campaign, copy))).toBe('written');
    perform(campaign, { type: 'move', hexes: [hex], from: hex, to: moved });
    perform(campaign, reroll(campaign, { hex: moved }, 1));
    expect(campaign.get('page', rumour.id)).toMatchObject({ marks: { hex: moved } });
    expect(campaign.get('page', rumour.id).playerNotes).toContain(placeAt(campaign, moved).stocked.facts.rumour);
  });

  it('is refused once the GM has changed only where a link leads, even after its target is renamed', () => {
    const campaign = region(1);
    const [town, other] = placesOf(campaign).filter(({ stocked }) => stocked.table === 'settlement');
    perform(campaign, { type: 'key', hex: town.hex, notes: town.notes.replace(/\[\[.*?\]\]/, `[[${other.name}]]`) });
    perform(campaign, { type: 'key', hex: other.hex, name: 'Elsewhere' });
    expect(entriesOf(campaign).filter(keptBecause)).toMatchObject([{ hex: town.hex }]);
    expect(refusalOf(() => reroll(campaign, { hex: town.hex }, 1)).message).toContain('has been edited');
    const { notes } = placeAt(campaign, town.hex);
    perform(campaign, stocking(campaign, { again: true }));
    expect(placeAt(campaign, town.hex).notes.split('[[').length).toBe(notes.split('[[').length);
    expect(placeAt(campaign, town.hex).notes).toContain(notes.slice(0, notes.indexOf('[[Elsewhere]]') + 13));
  });

  it('spares a place whose text the players have heard', () => {
    const campaign = region(1);
    const hex = campaign.get('party', FIRST_PARTY).at;
    perform(campaign, { type: 'add-member', party: FIRST_PARTY, sheet: sheet(), guide: true });
    perform(campaign, { type: 'begin', party: FIRST_PARTY });
    const { playerNotes } = placeAt(campaign, hex);
    expect(refusalOf(() => reroll(campaign, { hex }, 1)).message).toContain('is known to the players');
    perform(campaign, stocking(campaign, { again: true }));
    expect(placeAt(campaign, hex).playerNotes).toBe(playerNotes);
  });

  it('is still on offer after a place that the entry links to is renamed', () => {
    const campaign = region(1);
    perform(campaign, { type: 'key', hex: first(campaign, 'settlement').hex, name: 'Elsewhere' });
    expect(entriesOf(campaign).filter(keptBecause)).toEqual([]);
  });
});
