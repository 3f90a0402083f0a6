import { describe, expect, it } from 'vitest';
import { perform } from '../src/core/campaign/commands/execute';
import { FIRST_PARTY } from '../src/core/campaign/create';
import { hexKey } from '../src/core/hex/geometry';
import { playerMap } from '../src/core/players/player-map';
import { creaturesIn } from '../src/core/rules/encounters/creatures-in';
import { checkAt } from '../src/core/rules/encounters/encounter';
import { createSample } from '../src/core/sample/sample';
import { walkerOn, wayText } from '../src/core/stocking/journey';
import { entriesOf as rowsOf } from '../src/core/tables/tables';
import { LINK, LinkIndex, targetsIn } from '../src/core/world/key/links';
import { deadLinksIn, pagesOf, placesOf } from './stocking/regions';

const sample = createSample(1);
const index = LinkIndex.of(sample);
const [places, pages] = [placesOf(sample), pagesOf(sample)];
const placeNamed = (name) => places.find((place) => place.name === name);
const shown = (text) => text.replace(LINK, (_, target, words) => words ?? target);

/** All the pages and places that the players' window is sent. */
function sentOf(campaign) {
  const map = playerMap(campaign, FIRST_PARTY);
  return { pages: pagesOf(map), places: placesOf(map) };
}

const known = sentOf(sample).places.map(({ name }) => name);
const unknown = places.map(({ name }) => name).filter((name) => !known.includes(name));
/** “The Sawpit” is given away by “the Sawpit” too. */
const SECRETS = [...unknown.map((name) => name.replace(/^The /, '')), 'Nail'];
const secretsIn = (text, secrets = SECRETS) => secrets.filter((secret) => text.includes(secret));

describe('the sample’s notebook', () => {
  it('has no dead link, and no page that nothing leads to', () => {
    expect(deadLinksIn(sample)).toEqual([]);
    // A rumour is also reached from the town where it is told.
    const orphans = pages.filter(
      ({ title, kind, playerNotes }) =>
        kind !== 'introduction' && !index.isLinkedTo(title) && !(kind === 'rumour' && playerNotes.includes('[[')),
    );
    expect(orphans).toEqual([]);
  });

  it('gives each person a want, and a link from the key', () => {
    const people = pagesOf(sample, 'person');
    expect(people).toHaveLength(11);
    for (const { id, title, notes } of people) {
      expect(notes, title).toMatch(/^\*\*Wants\*\*/);
      expect(index.backlinksToPage(sample, id).places, title).not.toEqual([]);
    }
  });

  it('has factions that hold their own places and want each other’s', () => {
    const listed = (notes, heading) =>
      targetsIn({ playerNotes: '', notes: notes.split('\n').find((line) => line.startsWith(`**${heading}**`)) });
    const factions = pagesOf(sample, 'faction').map(({ notes }) => [listed(notes, 'Holds'), listed(notes, 'Wants')]);
    const held = factions.flatMap(([holds]) => holds);
    expect(factions).toHaveLength(4);
    expect([...new Set(held)].filter(placeNamed)).toEqual(held);
    for (const [holds, wants] of factions) {
      expect(wants).not.toEqual([]);
      expect(wants.filter((name) => held.includes(name) && !holds.includes(name))).toEqual(wants);
    }
  });

  it('points each rumour at a keyed hex, by the direction and days that the rules give', () => {
    const rumours = pagesOf(sample, 'rumour');
    const walk = walkerOn(sample);
    const daysBetween = (from, to) => walk(from, to)?.days ?? Infinity;
    for (const { title, playerNotes, notes, marks } of rumours) {
      const [, town, way] = /From (.+), it is (.+)\.$/.exec(shown(playerNotes));
      const from = placeNamed(town).hex;
      expect(way, title).toBe(wayText(sample, from, marks.hex, daysBetween(from, marks.hex)));
      expect(notes).toContain(`It points at [[${sample.get('place', hexKey(marks.hex)).name}]]`);
    }
    const count = (verdict) => rumours.filter(({ notes }) => notes.startsWith(`**${verdict}.**`)).length;
    expect([rumours.length, count('True'), count('False')]).toEqual([11, 8, 3]);
  });

  it('sends the players none of it until it is revealed, and then no secret', () => {
    const campaign = createSample(1);
    const before = sentOf(campaign);
    const titles = pages.map(({ title }) => title);
    expect(before.pages).toEqual([]);
    expect(secretsIn(JSON.stringify(before), titles)).toEqual([]);
    expect(unknown).toContain('Barefoot Hollow');

    for (const { id, marks } of pages)
      perform(campaign, { type: 'reveal-page', party: FIRST_PARTY, page: id, on: true, mark: Boolean(marks) });
    const after = sentOf(campaign);
    expect(after.pages.map(({ title }) => title).sort()).toEqual(titles.toSorted());
    expect(after.pages.filter(({ notes, playerNotes }) => notes || !playerNotes)).toEqual([]);
    expect(secretsIn(JSON.stringify(after))).toEqual([]);
    for (const { title, playerNotes } of pages)
      expect(secretsIn(playerNotes, [...SECRETS, ...titles]), title).toEqual([]);
  });

  it('adds only a few links to the panel of the first screen', () => {
    expect(index.backlinksTo(sample, sample.get('party', FIRST_PARTY).at).pages).toHaveLength(3);
  });
});

describe('the sample’s encounters', () => {
  const { tables, checking } = sample.the('rules').encounters;

  it('suit the terrain, and are not checked for unasked', () => {
    const names = ['Tallow Cross', 'Barefoot Hollow', 'The Sunk Bell', 'Horse Fair', 'The Still Wheel'];
    expect(names.map((name) => checkAt(sample, placeNamed(name).hex).table)).toEqual([
      'Wilds',
      'Woods',
      'Marshes',
      'Steppe',
      'Ice',
    ]);
    expect(checking).toBe(false);
  });

  it('are read as they were written, and offer the players’ journal no secret name', () => {
    for (const table of tables) {
      const texts = rowsOf(table).map(({ text }) => text);
      expect(texts).toEqual(table.entries.split('\n').map((line) => line.replace(/^[\d-]+: /, '')));
      for (const text of texts.filter((each) => !each.startsWith('['))) {
        const met = JSON.stringify(creaturesIn(text.replace(/^\dd\d(\+\d)?/, '3')));
        expect(secretsIn(met, [...SECRETS, 'Afterwalker']), text).toEqual([]);
      }
    }
  });
});
