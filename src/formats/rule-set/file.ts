// A rule set as a JSON file. It may leave out any figure, which then takes its standard value.
import { isObject, overlaid, withRemovals } from '../../core/base/overlay';
import { Refusal, checked } from '../../core/base/refusal';
import { GAME_IDS, STANDARD_GAME, shippedGame, standardOf } from '../../core/campaign/games';
import { upgradeRulebook } from '../../core/campaign/migrations/upgrade';
import { MODULES } from '../../core/campaign/modules';
import { rulebookSchema, type Rulebook } from '../../core/campaign/rulebook';
import type { ModuleKey } from '../../core/engine/settings';
import type { RuleModule } from '../../core/engine/trek';
import { freeClimateId } from '../../core/rules/weather/climate';
import type { Climate } from '../../core/rules/weather/settings';
import { tableNamed } from '../../core/tables/tables';
import { parseJson, spelled } from '../common/json';

const FORMAT = 'coldtrail-rules';
const VERSION = 2;
/** For each older version, the format of campaign whose rules it holds. */
const CAMPAIGN_FORMATS: Record<number, number> = { 1: 2 };

/** Every figure is written, with a null for whatever the game that it extends has and it has not. */
export function writeRuleSet(rulebook: Rulebook): string {
  const { rules } = standardOf(rulebook.rules);
  const whole = { ...rulebook, rules: withRemovals(rules, rulebook.rules) };
  return `${JSON.stringify({ format: FORMAT, version: VERSION, extends: rules.game.base, ...whole }, null, 2)}\n`;
}

/** Puts right the words that differ from a choice only in their letter case or spacing. */
function respelled(json: unknown): unknown {
  const copy = structuredClone(json);
  for (const issue of rulebookSchema.safeParse(copy).error?.issues ?? []) {
    if (issue.code !== 'invalid_value') continue;
    const holder = issue.path
      .slice(0, -1)
      .reduce((branch, key) => branch[key] as typeof branch, copy as Record<PropertyKey, unknown>);
    holder[issue.path.at(-1)!] = spelled(issue.values.map(String), holder[issue.path.at(-1)!]);
  }
  return copy;
}

/** The game that it extends, less any module that needs one which the file switches off. */
function defaultsFor(file: { rules?: Partial<Record<ModuleKey, { on?: unknown }>> }, base: unknown): unknown {
  const id = spelled(GAME_IDS, base);
  if (typeof id !== 'string' || !GAME_IDS.includes(id))
    throw new Refusal('invalid', `${JSON.stringify(base)} is not one of ${GAME_IDS.join(', ')} (at extends).`);
  const off = MODULES.filter(({ needs }: RuleModule) => needs && file.rules?.[needs]?.on === false);
  return overlaid(shippedGame(id), { rules: Object.fromEntries(off.map(({ key }) => [key, { on: false }])) });
}

export function readRuleSet(text: string): Rulebook {
  const json = parseJson(text);
  const {
    format,
    version,
    $schema: _,
    extends: base = STANDARD_GAME,
    ...given
  } = isObject(json) ? json : ({} as Record<string, unknown>);
  if (format !== FORMAT)
    throw new Refusal('invalid', `This is not a Coldtrail rule set: it needs "format": "${FORMAT}".`);
  if (typeof version !== 'number') throw new Refusal('invalid', `A rule set needs "version": ${VERSION}.`);
  if (version > VERSION)
    throw new Refusal(
      'invalid',
      `This rule set is from a newer Coldtrail (version ${version}; this one reads up to ${VERSION}).`,
    );
  const upgraded =
    version === VERSION ? given : upgradeRulebook(CAMPAIGN_FORMATS[Math.max(1, Math.floor(version))]!, given);
  return checked(rulebookSchema, respelled(overlaid(defaultsFor(upgraded, base), upgraded)));
}

/** Another rule set in place of a campaign's own. Climates and encounter tables are matched by name, and none is lost. */
export function adopted(own: Rulebook, other: Rulebook): Rulebook {
  const climates: Climate[] = [...own.rules.weather.climates];
  const ids = new Map<number, number>();
  for (const climate of other.rules.weather.climates) {
    const index = own.rules.weather.climates.findIndex(({ name }) => name.toLowerCase() === climate.name.toLowerCase());
    const id = climates[index]?.id ?? freeClimateId(climates);
    climates[index < 0 ? climates.length : index] = { ...climate, id };
    ids.set(climate.id, id);
  }
  const [mine, encounters] = [own.rules.encounters, other.rules.encounters];
  // Regions belong to a map, so a check for one means nothing in another.
  const checks = encounters.checks
    .filter(({ region }) => region === null)
    .map((check) => ({
      ...check,
      climate: check.climate && (ids.get(check.climate) ?? check.climate),
    }));
  return {
    ...other,
    rules: {
      ...other.rules,
      weather: { ...other.rules.weather, climates },
      supplies: { ...other.rules.supplies, on: other.rules.supplies.on || own.rules.supplies.on },
      encounters: {
        ...encounters,
        on: encounters.on || mine.on,
        checking: mine.on ? mine.checking || (encounters.on && encounters.checking) : encounters.checking,
        tables: [...mine.tables.filter(({ name }) => !tableNamed(encounters.tables, name)), ...encounters.tables],
        checks: [
          ...mine.checks.filter(
            ({ terrain, climate, region }) =>
              region !== null || !checks.some((check) => check.terrain === terrain && check.climate === climate),
          ),
          ...checks,
        ],
      },
    },
    terrains: { ...own.terrains, ...other.terrains },
    sites: {
      ...own.sites,
      // Another rule set never puts a hidden site on the players' map.
      ...Object.fromEntries(
        Object.entries(other.sites).map(([id, site]) => [
          id,
          { ...site, hidden: site.hidden || !!own.sites[id]?.hidden },
        ]),
      ),
    },
  };
}
