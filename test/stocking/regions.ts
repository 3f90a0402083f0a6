import { generate } from '../../src/core/generator/generate';
import { campaignOnLand } from '../../src/core/generator/into-campaign';
import { USUAL_RECIPE } from '../../src/core/generator/land';
import { hexFromKey } from '../../src/core/hex/geometry';
import { tablesWith } from '../../src/core/stocking/standard-pack';
import { stockNew } from '../../src/core/stocking/stock';
import { LinkIndex, targetsIn } from '../../src/core/world/key/links';
import { areaOf } from '../generator/lands';

export const bare = (seed, recipe = {}, area = areaOf(30, 20)) =>
  campaignOnLand({ name: 'Region', season: 'summer' }, generate(area, { ...USUAL_RECIPE, ...recipe, seed }), seed);

export const region = (seed, recipe?, area?) => stockNew(bare(seed, recipe, area), seed);

export const placesOf = (campaign) =>
  campaign.keys('place').map((key) => ({ hex: hexFromKey(key), ...campaign.get('place', key) }));
export const pagesOf = (campaign, kind?) =>
  campaign
    .keys('page')
    .map((id) => ({ id, ...campaign.get('page', id) }))
    .filter((page) => !kind || page.kind === kind);
export const entriesOf = (campaign) => [...placesOf(campaign), ...pagesOf(campaign)];
export const textsOf = (campaign) => entriesOf(campaign).flatMap(({ playerNotes, notes }) => [playerNotes, notes]);

/** Every sentence of the key and the notebook, headings such as “The secret.” included. */
const sentencesIn = (texts) =>
  texts.flatMap((text) => text.replaceAll('*', '').split(/\n+|(?<=[.!?]”?) +/)).filter(Boolean);
export const sentencesOf = (campaign) => sentencesIn(textsOf(campaign));

const NUMBER =
  /\b(?:\d[\d,]*|(?:twen|thir|for|fif|six|seven|eigh|nine)(?:ty|teen)|one|two|three|four(?:teen)?|five|six|seven|eight|nine|ten|eleven|twelve)\b/gi;

/** With every link, every name of a person, a place or an inn, and every number made the same. */
export function maskedSentencesOf(campaign) {
  const people = ['woman’s name', 'man’s name', 'byname'].flatMap((table) =>
    tablesWith([])
      .get(table)
      .map(({ fields }) => fields.get('text')[0]),
  );
  const names = [...placesOf(campaign).flatMap(({ name }) => name || []), ...people];
  const name = new RegExp(String.raw`\[\[.*?\]\]|(?<!\*)\*The [^*]+\*|\b(?:${names.join('|')})\b`, 'g');
  const masked = (text) =>
    text
      .replace(name, 'X')
      .replace(/X( X)+/g, 'X')
      .replace(NUMBER, 'N')
      .replaceAll('N-N', 'N');
  return sentencesIn(textsOf(campaign).map(masked));
}

/** The share of one list's sentences that are in the other. */
export function shared(ours, theirs) {
  const known = new Set(theirs);
  return ours.filter((sentence) => known.has(sentence)).length / ours.length;
}

export function deadLinksIn(campaign) {
  const index = LinkIndex.of(campaign);
  return entriesOf(campaign)
    .flatMap(targetsIn)
    .filter((target) => !index.find(campaign.grid, target) && !index.findPage(campaign.grid, target));
}
