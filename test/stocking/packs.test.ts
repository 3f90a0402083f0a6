import { describe, expect, it } from 'vitest';
import { randomFor } from '../../src/core/base/random';
import { perform } from '../../src/core/campaign/commands/execute';
import { tablesWith } from '../../src/core/stocking/standard-pack';
import { stockNew } from '../../src/core/stocking/stock';
import { CLIMES, COUNTRIES, ENTRY_TABLES, SPOKEN_FIELDS } from '../../src/core/stocking/vocabulary';
import { Dealer, Writer } from '../../src/core/stocking/writer';
import { bare, placesOf } from './regions';

const dealerOf = (text) => new Dealer(tablesWith(text ? [{ name: 'Mine', text }] : []), randomFor(1, 'test'));
const fact = (name) => ({
  text: name === 'want' || name === 'said' ? 'Words.' : 'Thing',
  way: () => 'a day to the north',
});

function rolls(text, count, setting = ['mild', 'open']) {
  const dealer = dealerOf(text);
  return Array.from({ length: count }, () => new Writer(dealer, new Set(setting), fact).line('own'));
}

describe('a pack', () => {
  it('deals every line before any comes again, and only where it fits', () => {
    const text = '# own\nOne\nTwo\n(cold/dry) Three\n(not open) Four\n(mild, open) Five';
    expect(rolls(text, 3).sort()).toEqual(['Five', 'One', 'Two']);
  });

  it('keeps the odds of a numbered table', () => {
    expect(rolls('# own\n1-3: Often\n4: Seldom', 8).filter((text) => text === 'Often')).toHaveLength(6);
  });

  it('makes articles, capitals, numbers and pronouns agree', () => {
    expect(rolls('# own\n[it] saw a [it]. An [time], a [hour|hour] and [1d1+20].\n# it\nowl\n# time\nyear', 1)).toEqual(
      ['Owl saw an owl. A year, an hour and twenty-one.'],
    );
    for (const text of rolls('# own\n{A.he} is {A.his} own {A.son/daughter}.', 8))
      expect(['He is his own son.', 'She is her own daughter.']).toContain(text);
  });

  it('links choices, and remembers rolls', () => {
    for (const text of rolls('# own\nx <a|b> <1|2> {tree} {tree}', 6)) expect(text).toMatch(/^X (a 1|b 2) (\w+) \2$/);
  });

  it.each([
    ['Hello', 'In “Mine”, line 1 comes before any table'],
    [
      '# sight\n## Oak\nsee: A [tre].\ngm: x',
      'line 3: the field “see” of the card “Oak” in “sight” refers to [tre], and there is no such table',
    ],
    [
      '# sight\n## Oak\nsee: A\ngm: [a|b',
      'line 4: the field “gm” of the card “Oak” in “sight” has a “[” that is never closed',
    ],
    ['# sight\n## Oak\nsee: A', 'the card “Oak” in “sight” has no field “gm”'],
    ['# sight\n## Oak\nsee: A\ngm: B\nrumor: C', 'the field “rumor” of the card “Oak” in “sight” is used by nothing'],
    ['# sight\n## Oak (chilly)\nsee: A\ngm: B', 'has the condition “chilly”'],
    ['# sight\n## Oak\nsee: Go to {lair}.\ngm: B', 'is read aloud, so {lair} would give a site away'],
    ['# sight\n## Oak\nsee: {A.they}\ngm: B', 'has {A.they}. After the dot, use full'],
    ['# own\n1-2: A\n5: B', 'the table “own”'],
    ['# own\n[own]', 'leads back to itself'],
  ])('is refused by line and field: %j', (text, message) => {
    expect(() => rolls(text, 1)).toThrow(message);
  });

  it('in a campaign can take the place of a standard table', () => {
    const campaign = bare(1);
    perform(campaign, { type: 'pack', pack: { name: 'Mine', text: '# devotion (instead)\n## Ours\nsee: A.\ngm: B.' } });
    const shrines = placesOf(stockNew(campaign, 1)).filter(({ stocked }) => stocked.table === 'shrine');
    expect(new Set(shrines.map(({ stocked }) => stocked.facts.title))).toEqual(new Set(['Ours']));
  });
});

describe('the standard pack', () => {
  const FLAWS =
    /[[\]<>{}|]|undefined| {2}| [,.;]|\.\.|,,|\b(\w{2,}) \1\b(?<!had had|that that|INN INN|is is|by by|in in|to to)|\b[Aa] [aeio](?!ne\b|we|u)|\b[Aa]n [^aeiouhAEIOUH8]|(?:^|[.!?] )\p{Ll}|\b[Aa]n? (?:a|an|the) | one (?:days|years|weeks|months)\b|\b(?:hit points|HD|AC|saving throw)\b/mu;

  it('is well formed in every climate and country, with nothing of the sea inland', () => {
    const dealer = dealerOf('');
    const flawed = new Set();
    for (const clime of CLIMES)
      for (const country of COUNTRIES)
        for (const more of [
          ['village', 'wild'],
          ['town', 'coast', 'river', 'lake', 'water', 'road', 'settled', 'blighted'],
        ]) {
          const setting = new Set([clime, country, ...more, ...(clime === 'dry' || clime === 'tropic' ? ['hot'] : [])]);
          for (const table of ENTRY_TABLES)
            for (let left = table === 'landmark' ? 30 : 6; left > 0; left--) {
              const writer = new Writer(dealer, setting, fact).open(table);
              for (const field of ['gm', 'meet', ...SPOKEN_FIELDS]) {
                const text = writer.field(field);
                const flaw =
                  FLAWS.exec(text) ??
                  (more.includes('coast') ? null : /\bfisher|harbour(?! master)|\bgulls/.exec(text));
                if (flaw)
                  flawed.add(`${writer.title}, ${field}: ${text.slice(Math.max(0, flaw.index - 15), flaw.index + 15)}`);
              }
            }
        }
    expect([...flawed]).toEqual([]);
  }, 60_000);
});
