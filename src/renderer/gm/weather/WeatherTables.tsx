import { ClipboardPaste, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { LIMITS } from '../../../core/base/limits';
import { capitalised } from '../../../core/base/words';
import type { RuleSet } from '../../../core/engine/settings';
import { climatesOf, freeClimateId } from '../../../core/rules/weather/climate';
import { SUNS, type Climate } from '../../../core/rules/weather/settings';
import { SEASONS, dateOf, type Season } from '../../../core/world/calendar';
import { Choice, Segments } from '../../ui/fields';
import { isHouse } from '../../../core/engine/house';
import { House } from '../rules/House';
import { current, currentParty, useCampaign } from '../store';
import { PasteWeather } from './PasteWeather';
import { SeasonEditor } from './SeasonEditor';

interface Props {
  rules: RuleSet;
  onChange(rules: RuleSet): void;
}

export function WeatherTables({ rules, onChange }: Props) {
  const stored = useCampaign().the('rules').weather.climates;
  const [id, setId] = useState(0);
  const [season, setSeason] = useState<Season>(
    () => dateOf(current().campaign.the('calendar'), currentParty().day).month.season,
  );
  const [pasting, setPasting] = useState(false);
  const climates = climatesOf(rules);
  const climate = climates.find((each) => each.id === id) ?? climates[0]!;
  const withWeather = (part: Partial<RuleSet['weather']>) => ({ ...rules, weather: { ...rules.weather, ...part } });

  function change(part: Partial<Climate>) {
    const changed = { ...climate, ...part };
    if (climate.id)
      onChange(withWeather({ climates: rules.weather.climates.map((each) => (each === climate ? changed : each)) }));
    else onChange(withWeather({ tables: changed.tables, summerSun: changed.summerSun }));
  }
  function add() {
    // A climate removed in this sitting still holds its hexes until the rules are saved.
    const id = freeClimateId([...stored, ...rules.weather.climates]);
    onChange(withWeather({ climates: [...rules.weather.climates, { ...climate, id, name: 'New climate' }] }));
    setId(id);
  }
  function remove() {
    const checks = rules.encounters.checks.filter((check) => check.climate !== climate.id);
    onChange({
      ...withWeather({ climates: rules.weather.climates.filter((each) => each !== climate) }),
      encounters: { ...rules.encounters, checks },
    });
  }
  function take(tables: Partial<Climate['tables']>) {
    change({ tables: { ...climate.tables, ...tables } });
    if (!tables[season]) setSeason(Object.keys(tables)[0] as Season);
    setPasting(false);
  }

  const house = isHouse(rules, 'rules.weather.tables');
  return (
    <section>
      <h3>Weather tables {house && <House />}</h3>
      <p className="muted">
        {house && 'These tables are house rulings, and not the game’s own. '}Paint a climate onto the map in Prep.
      </p>
      <div className="row">
        <Choice
          aria-label="Climate"
          value={climate.id}
          options={climates.map(({ id, name }) => [id, name] as const)}
          onChange={setId}
        />
        {climate.id > 0 && (
          <>
            <input
              required
              aria-label="Name of the climate"
              maxLength={LIMITS.name}
              value={climate.name}
              onChange={({ target }) => change({ name: target.value })}
            />
            <button type="button" className="quiet" aria-label="Remove the climate" onClick={remove}>
              <Trash2 />
            </button>
          </>
        )}
        <button type="button" disabled={rules.weather.climates.length >= LIMITS.climates} onClick={add}>
          <Plus /> New climate
        </button>
        <span className="spacer" />
        {rules.scene.on && (
          <label className="unit">
            Summer sun
            <Choice
              value={climate.summerSun}
              options={SUNS.map((sun) => [sun, capitalised(sun)] as const)}
              onChange={(summerSun) => change({ summerSun })}
            />
          </label>
        )}
      </div>
      <div className="season-editor">
        <div className="row">
          <Segments
            label="Season"
            value={season}
            options={SEASONS.map((each) => [each, capitalised(each)] as const)}
            onChange={setSeason}
          />
          <button type="button" aria-pressed={pasting} onClick={() => setPasting(!pasting)}>
            <ClipboardPaste /> Paste a table
          </button>
        </div>
        {pasting ? (
          <PasteWeather rules={rules} season={season} onKeep={take} />
        ) : (
          <SeasonEditor
            key={`${climate.id} ${season}`}
            rules={rules}
            climate={climate.id}
            season={season}
            table={climate.tables[season]}
            onChange={(table) => take({ [season]: table })}
          />
        )}
      </div>
    </section>
  );
}
