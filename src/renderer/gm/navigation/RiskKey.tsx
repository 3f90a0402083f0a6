import { possibleChances } from '../../../core/rules/navigation/risk-map';
import { useCampaign } from '../store';

export function RiskKey() {
  const { lost } = useCampaign().the('rules');
  return (
    <div className="map-key" role="note" aria-label="Key to the risks">
      <strong>
        {lost.check
          ? 'The guide misses the way off the road, to the nearest chance in 6'
          : 'Lost today, off the road, in 6'}
      </strong>
      <span data-risk="none">0 no check</span>
      {possibleChances(lost).map((chance) => (
        <span key={chance} data-risk={chance}>
          {chance}
        </span>
      ))}
      {lost.suppression !== 0 && <span data-risk="suppression">suppression</span>}
    </div>
  );
}
