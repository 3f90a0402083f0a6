import { signed } from '../../../core/base/words';
import type { RuleSet } from '../../../core/engine/settings';
import { weatherChances } from '../../../core/rules/weather/chances';
import {
  rowsWithWeather,
  rolled,
  weathersOf,
  type Ranges,
  type RowTable,
  type WeatherRow,
} from '../../../core/rules/weather/tables';
import { sameWeather, type Weather } from '../../../core/rules/weather/weather';
import { rollsText } from '../../../core/tables/table';
import { chanceText } from '../encounters/TableOdds';
import { WeatherHeadings, WeatherTexts, weatherColumns } from './WeatherFields';

interface Props {
  caption: string;
  rules: RuleSet;
  table: RowTable;
  chances?: boolean;
  chosen?: Weather;
  onChoose?(weather: Weather): void;
}

const tomorrowText = ({ modifier, next }: WeatherRow) =>
  [modifier && signed(modifier), next].filter(Boolean).join(' on ');

/** A row's share of days. One that repeats yesterday has none of its own. */
export function shareText(table: RowTable, row: WeatherRow): string {
  const index = rowsWithWeather(table).indexOf(row);
  return index < 0 ? '' : chanceText(weatherChances(table)[index]!);
}

function Rows({
  caption,
  rules,
  table,
  ranges: { dice, rows },
  chances,
  chosen,
  onChoose,
}: Props & { ranges: Ranges }) {
  const worded = weathersOf(table).some(({ words }) => words);
  const poor = weathersOf(table).some((weather) => weather.poor);
  const tomorrow = rows.some(tomorrowText);
  return (
    <table className={onChoose ? 'weather-table' : 'figures weather-rows'}>
      <caption>{caption}</caption>
      <thead>
        <tr>
          <th>{dice}</th>
          {worded && <th>Weather</th>}
          <WeatherHeadings poor={poor} />
          {tomorrow && <th>Tomorrow</th>}
          {chances && <th>Chance</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => {
          const weather = row.weather === 'same' ? undefined : row.weather;
          return (
            <tr
              key={index}
              aria-current={chosen && weather && sameWeather(weather, chosen)}
              onClick={onChoose && weather && (() => onChoose(weather))}
            >
              <th>{rollsText([row])}</th>
              {weather && worded && <td>{weather.words}</td>}
              {weather ? (
                <WeatherTexts rules={rules} weather={weather} poor={poor} />
              ) : (
                <td colSpan={weatherColumns(poor) + Number(worded)}>The same as yesterday</td>
              )}
              {tomorrow && <td>{tomorrowText(row)}</td>}
              {chances && <td>{shareText(table, row)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** A season's table and any further ones, to read. */
export function WeatherRows(props: Props) {
  const own = rolled(props.table);
  return (
    <>
      <Rows {...props} ranges={own} />
      {own.tables?.map((each) => (
        <Rows key={each.name} {...props} caption={each.name} ranges={each} />
      ))}
    </>
  );
}
