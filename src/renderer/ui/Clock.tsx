import { capitalised } from '../../core/base/words';
import type { Moment } from '../../core/world/time-words';

export function Clock({ day, time, date, season, night, watch }: Moment) {
  return (
    <div className="clock" role="timer" aria-label="Date and time">
      <time>{time}</time>
      <div className="two-lines">
        <strong>
          {night && !watch ? 'Night' : 'Day'} {day} · {watch ?? capitalised(season)}
        </strong>
        <span>
          {date}
          {watch && ` · ${capitalised(season)}`}
        </span>
      </div>
    </div>
  );
}
