import { LIMITS } from '../../../core/base/limits';
import { capitalised } from '../../../core/base/words';
import type { RuleSet } from '../../../core/engine/settings';
import { levelName } from '../../../core/rules/weather/settings';
import { AIRS, CONDITIONS, LEVELS, isHot, type Weather } from '../../../core/rules/weather/weather';
import { Choice, Field, Tick } from '../../ui/fields';

const WEATHER_PARTS = [
  ['condition', 'Condition'],
  ['air', 'Air'],
  ['day', 'By day'],
  ['night', 'By night'],
] as const;

interface Editing {
  rules: RuleSet;
  weather: Weather;
  /** A day's weather loses its words when it is changed, since they no longer describe it. A table's keeps them. */
  keepsWords?: boolean;
  onChange(weather: Weather): void;
}

/** The object with a field set, or without it if the value is empty. */
export function withOptional<Whole extends object, Key extends keyof Whole>(
  whole: Whole,
  key: Key,
  value: Whole[Key],
): Whole {
  const changed = { ...whole, [key]: value };
  if (!value) delete changed[key];
  return changed;
}

type ChoiceProps = Editing & { id?: string; label?: string; part: (typeof WEATHER_PARTS)[number][0] };

function WeatherChoice({ id, label, rules, part, weather, keepsWords, onChange }: ChoiceProps) {
  const levels = LEVELS.map((level) => [level, levelName(rules, level)] as const);
  const words = (list: readonly string[]) => list.map((word) => [word, capitalised(word)] as const);
  const options = { condition: words(CONDITIONS), air: words(AIRS), day: levels, night: levels }[part];
  return (
    <Choice<string | number>
      id={id}
      aria-label={label}
      value={weather[part]}
      options={options}
      onChange={(value) => onChange({ ...(keepsWords ? weather : withOptional(weather, 'words', '')), [part]: value })}
    />
  );
}

export function WordsInput({
  id,
  label,
  weather,
  onChange,
}: Pick<ChoiceProps, 'id' | 'label' | 'weather' | 'onChange'>) {
  return (
    <input
      id={id}
      className="words"
      aria-label={label}
      maxLength={LIMITS.weatherWords}
      value={weather.words ?? ''}
      onChange={({ target }) => onChange(withOptional(weather, 'words', target.value))}
    />
  );
}

/** `poor` offers the tick for poor weather. */
export function WeatherFields({ poor, ...editing }: Editing & { poor: boolean }) {
  const { weather, onChange } = editing;
  return (
    <>
      <div className="columns">
        {WEATHER_PARTS.map(([part, name]) => (
          <Field key={part} label={name}>
            <WeatherChoice part={part} {...editing} />
          </Field>
        ))}
      </div>
      {poor && (
        <Tick on={!!weather.poor} onChange={(on) => onChange(withOptional(weather, 'poor', on))}>
          Poor weather
        </Tick>
      )}
    </>
  );
}

/** The same as a table row's cells. `of` tells its fields from those of other rows. */
export function WeatherCells({ of, poor, ...editing }: Editing & { of: string; poor: boolean }) {
  const { weather, onChange } = editing;
  return (
    <>
      {WEATHER_PARTS.map(([part, name]) => (
        <td key={part}>
          <WeatherChoice label={`${of}: ${name}`} part={part} {...editing} />
        </td>
      ))}
      {poor && (
        <td>
          <input
            type="checkbox"
            aria-label={`${of}: Poor weather`}
            checked={!!weather.poor}
            onChange={({ target }) => onChange(withOptional(weather, 'poor', target.checked))}
          />
        </td>
      )}
    </>
  );
}

/** The same cells, to read. */
export function WeatherTexts({ rules, weather, poor }: Pick<Editing, 'rules' | 'weather'> & { poor: boolean }) {
  return (
    <>
      <td>{capitalised(weather.condition)}</td>
      <td>{capitalised(weather.air)}</td>
      {[weather.day, weather.night].map((level, index) => (
        <td key={index} data-hot={isHot(level) || undefined}>
          {levelName(rules, level)}
        </td>
      ))}
      {poor && <td>{weather.poor && 'Poor'}</td>}
    </>
  );
}

export const WeatherHeadings = ({ poor }: { poor: boolean }) =>
  [...WEATHER_PARTS.map(([, name]) => name), ...(poor ? ['Poor'] : [])].map((name) => <th key={name}>{name}</th>);

export const weatherColumns = (poor: boolean): number => WEATHER_PARTS.length + Number(poor);
