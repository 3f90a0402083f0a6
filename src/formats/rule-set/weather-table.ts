// Reads weather tables on any dice, in the rules' own figures or in the GM's words.
import { LIMITS } from '../../core/base/limits';
import { Refusal, refusalOf } from '../../core/base/refusal';
import { listOf } from '../../core/base/words';
import { weatherTableSchema, type RowTable, type WeatherRow } from '../../core/rules/weather/tables';
import { readTables } from '../../core/tables/read';
import { quoted } from '../../core/tables/fault';
import { SEASONS, type Season } from '../../core/world/calendar';
import { givesFigures, tablesOfFigures, type PastedTable } from './weather-figures';
import { memoryIn, weatherLike } from './weather-guess';

const MOST_CHARACTERS = 100_000;

export interface PastedWeather {
  tables: Partial<Record<Season, RowTable>>;
  leftOut: string[];
}

const seasonsIn = (name: string) =>
  SEASONS.filter((season) => new RegExp(`\\b${season}`, 'i').test(name.replace(/\bfall\b/i, 'autumn')));

/** A plain d12 is kept as the standard tables are. */
const stored = ({ dice, rows }: Omit<PastedTable, 'season'>): RowTable =>
  dice === 'd12' && rows.every(({ from, to, weather }) => from >= 1 && to <= 12 && !weather.words)
    ? rows.flatMap(({ from, to, weather }) => Array.from({ length: to - from + 1 }, () => weather))
    : { dice, rows };

const inOrder = <Row extends { from: number }>(rows: Row[]) => rows.toSorted((a, b) => a.from - b.from);

function inWords(text: string, usual: Season, levelNames: readonly string[]): PastedWeather {
  const { tables, leftOut } = readTables(text, {
    apart: (headings) => headings.some((each) => seasonsIn(each).length),
  });
  const named = tables.some(({ name }) => seasonsIn(name).length);
  if (!named && tables.length > 1) throw new Refusal('invalid', 'Each table needs a season of its own in its title.');
  const found: PastedWeather['tables'] = {};
  const blind = new Set<string>();
  for (const { name, dice, entries } of tables) {
    const seasons = named ? seasonsIn(name) : [usual];
    if (!seasons.length) leftOut.push(`“${name}” names no season, and is left out.`);
    if (entries.some(({ text }) => text.length > LIMITS.weatherWords))
      leftOut.push(`Entries${name && ` of “${name}”`} are cut to ${LIMITS.weatherWords} characters.`);
    for (const season of seasons) {
      if (found[season])
        throw new Refusal('invalid', `Two tables are for ${season}. Each needs a season of its own in its title.`);
      const rows = entries.flatMap(({ rolls, text }): WeatherRow[] => {
        const { words, isSame, modifier } = memoryIn(text);
        const guess = isSame ? undefined : weatherLike(words, season, levelNames);
        if (guess?.blind) blind.add(quoted(words));
        return rolls.map((span) => ({ ...span, weather: guess?.weather ?? 'same', ...(modifier && { modifier }) }));
      });
      found[season] = { dice, rows: inOrder(rows) };
      const fault = weatherTableSchema.safeParse(found[season]).error?.issues[0];
      if (fault) throw new Refusal('invalid', `${fault.message}.`);
    }
  }
  const guessed = ['The condition, the air and the temperature are guessed from your words. Look them over.'];
  if (blind.size)
    guessed.push(
      `Fair weather for the season is taken for ${listOf([...blind].slice(0, 5))}${blind.size > 5 ? ', among others' : ''}.`,
    );
  return { tables: found, leftOut: [...guessed, ...leftOut] };
}

/** A table that names no season is for the `usual` one. */
export function readWeatherTables(text: string, usual: Season, levelNames: readonly string[] = []): PastedWeather {
  if (text.length > MOST_CHARACTERS)
    throw new Refusal('limit', `Weather tables are read from at most ${MOST_CHARACTERS} characters.`);
  let figures: ReturnType<typeof tablesOfFigures> = [];
  const refusal = refusalOf(() => (figures = tablesOfFigures(text, levelNames)));
  if (refusal && givesFigures(text, levelNames)) throw refusal;
  if (refusal) return inWords(text, usual, levelNames);
  const tables = figures.map(({ season, dice, rows }) => [season ?? usual, stored({ dice, rows: inOrder(rows) })]);
  return { tables: Object.fromEntries(tables), leftOut: [] };
}
