import { ChevronLeft, ChevronRight, Dices, Pin, PinOff } from 'lucide-react';
import { useState } from 'react';
import { LIMITS } from '../../../core/base/limits';
import { dateOfDay } from '../../../core/journal/pages';
import { climateAt, climateById, climatesOf, usesPoorWeather } from '../../../core/rules/weather/climate';
import type { Climate } from '../../../core/rules/weather/settings';
import { weatherKey } from '../../../core/rules/weather/state';
import { someWeather } from '../../../core/rules/weather/tables';
import type { Weather } from '../../../core/rules/weather/weather';
import { dateOf } from '../../../core/world/calendar';
import { Choice, NumberInput } from '../../ui/fields';
import { SkyIcon } from '../../ui/icons';
import { Modal } from '../dialogs/Modal';
import { send } from '../service';
import { useCampaign, useParty } from '../store';
import { WeatherCells, WeatherHeadings, WeatherTexts, weatherColumns } from './WeatherFields';

function DayRow({ climate, day }: { climate: Climate; day: number }) {
  const campaign = useCampaign();
  const rules = campaign.the('rules');
  const today = useParty().day;
  const sky = campaign.get('weather', weatherKey(climate.id, day));
  const pin = (weather: Weather | null) => void send({ type: 'pin-weather', climate: climate.id, day, weather });
  const fair = someWeather(climate.tables[dateOf(campaign.the('calendar'), day).month.season]);
  const poor = usesPoorWeather(rules);
  return (
    <tr aria-current={day === today}>
      <th>
        Day {day} <span className="muted">· {dateOfDay(campaign, day)}</span>
      </th>
      <td>
        {sky && (
          <span className="row">
            <SkyIcon weather={sky.weather} />{' '}
            {sky.weather.words && (
              <span className="weather-words" title={sky.weather.words}>
                {sky.weather.words}
              </span>
            )}
          </span>
        )}
      </td>
      {!sky ? (
        <td colSpan={weatherColumns(poor)} className="muted">
          {day >= today && 'Left to the dice'}
        </td>
      ) : sky.met ? (
        <WeatherTexts rules={rules} weather={sky.weather} poor={poor} />
      ) : (
        <WeatherCells of={`Day ${day}`} rules={rules} weather={sky.weather} poor={poor} onChange={pin} />
      )}
      <td>
        {!sky?.met && (sky || day >= today) && (
          <button
            type="button"
            className="quiet"
            aria-label={`${sky ? 'Unpin' : 'Pin'} day ${day}`}
            onClick={() => pin(sky ? null : fair)}
          >
            {sky ? <PinOff /> : <Pin />} {sky ? 'Unpin' : 'Pin'}
          </button>
        )}
      </td>
    </tr>
  );
}

/** A month of one climate's weather: as it was met, and as it is rolled or pinned ahead. */
export function AlmanacDialog() {
  const campaign = useCampaign();
  const party = useParty();
  const calendar = campaign.the('calendar');
  const [id, setId] = useState(climateAt(campaign, party.at).id);
  const [shown, setShown] = useState(party.day);
  const [days, setDays] = useState(7);
  const climate = climateById(campaign.the('rules'), id);
  const { month, year, day } = dateOf(calendar, shown);
  const [first, last] = [Math.max(1, shown - day + 1), shown - day + month.days];
  const from = Math.max(first, party.day + (party.weather ? 1 : 0));
  return (
    <Modal title="Weather ahead" size="wide">
      <div className="row">
        <button type="button" aria-label="Previous month" disabled={first === 1} onClick={() => setShown(first - 1)}>
          <ChevronLeft />
        </button>
        <button type="button" aria-label="Next month" onClick={() => setShown(last + 1)}>
          <ChevronRight />
        </button>
        <strong>
          {month.name}, year {year}
        </strong>
        <Choice
          aria-label="Climate"
          value={id}
          options={climatesOf(campaign.the('rules')).map(({ id, name }) => [id, name] as const)}
          onChange={setId}
        />
        <span className="spacer" />
        <label className="unit">
          <NumberInput min={1} max={LIMITS.daysAhead} value={days} onChange={setDays} />
          days from day {from}
        </label>
        <button type="button" onClick={() => void send({ type: 'roll-ahead', climate: id, day: from, days })}>
          <Dices /> Roll ahead
        </button>
      </div>
      <table className="figures almanac">
        <thead>
          <tr>
            <th colSpan={2}>Date</th>
            <WeatherHeadings poor={usesPoorWeather(campaign.the('rules'))} />
            <td />
          </tr>
        </thead>
        <tbody>
          {Array.from({ length: last - first + 1 }, (_, index) => (
            <DayRow key={first + index} climate={climate} day={first + index} />
          ))}
        </tbody>
      </table>
    </Modal>
  );
}
