import { Plus, Trash2 } from 'lucide-react';
import { LIMITS } from '../../../core/base/limits';
import { capitalised } from '../../../core/base/words';
import { MOST_DAYS_A_MONTH, MOST_MONTHS, SEASONS, type Calendar, type Month } from '../../../core/world/calendar';
import { timeOfDay } from '../../../core/world/time-words';
import { Choice, NumberInput } from '../../ui/fields';
import { House } from './House';

const MINUTE_MS = 60_000;

function MonthRow({
  month,
  number,
  onChange,
  onRemove,
}: {
  month: Month;
  number: number;
  onChange(month: Month): void;
  onRemove: (() => void) | undefined;
}) {
  const change = (part: Partial<Month>) => onChange({ ...month, ...part });
  return (
    <tr>
      <td>
        <input
          required
          aria-label={`Month ${number}: Name`}
          maxLength={LIMITS.name}
          value={month.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </td>
      <td>
        <NumberInput
          className="figure"
          aria-label={`Month ${number}: Days`}
          min={1}
          max={MOST_DAYS_A_MONTH}
          value={month.days}
          onChange={(days) => change({ days })}
        />
      </td>
      <td>
        <Choice
          aria-label={`Month ${number}: Season`}
          value={month.season}
          options={SEASONS.map((each) => [each, capitalised(each)] as const)}
          onChange={(season) => change({ season })}
        />
      </td>
      {(['dawn', 'dusk'] as const).map((hour) => (
        <td key={hour}>
          <input
            type="time"
            required
            aria-label={`Month ${number}: ${capitalised(hour)}`}
            value={timeOfDay(month[hour])}
            onChange={({ target }) => target.value && change({ [hour]: target.valueAsNumber / MINUTE_MS })}
          />
        </td>
      ))}
      <td>
        <button
          type="button"
          className="quiet"
          aria-label={`Remove month ${number}`}
          disabled={!onRemove}
          onClick={onRemove}
        >
          <Trash2 />
        </button>
      </td>
    </tr>
  );
}

export function CalendarFields({ calendar, onChange }: { calendar: Calendar; onChange(calendar: Calendar): void }) {
  const { months, start } = calendar;
  const startAt = (part: Partial<Calendar['start']>) => onChange({ months, start: { ...start, ...part } });
  const remove = (index: number) =>
    onChange({
      months: months.toSpliced(index, 1),
      start: { ...start, month: Math.min(start.month - Number(index < start.month), months.length - 2) },
    });
  return (
    <section>
      <h3>
        Calendar <House />
      </h3>
      <p className="muted">
        A day runs from its dawn to the next, and rolls on its month’s season. Days that are over keep their dates.
      </p>
      <div className="row">
        Day 1 is
        <NumberInput
          className="figure"
          aria-label="First day"
          min={1}
          max={months[start.month]!.days}
          value={start.day}
          onChange={(day) => startAt({ day })}
        />
        <Choice
          aria-label="First month"
          value={start.month}
          options={months.map(({ name }, index) => [index, name] as const)}
          onChange={(month) => startAt({ month })}
        />
        of the year
        <NumberInput
          className="figure"
          aria-label="First year"
          min={-100_000}
          max={100_000}
          value={start.year}
          onChange={(year) => startAt({ year })}
        />
        <span className="spacer" />
        <button
          type="button"
          disabled={months.length >= MOST_MONTHS}
          onClick={() =>
            onChange({ start, months: [...months, { ...months.at(-1)!, name: `Month ${months.length + 1}` }] })
          }
        >
          <Plus /> Add a month
        </button>
      </div>
      <table className="figures">
        <thead>
          <tr>
            {['Month', 'Days', 'Season', 'Dawn', 'Dusk'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {months.map((month, index) => (
            <MonthRow
              key={index}
              month={month}
              number={index + 1}
              onChange={(changed) => onChange({ start, months: months.with(index, changed) })}
              onRemove={months.length > 1 ? () => remove(index) : undefined}
            />
          ))}
        </tbody>
      </table>
    </section>
  );
}
