// Chromium's checker would download its dictionaries, so the app brings its own.
import nspell from 'nspell';
// By path, since each package exports only a loader for Node.
import british from '../../../../../node_modules/dictionary-en-gb/index.dic?raw';
import affixes from '../../../../../node_modules/dictionary-en/index.aff?raw';
import american from '../../../../../node_modules/dictionary-en/index.dic?raw';

const OF_THE_GAME =
  'hexcrawl hexcrawls orc orcs kobold kobolds halfling halflings dwarven dwarves elven gnoll gnolls lich liches ' +
  'wight wights wyvern wyverns wyrm wyrms undead reroll rerolls spellbook longsword shortsword longbow shortbow';

// The two dictionaries share their affixes and most of their words.
const checker = nspell(affixes, [...new Set(`${american}\n${british}`.split('\n'))].join('\n'));
for (const word of OF_THE_GAME.split(' ')) checker.add(word);

export interface SpellingQuestion {
  id: number;
  /** Answered with those that are wrong, or with `suggest` by what the first might be. */
  words: string[];
  suggest: boolean;
}

onmessage = ({ data: { id, words, suggest } }: MessageEvent<SpellingQuestion>) =>
  postMessage({ id, words: suggest ? checker.suggest(words[0]!) : words.filter((word) => !checker.correct(word)) });
