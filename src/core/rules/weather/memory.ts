// What a total on the dice gives, after the weather of the day before.
import type { Span } from '../../tables/table';
import { cellLike, moved } from './flower';
import type { Memory, WeatherRoll } from './state';
import {
  everyRow,
  isFlower,
  rolled,
  type Flower,
  type RolledWeather,
  type WeatherRow,
  type WeatherTable,
} from './tables';
import { sameWeather, weatherName, type Weather } from './weather';

/** A climate that no one has rolled for in this long starts afresh. */
export const DAYS_REMEMBERED = 7;

/** It has no `memory` if the GM chose it, or if its table has none. */
export interface Yesterday {
  weather: Weather;
  memory?: Memory | undefined;
}

export interface Outcome extends Yesterday {
  /** The row that gave the weather, if it is not yesterday's or a flower's. */
  row?: WeatherRow;
  /** For the journal. */
  how: Pick<WeatherRoll, 'move' | 'modifier' | 'table' | 'same'>;
}

/** The dice for a day, and what each total gives. */
export interface DayRoll {
  dice: string;
  rows: readonly Span[];
  outcome(total: number): Outcome;
}

/** The row that holds a total, or else the nearest. */
function rowFor<Row extends Span>(rows: readonly Row[], total: number): Row {
  const gap = ({ from, to }: Span) => Math.max(0, from - total, total - to);
  return rows.reduce((best, row) => (gap(row) < gap(best) ? row : best));
}

export const markerOf = (flower: Flower, day: Yesterday | undefined): number =>
  day ? (day.memory?.cell ?? cellLike(flower.cells, day.weather)) : flower.start;

function onFlower(flower: Flower, yesterday: Yesterday | undefined): DayRoll {
  const marker = markerOf(flower, yesterday);
  return {
    dice: flower.dice,
    rows: flower.moves,
    outcome(total) {
      const { go } = rowFor(flower.moves, total);
      const { cell, edge } = moved(flower.blocked, marker, go);
      const move = { go, from: weatherName(flower.cells[marker - 1]!), ...(edge && { edge }) };
      return { weather: flower.cells[cell - 1]!, memory: { cell }, how: { move } };
    },
  };
}

const leftBy = ({ modifier, next }: Pick<WeatherRow, 'modifier' | 'next'>): Memory => ({
  ...(modifier && { modifier }),
  ...(next !== undefined && { next }),
});

function recalled(table: RolledWeather, yesterday: Yesterday | undefined): Memory {
  if (!yesterday) return {};
  if (yesterday.memory && !yesterday.memory.cell) return yesterday.memory;
  return leftBy(
    everyRow(table).find(({ weather }) => weather !== 'same' && sameWeather(weather, yesterday.weather)) ?? {},
  );
}

function onRows(table: RolledWeather, yesterday: Yesterday | undefined): DayRoll {
  const before = recalled(table, yesterday);
  const { modifier = 0, next } = before;
  const further = table.tables?.find(({ name }) => name === next);
  const { dice, rows } = further ?? table;
  const how = { ...(modifier && { modifier }), ...(further && { table: further.name }) };
  return {
    dice,
    rows,
    outcome(total) {
      const row = rowFor(yesterday ? rows : rows.filter(({ weather }) => weather !== 'same'), total + modifier);
      if (row.weather !== 'same') return { weather: row.weather, memory: leftBy(row), row, how };
      return { weather: yesterday!.weather, memory: { ...before, ...leftBy(row) }, how: { ...how, same: true } };
    },
  };
}

export const rollAfter = (table: WeatherTable, yesterday: Yesterday | undefined): DayRoll =>
  isFlower(table) ? onFlower(table, yesterday) : onRows(rolled(table), yesterday);
