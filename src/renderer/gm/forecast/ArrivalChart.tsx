import { arrivalSpans } from '../../../core/forecast/arrivals';
import type { RouteOdds } from '../../../core/forecast/trial';
import { useGame } from '../rules/in-use';
import { percent } from './figures';

const MOST_DAYS = 6;
/** A span of days has a wider name. */
const MOST_SPANS = 4;

export function ArrivalChart({ odds }: { odds: RouteOdds }) {
  const { lost } = useGame().rules;
  const strays = (lost.on && lost.outcome === 'veer') || odds.days.some(({ astray }) => astray);
  const byDay = arrivalSpans(odds, MOST_DAYS);
  const spans = byDay.some(({ first, last }) => (last ?? first) > first) ? arrivalSpans(odds, MOST_SPANS) : byDay;
  const columns = spans.map(({ first, last, ...shares }) => {
    const days = last === null ? `${first}+` : first === last ? String(first) : `${first}–${last}`;
    const said = `Day ${days}: ${percent(shares.arrived)} there${strays ? `, ${percent(shares.astray)} elsewhere` : ''}`;
    return { ...shares, stalled: 0, name: last === odds.firstDay ? 'Today' : days, said };
  });
  if (odds.stalled) {
    const said = `${percent(odds.stalled)} still on the way after day ${odds.lastDay}`;
    columns.push({ arrived: 0, astray: 0, stalled: odds.stalled, name: 'Stuck', said });
  }
  const totalOf = ({ arrived, astray, stalled }: (typeof columns)[number]) => Math.min(1, arrived + astray + stalled);
  const tallest = Math.max(...columns.map(totalOf));
  return (
    <figure className="arrivals">
      <figcaption>
        <strong>Ends on day</strong>
        <span data-end="arrived">there</span>
        {strays && <span data-end="astray">elsewhere</span>}
      </figcaption>
      <div>
        {columns.map((column) => (
          <div key={column.name} role="img" aria-label={column.said} title={column.said}>
            <span className="column" style={{ height: `${(totalOf(column) / tallest) * 100}%` }}>
              <b>{percent(totalOf(column))}</b>
              {(['stalled', 'astray', 'arrived'] as const).map((end) => (
                <i key={end} data-end={end} style={{ flexGrow: (100 * column[end]) / totalOf(column) || 0 }} />
              ))}
            </span>
            <small>{column.name}</small>
          </div>
        ))}
      </div>
    </figure>
  );
}
