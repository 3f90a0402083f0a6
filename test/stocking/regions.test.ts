import { describe, expect, it } from 'vitest';
import { RECORD_SCHEMAS } from '../../src/core/campaign/records';
import { FIRST_PARTY } from '../../src/core/campaign/create';
import { perform } from '../../src/core/campaign/commands/execute';
import { GAME_IDS } from '../../src/core/campaign/games';
import { gameOf } from '../../src/core/campaign/modules';
import { fastestWay } from '../../src/core/engine/fastest-way';
import { situationOf } from '../../src/core/engine/going';
import { generate } from '../../src/core/generator/generate';
import { campaignOnLand } from '../../src/core/generator/into-campaign';
import { USUAL_RECIPE } from '../../src/core/generator/land';
import { centreOf, distance, hexesWithin, sameHex } from '../../src/core/hex/geometry';
import { hexFromLabel, hexesBetween, labelOf, lastHexOf } from '../../src/core/hex/grid';
import { checkAt } from '../../src/core/rules/encounters/encounter';
import { fittedTo, withoutWhence } from '../../src/core/rules/encounters/range';
import { daysText, walkerOn } from '../../src/core/stocking/journey';
import { isLand } from '../../src/core/stocking/setting';
import { signsNextDoor } from '../../src/core/stocking/signs';
import { stockNew } from '../../src/core/stocking/stock';
import { entriesOf as rowsOf } from '../../src/core/tables/tables';
import { labelsOf } from '../../src/core/world/labels';
import { placeAt, terrainAt } from '../../src/core/world/land';
import { areaOf } from '../generator/lands';
import { sheet } from '../support/campaign';
import {
  deadLinksIn,
  entriesOf,
  maskedSentencesOf,
  pagesOf,
  placesOf,
  region,
  sentencesOf,
  shared,
  textsOf,
} from './regions';

const USUAL = [0, 1, 2, 51536].map((seed) => region(seed));
const OTHERS = [
  region(7, { cold: 0.1, wetness: 0.9 }),
  region(8, { cold: 0.25, wetness: 0.1 }),
  region(9, { cold: 1, water: 0.9 }),
  region(125, { cold: 1, water: 0, wetness: 1 }),
  region(10, { people: 0 }),
];

const landOf = (campaign) =>
  hexesBetween(campaign.grid.origin, lastHexOf(campaign.grid)).filter((hex) => isLand(campaign, hex));
const placeWithId = (campaign, id) => placesOf(campaign).find(({ stocked }) => stocked.id === id);

describe.each([...USUAL, ...OTHERS].map((campaign, at) => [at, campaign]))('stocked region %i', (_, campaign) => {
  it('has both texts for every site and page, and keys a fifth of its land', () => {
    for (const { playerNotes, notes } of entriesOf(campaign)) expect(playerNotes && notes).toBeTruthy();
    expect(placesOf(campaign).length).toBeGreaterThanOrEqual(landOf(campaign).length / 5);
    for (const key of campaign.keys('place')) RECORD_SCHEMAS.place.parse(campaign.get('place', key));
  });

  it('resolves every link, and has no note twice', () => {
    expect(deadLinksIn(campaign)).toEqual([]);
    expect(new Set(textsOf(campaign)).size).toBe(textsOf(campaign).length);
  });

  it('reads nothing aloud that names a hidden site', () => {
    const hidden = placesOf(campaign).filter(({ sites }) => ['lair', 'ruin', 'cave', 'mine'].includes(sites[0]));
    const aloud = entriesOf(campaign).map(({ title = '', playerNotes }) => `${title}\n${playerNotes}`);
    expect(hidden.length).toBeGreaterThan(3);
    for (const { name, hex } of hidden)
      expect(aloud.filter((text) => text.includes(name) || text.includes(labelOf(campaign.grid, hex)))).toEqual([]);
  });

  it('can be reached throughout, on foot or by a boat that is moored there', () => {
    const party = campaign.get('party', FIRST_PARTY);
    perform(campaign, { type: 'add-member', party: FIRST_PARTY, sheet: sheet(), guide: false });
    const at = situationOf(campaign, gameOf(campaign), campaign.get('party', FIRST_PARTY));
    const cutOff = placesOf(campaign).filter(({ hex }) => typeof fastestWay(at, party.at, hex) === 'string');
    expect(cutOff.map(({ hex }) => hex)).toEqual([]);
  });

  it('has an encounter table for all its land', () => {
    expect(campaign.the('rules').encounters.on).toBe(true);
    for (const hex of landOf(campaign)) expect(checkAt(campaign, hex).table).toBe(terrainAt(campaign, hex).name);
  });
});

