// How often each weather comes up.
import { chancesOf, formulaOf, oddsOf } from '../../tables/table';
import { rollAfter, type Yesterday } from './memory';
import {
  everyRow,
  hasMemory,
  isFlower,
  perTable,
  rolled,
  rowsWithWeather,
  weathersOf,
  type RowTable,
  type WeatherTable,
} from './tables';
import type { Weather } from './weather';

const SETTLED = 1e-12;
/** Steps between states, in all, after which the shares are taken as they stand. */
const MOST_WORK = 2e7;

interface State {
  day: Yesterday | undefined;
  /** Its place in `weathersOf`. */
  index: number;
  steps: [to: number, chance: number][];
}

/** The Markov chain of every day that can follow from a fresh start, which is state 0. */
function chainOf(table: WeatherTable): State[] {
  const states: State[] = [{ day: undefined, index: -1, steps: [] }];
  const numbers = new Map<string, number>();
  const odds = new Map<object, [number, number][]>();
  for (const state of states) {
    const { dice, rows, outcome } = rollAfter(table, state.day);
    if (!odds.has(rows)) odds.set(rows, oddsOf(formulaOf(dice, rows)));
    const steps = new Map<number, number>();
    for (const [total, chance] of odds.get(rows)!) {
      const day = outcome(total);
      const { cell, modifier, next } = day.memory!;
      const index = cell ? cell - 1 : day.row ? rowsWithWeather(table as RowTable).indexOf(day.row) : state.index;
      const key = `${index} ${modifier} ${next}`;
      if (!numbers.has(key)) numbers.set(key, states.push({ day, index, steps: [] }) - 1);
      const to = numbers.get(key)!;
      steps.set(to, (steps.get(to) ?? 0) + chance);
    }
    state.steps = [...steps];
  }
  return states;
}

/** By power iteration. Half of each share stays put at each step, so that a table which goes round in a cycle settles too. */
function longRun(table: WeatherTable): number[] {
  const states = chainOf(table);
  const size = states.reduce((sum, { steps }) => sum + steps.length, 0);
  let shares = new Float64Array(states.length);
  for (const [to, chance] of states[0]!.steps) shares[to] = chance;
  for (let work = 0, change = 1; change > SETTLED && work < MOST_WORK; work += size) {
    const before = shares;
    const after = (shares = before.map((share) => share / 2));
    states.forEach(({ steps }, from) => {
      for (const [to, chance] of steps) after[to]! += (before[from]! * chance) / 2;
    });
    change = after.reduce((sum, share, at) => sum + Math.abs(share - before[at]!), 0);
  }
  const chances = weathersOf(table).map(() => 0);
  states.forEach(({ index }, at) => index >= 0 && (chances[index]! += shares[at]!));
  return chances.map((chance) => Number(chance.toFixed(9)));
}

/** For each of `weathersOf`, its share of days in the long run, from 0 to 1. */
export const weatherChances = perTable((table: WeatherTable): number[] => {
  if (isFlower(table) || hasMemory(table)) return longRun(table);
  const { dice, rows } = rolled(table);
  const chances = chancesOf(
    dice,
    rows.map((row) => [row]),
  );
  return everyRow(table).map((_, index) => chances[index] ?? 0);
});

/** The share of days whose weather passes a test. */
export function chanceOfWeather(table: WeatherTable, test: (weather: Weather) => boolean): number {
  const chances = weatherChances(table);
  return weathersOf(table).reduce((sum, weather, index) => sum + (test(weather) ? chances[index]! : 0), 0);
}

export const chanceInSix = (table: WeatherTable, test: (weather: Weather) => boolean): number =>
  Math.round(chanceOfWeather(table, test) * 6e9) / 1e9;
