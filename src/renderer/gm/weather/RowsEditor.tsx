import { Dices, Plus, Trash2 } from 'lucide-react';
import { LIMITS } from '../../../core/base/limits';
import type { RuleSet } from '../../../core/engine/settings';
import { withoutMemory } from '../../../core/rules/weather/reshape';
import {
  MEMORY_LIMITS,
  rolled,
  weathersOf,
  type Ranges,
  type RolledWeather,
  type RowTable,
  type WeatherRow,
} from '../../../core/rules/weather/tables';
import type { Weather } from '../../../core/rules/weather/weather';
import { rollsText } from '../../../core/tables/table';
import { Choice, NumberInput } from '../../ui/fields';
import { WeatherCells, WeatherHeadings, WordsInput, weatherColumns, withOptional } from './WeatherFields';
import { shareText } from './WeatherRows';
import { AddRow, DiceInput, RemoveRow, SpanInputs } from './range-fields';

const FAIR: Weather = { day: 1, night: 1, air: 'calm', condition: 'clear' };

interface Props {
  rules: RuleSet;
  table: RowTable;
  sound: boolean;
  /** Shows the columns for yesterday and tomorrow. */
  remembering: boolean;
  onChange(table: RowTable): void;
}

type RangesProps = Omit<Props, 'onChange'> & { name?: string; ranges: Ranges; onChange(ranges: Ranges): void };

function RangesEditor({ rules, table, sound, remembering, name, ranges: { dice, rows }, onChange }: RangesProps) {
  const ownDice = !Array.isArray(table);
  const worded = ownDice || table.some(({ words }) => words);
  const further = rolled(table).tables ?? [];
  const prefix = name === undefined ? '' : `${name}: `;
  const setRows = (rows: WeatherRow[]) => onChange({ dice, rows });
  return (
    <div className="ranges-editor">
      <table className="figures">
        <thead>
          <tr>
            <th>
              {ownDice ? (
                <DiceInput label={`${prefix}Dice`} dice={dice} onChange={(dice) => onChange({ dice, rows })} />
              ) : (
                dice
              )}
            </th>
            {remembering && <th title="The same as yesterday">Same</th>}
            {worded && <th>Weather</th>}
            <WeatherHeadings poor />
            {remembering && <th title="What is added to tomorrow’s roll, and its table">Tomorrow</th>}
            {remembering && <th>Days</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => {
            const of = `${prefix}Roll ${rollsText([row])}`;
            const put = (changed: WeatherRow) => setRows(rows.with(index, changed));
            const setWeather = (weather: WeatherRow['weather']) => put({ ...row, weather });
            const weather = row.weather === 'same' ? undefined : row.weather;
            return (
              <tr key={index}>
                <th>{ownDice ? <SpanInputs of={of} row={row} onChange={put} /> : row.from}</th>
                {remembering && (
                  <td>
                    <input
                      type="checkbox"
                      aria-label={`${of}: The same as yesterday`}
                      checked={!weather}
                      onChange={() => setWeather(weather ? 'same' : FAIR)}
                    />
                  </td>
                )}
                {weather && worded && (
                  <td>
                    <WordsInput label={`${of}: Weather`} weather={weather} onChange={setWeather} />
                  </td>
                )}
                {weather ? (
                  <WeatherCells of={of} rules={rules} weather={weather} poor keepsWords onChange={setWeather} />
                ) : (
                  <td colSpan={weatherColumns(true) + 1} className="muted">
                    The same as yesterday
                  </td>
                )}
                {remembering && (
                  <td>
                    <span className="span-inputs">
                      <NumberInput
                        aria-label={`${of}: Added to tomorrow’s roll`}
                        min={-MEMORY_LIMITS.modifier}
                        max={MEMORY_LIMITS.modifier}
                        value={row.modifier ?? 0}
                        onChange={(modifier) => put(withOptional(row, 'modifier', modifier))}
                      />
                      {further.length > 0 && (
                        <Choice
                          aria-label={`${of}: Tomorrow’s table`}
                          value={row.next}
                          options={[[undefined, 'Usual'], ...further.map(({ name }) => [name, name] as const)]}
                          onChange={(next) => put(withOptional(row, 'next', next))}
                        />
                      )}
                    </span>
                  </td>
                )}
                {remembering && <td>{sound && shareText(table, row)}</td>}
                {ownDice && (
                  <td>
                    <RemoveRow of={of} index={index} rows={rows} onChange={setRows} />
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      {ownDice && <AddRow rows={rows} onChange={setRows} />}
    </div>
  );
}

/** Renames a further table, or with no name removes it. The rows that lead to it follow suit. */
function renamed(table: RolledWeather, index: number, name: string | undefined): RolledWeather {
  const { tables = [] } = table;
  const old = tables[index]!.name;
  const follow = <Each extends Ranges>(each: Each): Each => ({
    ...each,
    rows: each.rows.map((row) =>
      row.next !== old ? row : name === undefined ? withOptional(row, 'next', name) : { ...row, next: name },
    ),
  });
  const kept = name === undefined ? tables.toSpliced(index, 1) : tables.with(index, { ...tables[index]!, name });
  return { ...follow(table), tables: kept.map(follow) };
}

/** A season's table that is not a flower, with any further tables under it. */
export function RowsEditor({ onChange, ...shared }: Props) {
  const { table, remembering } = shared;
  const own = rolled(table);
  const { tables = [] } = own;
  const isTaken = (name: string) => tables.some((each) => each.name === name);
  function add() {
    let number = tables.length + 2;
    while (isTaken(`Table ${number}`)) number++;
    onChange({ ...own, tables: [...tables, { name: `Table ${number}`, ...withoutMemory(table) }] });
  }
  return (
    <div className="rows-editor" data-remembering={remembering || undefined}>
      <RangesEditor
        {...shared}
        ranges={own}
        onChange={(ranges) => onChange(Array.isArray(table) ? weathersOf(ranges) : { ...own, ...ranges })}
      />
      {Array.isArray(table) && (
        <div>
          <button type="button" className="quiet" onClick={() => onChange(own)}>
            <Dices /> Use your own dice and words
          </button>
        </div>
      )}
      {tables.map((each, index) => (
        <div key={index} role="group" aria-label={each.name}>
          <div className="row">
            <input
              required
              aria-label="Name of the table"
              maxLength={LIMITS.name}
              defaultValue={each.name}
              key={tables.length}
              onChange={({ target }) => {
                // Two tables of one name would mix up the rows that lead to them.
                const clashes = target.value !== each.name && isTaken(target.value);
                target.setCustomValidity(clashes ? 'Another table has this name.' : '');
                if (!clashes) onChange(renamed(own, index, target.value));
              }}
            />
            <button
              type="button"
              className="quiet"
              aria-label={`Remove ${each.name}`}
              onClick={() => onChange(renamed(own, index, undefined))}
            >
              <Trash2 />
            </button>
          </div>
          <RangesEditor
            {...shared}
            name={each.name}
            ranges={each}
            onChange={(ranges) => onChange({ ...own, tables: tables.with(index, { ...each, ...ranges }) })}
          />
        </div>
      ))}
      {remembering && (
        <div className="row">
          <button type="button" disabled={tables.length >= MEMORY_LIMITS.tables || !shared.sound} onClick={add}>
            <Plus /> Another table
          </button>
          <span className="muted">A row can then send tomorrow’s roll to it.</span>
        </div>
      )}
    </div>
  );
}
