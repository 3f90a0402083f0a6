import type { RuleSet } from '../../../core/engine/settings';
import { chanceOfWeather } from '../../../core/rules/weather/chances';
import { levelName } from '../../../core/rules/weather/settings';
import { weathersOf, type WeatherTable } from '../../../core/rules/weather/tables';
import { LEVELS, isHot } from '../../../core/rules/weather/weather';

const percent = (share: number) => (share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`);

/** How a table's days divide between heat and cold, and how many are poor. A table with neither heat nor poor weather has none. */
export function SeasonMix({ rules, table }: { rules: RuleSet; table: WeatherTable }) {
  if (!weathersOf(table).some(({ day, poor }) => poor || isHot(day))) return null;
  const levels = LEVELS.map((level) => ({ level, share: chanceOfWeather(table, ({ day }) => day === level) }));
  const poor = chanceOfWeather(table, (weather) => !!weather.poor);
  return (
    <div className="season-mix" role="group" aria-label="Days of this season">
      <span className="muted">Days</span>
      {levels
        .filter(({ share }) => share)
        .map(({ level, share }) => (
          <span key={level} className="cold-chip" data-level={level} style={{ flexGrow: share }}>
            {levelName(rules, level)} {percent(share)}
          </span>
        ))}
      {poor > 0 && <span className="cold-chip poor">Poor weather {percent(poor)}</span>}
    </div>
  );
}
