// In a game that sorts terrains into classes, a terrain's figures are those of its class.
import { capitalised, worded } from '../../../core/base/words';
import { classOf, listedClass, withClass } from '../../../core/engine/classes';
import type { RuleSet } from '../../../core/engine/settings';
import type { Terrain } from '../../../core/world/legend';
import { basisOf } from '../../../core/world/standard-legend';
import { Choice, Field } from '../../ui/fields';
import { terrainEffects } from './effects';

interface Props {
  /** With the terrain in its chosen class. */
  rules: RuleSet;
  terrain: Terrain;
  onChange(chosen: string): void;
}

export function TerrainClass({ rules, terrain, onChange }: Props) {
  const inherited = classOf(withClass(rules, terrain.id, ''), terrain);
  const usual = inherited
    ? `As ${worded(basisOf(terrain))}, whose motif it has: ${inherited.name.toLowerCase()}`
    : 'None: it has its own figures';
  return (
    <Field label={`Class in ${rules.game.name}`} help={terrainEffects(rules, terrain)}>
      <Choice
        value={listedClass(rules, terrain.id)}
        options={[
          ['', usual],
          ...Object.entries(rules.classes).map(([id, { name }]) => [id, capitalised(name)] as const),
        ]}
        onChange={onChange}
      />
    </Field>
  );
}
