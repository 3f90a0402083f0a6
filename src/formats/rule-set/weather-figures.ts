// Weather tables that give the rules' own figures: two levels of cold, the air and a condition, in any order.
import { Refusal } from '../../core/base/refusal';
import { listOf } from '../../core/base/words';
import { AIRS, CONDITIONS, type Weather } from '../../core/rules/weather/weather';
import { TableFault, faultText } from '../../core/tables/fault';
import { numbered } from '../../core/tables/numbering';
import { diceIn } from '../../core/tables/rolls';
import { entryChances, type Span } from '../../core/tables/table';
import { SEASONS, type Season } from '../../core/world/calendar';
import { lineOf, type Line } from './weather-words';

const MOST_PIECES = 6;
const DATE = /\b\d{4}[-/.]\d|\d[-/.]\d{4}\b|\d[-/ ](jan|feb|mar|apr|may)\b|\b(jan|feb|mar|apr|may)[-/ ]\d/i;

/** Its season is known only if a heading names it. */
export interface PastedTable {
  dice: string;
  rows: (Span & { weather: Weather })[];
  season: Season | null;
}

interface Entry {
  line: Line;
  rolls: Span[] | null;
  cells: Weather[];
}

const refusal = (message: string) => new Refusal('invalid', message);
const faultIn = ({ number, text }: Line, cause: string) =>
  refusal(`Line ${number} (“${text.replace(/\s+/g, ' ').slice(0, 60)}”) ${cause}.`);

const figureCount = ({ rolls, figures }: Line) => figures.length + (rolls ? 1 : 0);
const isWhole = (line: Line) => line.airs.length > 0 && line.conditions.length > 0 && figureCount(line) >= 2;

/** A title or a heading may use a word or two of the weather's, but not so much of an entry. */
const isEntry = (line: Line) =>
  isWhole(line) || (line.airs.length + line.conditions.length > 0 && figureCount(line) >= 3);

const seasonsIn = ({ words }: Line) =>
  [...new Set(words)].flatMap((word) => SEASONS.find((season) => season === word) ?? []);

/** Joins an entry that a book has wrapped, or that came a cell to a line. */
function linesOf(text: string, levelNames: readonly string[]): Line[] {
  const pieces = text
    .split(/\r\n?|\n/)
    .map((piece, index) => lineOf(piece, index + 1, levelNames))
    .filter(({ words, rolls }) => words.length || rolls);
  const lines: Line[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const first = pieces[at]!;
    let [line, last] = [first, at];
    const goesOn = () =>
      !isWhole(line) && last - at + 1 < MOST_PIECES && pieces[last + 1] && !isEntry(pieces[last + 1]!);
    while (/^\W*\d/.test(first.text) && goesOn())
      line = lineOf(`${line.text}\t${pieces[++last]!.text}`, first.number, levelNames);
    if (isWhole(line)) at = last;
    lines.push(isWhole(line) ? line : first);
  }
  return lines;
}

/** Undefined unless the words hold both. */
const comesFirst = (words: string[], one: RegExp, other: RegExp) => {
  const [a, b] = [one, other].map((pattern) => words.findIndex((word) => pattern.test(word))) as [number, number];
  return a < 0 || b < 0 ? undefined : a < b;
};

function entryOf(line: Line, headings: string[]): Entry {
  const { figures, airs, conditions } = line;
  if (DATE.test(line.text))
    throw faultIn(
      line,
      'holds a date. The spreadsheet has changed a cell such as 2/3: format that column as text and type it again',
    );
  if (!airs.length) throw faultIn(line, `names no air. Use one of: ${AIRS.join(', ')}`);
  if (!conditions.length)
    throw faultIn(line, `names no condition that the rules know. Use one of: ${CONDITIONS.join(', ')}`);
  if (airs.length !== conditions.length)
    throw faultIn(line, `names ${listOf([...airs, ...conditions])}, where a roll takes one air and one condition`);

  const hasRoll = !line.rolls && figures.length === 2 * airs.length + 1;
  const rollAt = comesFirst(headings, /^(day|night)$/, /^(\d?d\d+|roll|die)$/) ? figures.length - 1 : 0;
  const levels = hasRoll ? figures.toSpliced(rollAt, 1) : figures;
  // In “2 Hot, calm and clear” the number is a roll.
  const isRollAndName = !line.rolls && figures.length === 2 && /^\W*\d+\W+\p{L}\D*$/u.test(line.text);
  if (levels.length !== 2 * airs.length || isRollAndName)
    throw faultIn(line, 'needs two cold levels, by day and by night, as numbers or names');
  if (levels.some((level) => level > 5)) throw faultIn(line, 'has a level outside −1 to 5');
  const nightFirst = comesFirst(line.words, /^night/, /^day/) ?? comesFirst(headings, /^night/, /^day/);
  const cells = airs.map((air, column) => {
    const pair = levels.slice(2 * column, 2 * column + 2);
    const [day, night] = (nightFirst ? pair.reverse() : pair) as [number, number];
    return { day, night, air, condition: conditions[column]! };
  });
  return { line, rolls: hasRoll ? [{ from: figures[rollAt]!, to: figures[rollAt]! }] : line.rolls, cells };
}

