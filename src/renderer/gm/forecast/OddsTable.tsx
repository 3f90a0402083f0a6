import { counted } from '../../../core/base/words';
import type { RouteForecast, WayForecast } from '../../../core/forecast/route';
import { useCampaign, useParty } from '../store';
import { setPlan, type Plan } from '../tools/route/plan';
import { fateName, mishapsUnder, type Fate } from './fates';
import { Chance, NO_ODDS, percent } from './figures';
import { choosing, givenName, saferOf } from './ways';

function Cell({ way: { odds, really }, fate }: { way: WayForecast; fate: Fate }) {
  const chance = odds[fate] ?? NO_ODDS;
  return (
    <>
      <Chance odds={chance} />
      {really && <small className="really">was {percent((really[fate] ?? NO_ODDS).share)}</small>}
      <span className="gauge" data-fate={fate}>
        <i style={{ width: `${chance.share * 100}%` }} />
      </span>
    </>
  );
}

/** The chances of the given way and the safest, side by side. A way's heading chooses it. */
export function OddsTable({ plan, forecast }: { plan: Plan; forecast: RouteForecast }) {
  const { lost } = useParty();
  const rules = useCampaign().the('rules');
  const fates: Fate[] = ['onTime', 'arrives', ...mishapsUnder(rules)];
  const habits = [
    'No one forces a march.',
    fates.includes('collapse') && 'The party stays in camp when a march would probably bring a collapse. No one heals.',
    rules.lost.on && rules.lost.outcome === 'veer' && 'A lost party heads for the goal again once it has its bearings.',
  ];
  const { given } = forecast;
  const safer = saferOf(forecast);
  const heading = (name: string, way: WayForecast, chosen: boolean) => {
    const text = (
      <>
        {name} <small>{counted(way.path.length - 1, 'hex', 'hexes')}</small>
      </>
    );
    return safer ? (
      <button type="button" aria-pressed={chosen} onClick={() => setPlan(choosing(plan, way === safer ? safer : null))}>
        {text}
      </button>
    ) : (
      text
    );
  };
  return (
    <table className="odds" aria-label="Chances">
      <thead>
        <tr>
          <td className="muted" title={habits.filter(Boolean).join(' ')}>
            Taking care
          </td>
          <th scope="col">{heading(givenName(plan), given, !plan.passedOver)}</th>
          {plan.offered && <th scope="col">{safer ? heading('Safest', safer, !!plan.passedOver) : 'Safest'}</th>}
        </tr>
      </thead>
      <tbody>
        {fates.map((fate, row) => (
          <tr key={fate}>
            <th scope="row" title={fate.startsWith('track:') ? 'For anyone, at any time on the way' : undefined}>
              {fate === 'lost' && lost ? 'Lost again' : fateName(rules, fate)}
            </th>
            <td>
              <Cell way={given} fate={fate} />
            </td>
            {safer && (
              <td>
                <Cell way={safer} fate={fate} />
              </td>
            )}
            {plan.offered && !safer && row === 0 && (
              <td rowSpan={fates.length} className="no-rival">
                {forecast.safer ? 'Trying other ways…' : 'The same way. None nearby is clearly safer.'}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
