import { classOf } from '../../../core/engine/classes';
import type { Hex } from '../../../core/hex/geometry';
import { riskOfEntering, riskText, wayfarersOf } from '../../../core/rules/navigation/risk';
import { terrainAt } from '../../../core/world/land';
import { useSituation } from '../play/situation';
import { useCampaign } from '../store';
import { isWalkable, terrainEffects, terrainPace } from './effects';

/** What a hex does to the party's travel today. */
export function Going({ hex }: { hex: Hex }) {
  const [campaign, at] = [useCampaign(), useSituation()];
  const { rules } = at.game;
  const terrain = terrainAt(campaign, hex);
  if (!rules.lost.on || !isWalkable(rules, terrain)) return <p className="muted">{terrainEffects(rules, terrain)}</p>;
  const risk = riskOfEntering(hex, wayfarersOf(at));
  const check = risk.chance !== null && risk.check;
  return (
    <p className="muted">
      {classOf(rules, terrain) && `${terrainPace(rules, terrain)} `}
      Getting lost: {riskText(risk)}
      {check &&
        `, which the party misses ${check.misses > 0 && check.misses < 0.01 ? 'under 1' : Math.round(check.misses * 100)}% of the time`}
    </p>
  );
}
