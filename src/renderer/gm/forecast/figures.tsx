// How chances are written and drawn, wherever a forecast shows them.
import type { Odds } from '../../../core/forecast/odds';

/** Rounding never turns what happened into "never", nor what failed into "always". */
export function percent(share: number): string {
  const whole = Math.round(share * 100);
  if (share > 0 && whole === 0) return '<1%';
  return share < 1 && whole === 100 ? '>99%' : `${whole}%`;
}

/** An answer from before the rules changed may know nothing of a track. */
export const NO_ODDS: Odds = { share: 0, margin: 0 };

export const marginText = ({ margin }: Odds): string => `±${(Math.ceil(margin * 1000) / 10).toFixed(1)}`;

export const runsText = (runs: number): string => `${runs.toLocaleString('en')} runs`;

export const Chance = ({ odds }: { odds: Odds }) => (
  <span className="chance">
    <strong>{percent(odds.share)}</strong> <small>{marginText(odds)}</small>
  </span>
);