describe.each(USUAL.map((campaign, at) => [at, campaign]))('usual region %i', (_, campaign) => {
  const { grid } = campaign;

  it('points each rumour at a real hex, by its true direction and days', () => {
    const rumours = pagesOf(campaign, 'rumour');
    for (const { playerNotes, notes, marks, stocked } of rumours) {
      const [teller, subject] = [stocked.facts.teller, stocked.facts.subject].map((id) => placeWithId(campaign, id));
      expect(marks.hex).toEqual(subject.hex);
      expect(notes).toContain(labelOf(grid, subject.hex));
      expect(notes).toMatch(stocked.facts.kind === 'false' ? /^\*\*False/ : /^\*\*True/);
      const days = walkerOn(campaign)(teller.hex, subject.hex)?.days ?? Infinity;
      expect(playerNotes).toContain(days < Infinity ? `${daysText(days)} to the` : 'no way on foot');
      const [from, to] = [teller, subject].map(({ hex }) => centreOf(grid, hex));
      const point = /to the ((?:north|south|east|west)[a-z-]*)/.exec(playerNotes.split('”').at(-1))[1];
      const signs = { north: from.y - to.y, south: to.y - from.y, east: to.x - from.x, west: from.x - to.x };
      for (const part of point.split('-')) expect(signs[part]).toBeGreaterThan(0);
    }
    expect(rumours.filter(({ notes }) => notes.startsWith('**False')).length).toBeGreaterThan(1);
  });

  it('gives the starting town three leads within two days', () => {
    const { at } = campaign.get('party', FIRST_PARTY);
    const town = placesOf(campaign).find(({ hex }) => sameHex(hex, at));
    const leads = pagesOf(campaign, 'rumour').filter(({ stocked }) => stocked.facts.kind === 'lead');
    expect(leads).toHaveLength(3);
    for (const { title, marks } of leads) {
      expect(walkerOn(campaign)(at, marks.hex).days).toBeLessThanOrEqual(2);
      for (const { notes } of [town, ...pagesOf(campaign, 'introduction')]) expect(notes).toContain(`[[${title}]]`);
    }
  });

  it('gives each settlement an inn, a secret and named people', () => {
    for (const { notes } of placesOf(campaign).filter(({ stocked }) => stocked.table === 'settlement')) {
      expect(notes).toMatch(/\*\*The secret.*\*\*The inn/s);
      expect(notes.match(/^- \[\[.* wants /gm)).toHaveLength(3);
    }
  });

  it('has three to five factions, each after a place that another holds', () => {
    const factions = pagesOf(campaign, 'faction');
    expect([3, 4, 5]).toContain(factions.length);
    for (const { title, notes } of factions) {
      const prize = placesOf(campaign).find((place) => place.notes.includes(`wanted by [[${title}]]`));
      const holder = /\*\*Held by\*\* (\[\[.*?\]\])/.exec(prize.notes)[1];
      expect(holder).not.toBe(`[[${title}]]`);
      for (const link of [holder, `[[${prize.name}]]`]) expect(notes).toContain(link);
    }
  });

  it('shows each lair next door, and in the tables of the land round it', () => {
    const { tables } = campaign.the('rules').encounters;
    const lairs = placesOf(campaign).filter(({ stocked }) => stocked.table === 'lair');
    for (const { hex, stocked } of lairs) {
      const sign = placesOf(campaign).find((place) => place.stocked.of === stocked.id);
      expect(distance(grid, hex, sign.hex)).toBe(1);
    }
    const met = lairs.filter(({ name }) => tables.some(({ entries }) => entries.includes(`From ${name}`)));
    expect(met.length).toBeGreaterThan(lairs.length / 2);
  });

  it('offers a lair’s sign in every other hex beside it', () => {
    for (const { hex, stocked } of placesOf(campaign).filter(({ stocked }) => stocked.table === 'lair')) {
      const offering = hexesWithin(grid, hex, 1).filter((near) =>
        signsNextDoor(campaign, near).some(({ site, sign }) => sameHex(site, hex) && sign === stocked.facts.sign),
      );
      expect(offering).toHaveLength(5);
    }
  });

  it('lets no lair’s occupants be met more than two hexes from home', () => {
    const lines = campaign
      .the('rules')
      .encounters.tables.flatMap(rowsOf)
      .filter(({ text }) => text.includes('(From '));
    const met = landOf(campaign).flatMap((hex, at) =>
      [lines[at % lines.length]].flatMap(({ text }) => {
        const home = /hex (\d+)\.\)$/.exec(fittedTo(campaign, hex)(text) ?? '');
        return home ? distance(grid, hex, hexFromLabel(grid, home[1])) : [];
      }),
    );
    expect(new Set(met)).toEqual(new Set([0, 1, 2]));
  });

  it('keeps where an encounter came from out of what players read', () => {
    const lines = campaign.the('rules').encounters.tables.flatMap(rowsOf);
    expect(lines.filter(({ text }) => /\(|hex \d/.test(withoutWhence(text)))).toEqual([]);
  });

  it('puts no lair under the middle of a label', () => {
    for (const { hex } of labelsOf(campaign)) expect(placeAt(campaign, hex).sites).not.toContain('lair');
  });

  it('tells no story twice', () => {
    const titles = placesOf(campaign).flatMap(({ stocked }) => stocked.facts.title ?? []);
    expect(new Set(titles).size).toBe(titles.length);
  });
});

it('shares fewer than a fifth of its sentences with any other seed’s region', () => {
  const worst = (sentences) => {
    const lists = USUAL.map(sentences);
    return Math.max(...lists.flatMap((ours) => lists.map((theirs) => (ours === theirs ? 0 : shared(ours, theirs)))));
  };
  expect(worst(sentencesOf)).toBeLessThan(0.2);
  expect(worst(maskedSentencesOf)).toBeLessThan(0.2);
});

it('gives a travelling party encounters from its tables, with their dice rolled', () => {
  const campaign = region(1);
  perform(campaign, { type: 'add-member', party: FIRST_PARTY, sheet: sheet(), guide: true });
  perform(campaign, { type: 'begin', party: FIRST_PARTY });
  const always = (kind, { purpose }) => (kind === 'encounter' && purpose.includes('check') ? 1 : undefined);
  perform(campaign, { type: 'travel', party: FIRST_PARTY, route: [0] }, always);
  const { at, encounter } = campaign.get('party', FIRST_PARTY);
  expect(encounter.why.text).toContain(terrainAt(campaign, at).name);
  expect(encounter.text).not.toMatch(/\dd\d|\[/);
});

it('keys a lead’s sign on the way to it from the town', () => {
  const campaign = USUAL[3];
  for (const { marks, stocked } of pagesOf(campaign, 'rumour').filter((page) => page.stocked.facts.kind === 'lead')) {
    const sign = placesOf(campaign).find((place) => place.stocked.of === stocked.of);
    const last = walkerOn(campaign)(campaign.get('party', FIRST_PARTY).at, marks.hex).path.at(-2);
    expect(placeAt(campaign, last).sites.length ? 1 : 0).toBe(distance(campaign.grid, last, sign.hex));
  }
});

it('rolls again for what is not met here, and follows a lair that is renamed or moved', () => {
  const campaign = region(51536);
  const party = FIRST_PARTY;
  const { at } = campaign.get('party', party);
  const far = placesOf(campaign).find(({ name }) => name === 'Lindik Cave');
  const line = `A goblin. (From Lindik Cave, hex ${labelOf(campaign.grid, far.hex)}.)`;
  const rules = campaign.the('rules');
  const own = {
    checks: [{ terrain: null, climate: null, region: null, chance: 1, table: 'Wilds' }],
    tables: [{ name: 'Wilds', dice: 'd2', entries: `1: ${line}\n2: A bear.` }],
  };
  perform(campaign, { type: 'settings', rules: { ...rules, encounters: { ...rules.encounters, ...own } } });
  perform(campaign, { type: 'add-member', party, sheet: sheet(), guide: true });
  perform(campaign, { type: 'begin', party });
  const table = (_, { purpose }) =>
    purpose.includes('again') ? 2 : /Wilds|check for an/.test(purpose) ? 1 : undefined;
  perform(campaign, { type: 'travel', party, route: [3] }, table);
  expect(campaign.get('party', party).encounter).toMatchObject({
    text: 'A bear.',
    why: { text: expect.stringContaining('not met here') },
  });

  expect(fittedTo(campaign, at)('A coach. (On a road.)')).toBe('A coach. (On a road.)');
  expect(fittedTo(campaign, far.hex)('A coach. (On a road.)')).toBeUndefined();
  expect(fittedTo(campaign, far.hex)('A seal. (On the coast.)')).toBeUndefined();
  const to = { col: 2, row: 11 };
  perform(campaign, { type: 'move', hexes: [far.hex], from: far.hex, to });
  expect([far.hex, to].map((hex) => fittedTo(campaign, hex)(line))).toEqual([undefined, line]);
  perform(campaign, { type: 'move', hexes: [to], from: to, to: far.hex });
  perform(campaign, { type: 'key', hex: far.hex, name: 'Goblin Post' });
  expect(fittedTo(campaign, far.hex)(line)).toBe(line);
});

it('names nothing in the tropics after the north', () => {
  const { places, labels } = generate(areaOf(60, 20), { ...USUAL_RECIPE, seed: 4242, cold: 0, wetness: 0.9 });
  const names = [...places.map(({ name }) => name), ...labels.map(({ text }) => text)].join();
  expect(names).not.toMatch(/Elk|Birch|Rowan|Marten|Lynx|Heather|Herring|Skua|Grouse/);
  expect(names).toMatch(/Teak|Tiger|Parrot|Orchid|Lotus|Coral/);
});

it('keeps grass, frost and the like out of what is read aloud in a desert', () => {
  const campaign = region(808, { cold: 0.1, wetness: 0.15 });
  const desert = placesOf(campaign).filter(({ hex }) => terrainAt(campaign, hex).id === 'desert');
  expect(desert.length).toBeGreaterThan(30);
  expect(desert.filter(({ playerNotes }) => /grass|\bmoss|lichen|turf|frozen|weeds/i.test(playerNotes))).toEqual([]);
});

it.each(GAME_IDS)('has leads and encounter tables under the game %s', (game) => {
  const land = generate(areaOf(20, 14), { ...USUAL_RECIPE, seed: 1 });
  const campaign = stockNew(campaignOnLand({ name: 'Region', season: 'summer', game }, land, 1), 1);
  expect(pagesOf(campaign, 'rumour').filter(({ stocked }) => stocked.facts.kind === 'lead')).toHaveLength(3);
  expect(campaign.the('rules').encounters.on).toBe(true);
  expect(checkAt(campaign, land.start)).toBeDefined();
});

it('is the same for the same seed', () => {
  expect(entriesOf(region(1))).toEqual(entriesOf(USUAL[1]));
});

it('stocks only the land round the start of a large map', () => {
  const campaign = region(4, { water: 0 }, areaOf(90, 90));
  const { at } = campaign.get('party', FIRST_PARTY);
  const stocked = placesOf(campaign).filter((place) => place.stocked);
  expect(stocked.length).toBeCloseTo(0.22 * 2000, -1);
  expect(Math.max(...stocked.map(({ hex }) => distance(campaign.grid, at, hex)))).toBeLessThan(45);
  expect(deadLinksIn(campaign)).toEqual([]);
}, 60_000);
