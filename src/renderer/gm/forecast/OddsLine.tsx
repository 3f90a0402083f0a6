import { ChevronRight } from 'lucide-react';
import { MOST_FORECAST_STEPS } from '../../../core/forecast/route';
import { Hint } from '../../ui/Hint';
import { act } from '../actions/act';
import type { Answer } from '../play/PromptCard';
import { useCampaign } from '../store';
import { setPlan, type Plan } from '../tools/route/plan';
import { fateName, hasOdds, mishapsInBrief } from './fates';
import { NO_ODDS, percent } from './figures';
import { useRouteForecast } from './forecaster';
import { useForecasts } from './state';
import { choosing, givenName, givenPath, isTooLong, saferOf, wayChosen } from './ways';

/** From this share, a threat to life is written in red. */
const ALARMING = 0.1;

/** The route's odds at a glance, and the way to the full forecast. Each figure keeps its place while the route changes. */
export function OddsLine({ plan }: { plan: Plan }) {
  const campaign = useCampaign();
  const full = useForecasts((state) => state.full);
  const { answer, progress } = useRouteForecast();
  if (!hasOdds(campaign)) return null;
  if (isTooLong(givenPath(plan)))
    return <p className="odds-line muted">A forecast covers at most {MOST_FORECAST_STEPS} hexes.</p>;
  const odds = answer && (wayChosen(plan, answer) ?? answer.given).odds;
  const rules = campaign.the('rules');
  // A careful party nearly always gets there in the end, so the line says how often it is on time.
  const fates = ['onTime' as const, ...mishapsInBrief(rules)];
  const supposed = full && Object.keys(plan.whatIf ?? {}).length > 0;
  return (
    <Hint
      text={`If the party sets out now, and is careful after that.${fates.includes('death') ? ' “Death” is the threat of it.' : ''} Click to ${full ? 'hide' : 'show'} the full forecast.`}
      side="left"
    >
      <button
        type="button"
        className="odds-line"
        aria-expanded={full}
        aria-busy={progress !== 'settled'}
        data-progress={progress}
        data-supposed={supposed || undefined}
        onClick={() => act('forecast')}
      >
        <span className="unseen">Forecast: </span>
        {fates.map((fate) => (
          <span
            key={fate}
            data-fate={fate}
            data-high={(odds && (odds[fate] ?? NO_ODDS).share >= ALARMING) || undefined}
          >
            {fateName(rules, fate, true)} <strong>{odds ? percent((odds[fate] ?? NO_ODDS).share) : '…'}</strong>{' '}
          </span>
        ))}
        <ChevronRight />
      </button>
    </Hint>
  );
}

/** Takes the way that is not chosen, once the forecast has found a safer one. */
export function useOtherWay(plan: Plan): Answer | false {
  const safer = useRouteForecast(({ answer, progress }) => (answer && progress !== 'stale' ? saferOf(answer) : null));
  if (plan.passedOver) return [plan.drawn ? givenName(plan) : 'Fastest way', () => setPlan(choosing(plan, null))];
  return plan.offered && safer !== null && ['Safest way', () => setPlan(choosing(plan, safer))];
}
