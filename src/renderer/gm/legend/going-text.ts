import { classOf } from '../../../core/engine/classes';
import { FOOT, flies, isBoat, modeOf } from '../../../core/engine/modes';
import type { Situation } from '../../../core/engine/trek';
import { floatsOn } from '../../../core/engine/waters';
import type { Hex } from '../../../core/hex/geometry';
import { riskOfEntering, riskText, wayfarersOf } from '../../../core/rules/navigation/risk';
import { isWalkable, terrainEffects, terrainPace } from './effects';

/** What a hex does to the party's travel today. For a party in a boat, land is as it would be on foot. */
export function goingText(at: Situation, hex: Hex): string {
  const { rules } = at.game;
  const ground = at.here.cache.at(hex);
  const { terrain } = ground;
  const mode = modeOf(rules, at.party);
  const isWalked = isWalkable(rules, terrain);
  const isCrossed = isWalked || flies(mode) || (terrain.shore && floatsOn(mode.goes, ground));
  if (!rules.lost.on || !isCrossed) return terrainEffects(rules, terrain);
  const lands = isBoat(mode) && !terrain.shore;
  const risk = riskOfEntering(hex, wayfarersOf(lands ? { ...at, party: { ...at.party, mode: FOOT } } : at));
  const check = risk.chance !== null && risk.check;
  return [
    isWalked && classOf(rules, terrain) && `${terrainPace(rules, terrain)} `,
    `Getting lost${lands ? ' on foot' : ''}: ${riskText(risk)}`,
    check &&
      `, which the party misses ${check.misses > 0 && check.misses < 0.01 ? 'under 1' : Math.round(check.misses * 100)}% of the time`,
  ]
    .filter(Boolean)
    .join('');
}