function numberedRows(entries: Entry[], dice: string | undefined): { dice: string; rolls: Span[][] } {
  const bare = entries.find(({ rolls }) => !rolls);
  if (bare && (entries.some(({ rolls }) => rolls) || (entries.length !== 12 && !dice)))
    throw faultIn(bare.line, 'lacks its roll, or one of its two cold levels');
  const rows = entries.map(({ line, rolls, cells }) => {
    if (cells.length !== entries[0]!.cells.length) throw faultIn(line, 'has another number of seasons than the first');
    return { ...(rolls && { rolls }), text: '', line: { number: line.number, raw: line.text } };
  });
  try {
    const read = (dice?: string) => numbered({ name: '', dice, rows }, () => {});
    const guessed = read(dice);
    // Numbers that fit no real die are a d12's with a line too many or too few.
    const table = dice || !/^d(5|7|9|11|13)$/.test(guessed.dice) ? guessed : read('d12');
    const chances = entryChances(table);
    const beyond = entries.find((_, index) => !chances[index]);
    if (beyond) throw faultIn(beyond.line, `is for a roll that a ${table.dice} does not have`);
    return { dice: table.dice, rolls: table.entries.map(({ rolls }) => rolls) };
  } catch (fault) {
    throw fault instanceof TableFault ? refusal(`${faultText('', fault.message)}.`) : fault;
  }
}

function tablesOf(lines: Line[], columnHeadings: string[], diceAbove: string | undefined): PastedTable[] {
  const entries = lines.filter(isEntry).map((line) => entryOf(line, columnHeadings));
  const { dice, rolls } = numberedRows(entries, diceAbove);
  const columns = entries[0]!.cells.length;
  const seasons = lines
    .slice(0, lines.findIndex(isEntry))
    .map(seasonsIn)
    .findLast(({ length }) => length === columns);
  if (columns > 1 && !seasons)
    throw refusal(`The table has ${columns} columns of weather. Add a heading that names the season of each.`);
  const unread = lines
    .slice(lines.findIndex(isEntry))
    .find((line) => !isEntry(line) && /^\W*\d+\b/.test(line.text) && line.words.length > 1);
  if (unread) throw faultIn(unread, 'needs two cold levels, the air and a condition');
  return entries[0]!.cells.map((_, column) => ({
    season: seasons?.[column] ?? null,
    dice,
    rows: entries.flatMap(({ cells }, index) => rolls[index]!.map((span) => ({ ...span, weather: cells[column]! }))),
  }));
}

/** Whether most of a text's lines are meant as figures, even if some cannot be read. */
export function givesFigures(text: string, levelNames: readonly string[]): boolean {
  const lines = linesOf(text, levelNames).filter((line) => isEntry(line) || /^\W*\d/.test(line.text));
  const hasFigures = (line: Line) =>
    isWhole(line) && (figureCount(line) > 2 * line.airs.length || /\d ?\/ ?\d|\d-\p{L}{3}\b/u.test(line.text));
  return lines.filter(hasFigures).length * 2 > lines.length;
}

export function tablesOfFigures(text: string, levelNames: readonly string[]): PastedTable[] {
  // A season's name after some entries starts another table.
  const blocks: Line[][] = [[]];
  for (const line of linesOf(text, levelNames)) {
    if (!isEntry(line) && seasonsIn(line).length && blocks.at(-1)!.some(isEntry)) blocks.push([]);
    blocks.at(-1)!.push(line);
  }
  let headings: string[] = [];
  let dice: string | undefined;
  const tables = blocks
    .filter((lines) => lines.some(isEntry))
    .flatMap((lines) => {
      const above = lines.slice(0, lines.findIndex(isEntry)).map(({ words }) => words);
      headings =
        [above.flat(), ...above].findLast((words) => comesFirst(words, /^night/, /^day/) !== undefined) ?? headings;
      dice =
        lines
          .slice(0, above.length)
          .map(({ text }) => diceIn(text))
          .findLast(Boolean) ?? dice;
      return tablesOf(lines, headings, dice);
    });
  if (!tables.length)
    throw refusal(
      'No line holds weather. Each needs two cold levels, the air and a condition, such as “1 2/3 gale storm”.',
    );
  const seasons = new Set(tables.map(({ season }) => season));
  if (tables.length > 1 && (seasons.has(null) || seasons.size < tables.length))
    throw refusal('Each table needs a season of its own in its title.');
  return tables;
}
