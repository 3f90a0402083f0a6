import { useMemo, useState } from 'react';
import { capitalised } from '../../../core/base/words';
import type { RuleSet } from '../../../core/engine/settings';
import type { Season } from '../../../core/world/calendar';
import { readWeatherTables, type PastedWeather } from '../../../formats/rule-set/weather-table';
import { namesOfLevels } from '../../../formats/rule-set/weather-words';
import { KeepButton, PastedText, Preview, readOrRefusal } from '../encounters/PastedText';
import { Remarks } from '../encounters/TableOdds';
import { WeatherRows } from './WeatherRows';

interface Props {
  rules: RuleSet;
  season: Season;
  onKeep(tables: PastedWeather['tables']): void;
}

export function PasteWeather({ rules, season, onKeep }: Props) {
  const [pasted, setPasted] = useState({ name: '', text: '' });
  const read = useMemo(
    () => readOrRefusal(() => readWeatherTables(pasted.text, season, namesOfLevels(rules))),
    [pasted, season, rules],
  );
  const tables = typeof read === 'string' ? [] : Object.entries(read.tables);
  return (
    <>
      <div className="text-and-odds">
        <PastedText
          help="On any dice, in your own words (“1–3 Hot”, “4 Drizzle”, “5–6 Same as yesterday”) or in the rules’ (“1 2/3 gale storm”). A heading can name a season, or one for each column."
          value={pasted}
          onChange={setPasted}
        />
        <Preview of={pasted} trouble={typeof read === 'string' ? read : undefined}>
          {typeof read !== 'string' && <Remarks sentences={read.leftOut} />}
          {tables.map(([season, table]) => (
            <WeatherRows key={season} caption={capitalised(season)} rules={rules} table={table} chances />
          ))}
        </Preview>
      </div>
      <div className="row">
        <KeepButton count={tables.length} onClick={() => onKeep(Object.fromEntries(tables))} />
      </div>
    </>
  );
}
