// Which words of a note are checked for spelling.
import { PICTURE } from '../../../../core/world/note-pictures';

export interface Word {
  word: string;
  from: number;
  to: number;
}

const NOT_PROSE = String.raw`${PICTURE.source}|\[\[[^[\]\n]*(?:\]\]|$)|\x60[^\x60\n]*\x60|https?://\S+`;
const WORDS = new RegExp(String.raw`${NOT_PROSE}|(?<word>[\p{L}\d]+(?:['’]\p{L}+)*)`, 'gmu');

/** A word with a capital is taken for a name, since a hex key is full of invented ones. */
export const wordsToCheck = (text: string): Word[] =>
  [...text.matchAll(WORDS)].flatMap(({ groups: { word = '' } = {}, index }) =>
    /^[\p{Ll}'’]{3,40}$/u.test(word) ? { word: word.replaceAll('’', "'"), from: index, to: index + word.length } : [],
  );

/** None in a note that does not seem to be in English, where every other word would be marked. */
export function misspelt(words: Word[], isWrong: (word: string) => boolean): Word[] {
  const wrong = words.filter(({ word }) => isWrong(word));
  return wrong.length >= 4 && wrong.length > words.length * 0.4 ? [] : wrong;
}
