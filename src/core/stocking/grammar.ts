// Makes rolled words agree with those around them.
/** Marks where rolled words begin, until `tidied` has looked at what comes before them. */
export const ROLLED = '\u{f0000}';

const UNITS = `no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

export function inWords(count: number): string {
  if (count < 0 || count > 99) return count.toLocaleString('en');
  return UNITS[count] ?? TENS[Math.floor(count / 10) - 2] + (count % 10 ? `-${UNITS[count % 10]}` : '');
}

const TAKES_AN = /^(?:(?!one\b|once|ewe|eu|uni[^mn]|us[eu])[aeiou]|hour|honest|honour|heir|8)/i;
const ARTICLE = new RegExp(`(?<![\\p{L}’'])([Aa])n? ${ROLLED}+(?=(.{1,12}))`, 'gu');
const OPENING = new RegExp(`(^|\\n|[.!?][”*]* )([“*${ROLLED}]*)(\\p{Ll})`, 'gu');

/** Settles “a” or “an”, and gives a capital to rolled words that open a sentence. */
export const tidied = (text: string): string =>
  text
    .replace(/ {2,}/g, ' ')
    .replace(ARTICLE, (_, a: string, next: string) => `${a}${TAKES_AN.test(next.replaceAll(ROLLED, '')) ? 'n' : ''} `)
    .replace(OPENING, (whole, end: string, marks: string, letter: string) =>
      marks.includes(ROLLED) ? end + marks + letter.toUpperCase() : whole,
    )
    .replaceAll(ROLLED, '')
    .replace(/ {2,}/g, ' ')
    .replace(/^ | $/gm, '');
