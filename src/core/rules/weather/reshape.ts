// A table in another shape, with much the same odds.
import { weatherChances } from './chances';
import { CELLS, MIDDLE, USUAL_MOVES, type Block } from './flower';
import { rolled, weathersOf, type Flower, type RolledWeather, type RowTable } from './tables';
import { AIRS, CONDITIONS, sameWeather, type Weather } from './weather';

/** The top and the bottom never wrap round into each other, and the top does not wrap at all. */
const FIRST_BLOCKS: Block[] = [
  ...(['N', 'NE', 'NW'] as const).map((edge) => ({ cell: 19, edge })),
  { cell: 1, edge: 'S' },
];

/** Least for hot, clear and still weather. */
const foulness = ({ condition, air, day }: Weather) =>
  2 * CONDITIONS.indexOf(condition) + AIRS.indexOf(air) + 1.5 * day;

/** Each different weather once, with its whole chance. */
function kindsOf(table: RowTable | Flower): { weather: Weather; chance: number }[] {
  const kinds: ReturnType<typeof kindsOf> = [];
  weathersOf(table).forEach((weather, index) => {
    const chance = weatherChances(table)[index]!;
    const kind = kinds.find((each) => sameWeather(each.weather, weather));
    if (kind) kind.chance += chance;
    else kinds.push({ weather, chance });
  });
  return kinds;
}

/**
 * Clear and warm weather lies at the bottom, and wild and cold at the top. Each kind takes a run of cells, cut where their
 * long-run shares come nearest to its chance, and keeps at least one while there are cells enough.
 */
export function flowerFrom(table: RowTable): Flower {
  const kinds = kindsOf(table).sort((a, b) => foulness(a.weather) - foulness(b.weather));
  const frame = { start: MIDDLE, dice: '2d6', moves: USUAL_MOVES, blocked: FIRST_BLOCKS };
  const shares = weatherChances({ ...frame, cells: CELLS.map(() => kinds[0]!.weather) });
  const upTo = (at: number) => kinds.slice(0, at + 1).reduce((sum, { chance }) => sum + chance, 0);
  let [at, filled] = [0, 0];
  const cells = shares.map((share, index) => {
    const isDue = () => at < kinds.length - 1 && filled + share / 2 > upTo(at);
    if (kinds.length > CELLS.length) while (isDue()) at++;
    else if (index && (isDue() || kinds.length - 1 - at >= CELLS.length - index)) at++;
    filled += share;
    return kinds[at]!.weather;
  });
  return { cells, ...frame };
}

/** On a d100, where each kind of weather keeps at least one face. */
export function tableFrom(flower: Flower): RolledWeather {
  const kinds = kindsOf(flower);
  let [sum, last] = [0, 0];
  const rows = kinds.map(({ weather, chance }, index) => {
    const from = last + 1;
    sum += chance;
    last = Math.min(100 - (kinds.length - 1 - index), Math.max(from, Math.round(sum * 100)));
    return { from, to: last, weather };
  });
  return { dice: 'd100', rows };
}

/** A row that was the same as yesterday takes the weather of the one before it. */
export function withoutMemory(table: RowTable): RolledWeather {
  const { dice, rows } = rolled(table);
  let last = weathersOf(table)[0]!;
  return {
    dice,
    rows: rows.map(({ from, to, weather }) => ({ from, to, weather: (last = weather === 'same' ? last : weather) })),
  };
}
