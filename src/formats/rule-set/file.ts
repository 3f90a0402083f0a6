// A game as a JSON file. It may leave out any figure, which then comes from the game that it extends.
import { isObject, overlaid, withRemovals } from '../../core/base/overlay';
import { Refusal } from '../../core/base/refusal';
import { GAME_IDS, STANDARD_GAME, extended, gameIdNamed, shippedGame, standardOf } from '../../core/campaign/games';
import { upgradeRulebook } from '../../core/campaign/migrations/upgrade';
import { MODULES } from '../../core/campaign/modules';
import { rulebookSchema, type Rulebook } from '../../core/campaign/rulebook';
import type { ModuleKey } from '../../core/engine/settings';
import type { RuleModule } from '../../core/engine/trek';
import { parseJson } from '../common/json';
import { faultsText, plainWords } from './faults';
import { respellFaults, withKeysOf } from './spelling';

export const RULES_FORMAT = 'coldtrail-rules';
export const RULES_VERSION = 2;
export const SCHEMA_FILE = 'coldtrail-game.schema.json';
/** For each older version, the format of campaign whose rules it holds. */
const CAMPAIGN_FORMATS: Record<number, number> = { 1: 2 };
/** One word put right can bring another to light: a block's id, then its field, then that field's value. */
const MOST_RESPELLINGS = 8;

/** Every figure is written, with a null for whatever the game that it extends has and it has not. */
export function writeRuleSet(rulebook: Rulebook): string {
  const { rules } = standardOf(rulebook.rules);
  const base = { ...rules, weather: { ...rules.weather, tables: {} } };
  const head = { $schema: `./${SCHEMA_FILE}`, format: RULES_FORMAT, version: RULES_VERSION, extends: rules.game.base };
  return `${JSON.stringify({ ...head, ...rulebook, rules: withRemovals(base, rulebook.rules) }, null, 2)}\n`;
}

function gameExtended(word: unknown): Rulebook {
  const id = typeof word === 'string' && gameIdNamed(word);
  if (id) return shippedGame(id);
  throw new Refusal('invalid', `${JSON.stringify(word)} is not one of ${GAME_IDS.join(', ')} (at extends).`);
}

type Patch = { rules?: Partial<Record<ModuleKey, { on?: unknown }>> & { game?: { name?: unknown } } };

/** A file that writes blocks for these means to use them, unless it says otherwise. */
const MADE_OF_BLOCKS = ['characters', 'triggers'] as const;

/** The game that it extends, less any module that needs one which the file switches off, and less its summary. */
function defaultsFor({ rules }: Patch, base: Rulebook): Rulebook {
  const off = MODULES.filter(({ needs }: RuleModule) => needs && rules?.[needs]?.on === false);
  const on = MADE_OF_BLOCKS.filter((key) =>
    Object.values(rules?.[key] ?? {}).some((blocks) => isObject(blocks) && Object.values(blocks).some(isObject)),
  );
  const isAnother = (rules?.game?.name ?? base.rules.game.name) !== base.rules.game.name;
  const game = isAnother ? { summary: '' } : {};
  return overlaid(base, {
    rules: {
      game,
      ...Object.fromEntries(on.map((key) => [key, { on: true }])),
      ...Object.fromEntries(off.map(({ key }) => [key, { on: false }])),
    },
  }) as Rulebook;
}

export function readRuleSet(text: string): Rulebook {
  const json = parseJson(text);
  const {
    format,
    version,
    extends: word = STANDARD_GAME,
    ...given
  } = withKeysOf({ format: 0, version: 0, extends: 0 }, isObject(json) ? json : {}) as Record<string, unknown>;
  if (format !== RULES_FORMAT)
    throw new Refusal('invalid', `This is not a Coldtrail rule set: it needs "format": "${RULES_FORMAT}".`);
  if (typeof version !== 'number') throw new Refusal('invalid', `A rule set needs "version": ${RULES_VERSION}.`);
  if (version > RULES_VERSION)
    throw new Refusal(
      'invalid',
      `This rule set is from a newer Coldtrail (version ${version}; this one reads up to ${RULES_VERSION}).`,
    );
  delete given.$schema;
  const base = gameExtended(word);
  let patch =
    version === RULES_VERSION ? given : upgradeRulebook(CAMPAIGN_FORMATS[Math.max(1, Math.floor(version))]!, given);
  for (let tries = 0; ; tries++) {
    patch = withKeysOf(base, patch) as typeof patch;
    const whole = extended(defaultsFor(patch, base), patch);
    const { data, error } = rulebookSchema.safeParse(whole, { error: plainWords });
    if (data) return data;
    if (tries === MOST_RESPELLINGS || !respellFaults(patch, error.issues))
      throw new Refusal('invalid', faultsText(error.issues, whole));
  }
}
