// What a journey can come to in a game, read from its rules. A forecast tells of nothing else.
import type { Conditions } from '../engine/blocks';
import { alternativesIn } from '../engine/conditions';
import type { RuleSet } from '../engine/settings';
import type { Check } from '../rules/characters/check';
import type { Track } from '../rules/characters/settings';
import type { Effect, Outcome, Trigger } from '../rules/triggers/settings';

export type Mishap = 'lost' | 'collapse' | 'death' | `track:${string}`;

export interface Stakes {
  /** The mildest first. */
  mishaps: Mishap[];
  /** The ids of the tracks that can rise. */
  tracks: string[];
  /** Those of them that the weather can raise. */
  weatherTracks: string[];
  /** The ids of the marks that any condition asks about. */
  marks: string[];
  /** Another season would change the odds. */
  seasonal: boolean;
  /** A die can change how the journey goes, if only in how long it takes. */
  chancy: boolean;
}

/** Where there is a choice, a forecast takes the first. */
export const effectsOf = (outcome: Outcome | null): Effect[] =>
  outcome ? [outcome, ...outcome.choice.slice(0, 1)] : [];

export const everyEffectOf = ({ effect, pass, fail, table }: Trigger): Effect[] =>
  [effect, pass, fail, ...(table?.rows ?? [])].flatMap(effectsOf);

export const changesTime = ({ speed, sails, delay }: Effect): boolean => speed !== 1 || sails !== 1 || delay > 0;

export const bringsDown = ({ characters }: RuleSet, { downAt, deathAt, stats }: Track): boolean =>
  downAt > 0 || deathAt > 0 || Object.entries(stats).some(([id, each]) => each < 0 && characters.stats[id]?.movement);

const NEEDS_SUPPLIES = [
  'supplies',
  'hungry',
  'thirsty',
  'no-food',
  'no-water',
  'little-food',
  'little-water',
  'no-fodder',
];
const isOfWeather = (fact: string) => /^(poor-weather|poor-sight|hot|scorching|cold:|weather:|air:)/.test(fact);

/** A forecast orders no activity and forces no march. */
function canCome(rules: RuleSet, { when, if: needs }: Trigger): boolean {
  const isForced = needs.includes('forced') || (needs.includes('overtime') && needs.includes('working'));
  const starves = (entry: string) => alternativesIn(entry).every((fact) => NEEDS_SUPPLIES.includes(fact));
  return when !== 'activity' && !isForced && (rules.supplies.on || !needs.some(starves));
}

const factsOf = (blocks: readonly Conditions[], check: Check | null = null): string[] =>
  [...blocks, ...(check?.bonuses ?? [])]
    .flatMap((each) => [...each.if, ...each.unless])
    .concat(check?.best ?? [], check?.worst ?? [])
    .flatMap(alternativesIn);

const factsOfTrigger = (trigger: Trigger) => factsOf([trigger, ...(trigger.table?.bonuses ?? [])], trigger.check);

function findStakes(rules: RuleSet): Stakes {
  const { cold, lost, characters, weather } = rules;
  const triggers = rules.triggers.on ? Object.values(rules.triggers.list).filter((each) => canCome(rules, each)) : [];
  const raisedBy = (some: Trigger[]) =>
    Object.keys(characters.on ? characters.tracks : {}).filter((id) =>
      some.flatMap(everyEffectOf).some(({ tracks }) => (tracks[id] ?? 0) > 0),
    );
  const tracks = raisedBy(triggers);
  const rising = tracks.map((id) => characters.tracks[id]!);
  const ofSteps = factsOf(Object.values(rules.modifiers));
  const asked = [
    ...ofSteps,
    ...triggers.flatMap(factsOfTrigger),
    ...factsOf(rising.flatMap(({ rest }) => rest ?? [])),
    ...(lost.on ? factsOf(lost.bonuses, lost.check) : []),
  ];
  const mishaps: (Mishap | false)[] = [
    lost.on && 'lost',
    ...tracks.map((id) => `track:${id}` as const),
    (cold.on || rising.some((track) => bringsDown(rules, track))) && 'collapse',
    (cold.on || rising.some(({ deathAt }) => deathAt)) && 'death',
  ];
  const misleads = lost.on && Object.values(weather.conditions).some((each) => each.lost);
  return {
    mishaps: mishaps.filter((each) => each !== false),
    tracks,
    weatherTracks: raisedBy(triggers.filter((each) => factsOfTrigger(each).some(isOfWeather))),
    marks: Object.keys(characters.on ? characters.marks : {}).filter((id) => asked.includes(`mark:${id}`)),
    seasonal:
      (weather.on && (cold.on || misleads || asked.some(isOfWeather))) ||
      asked.some((fact) => fact.startsWith('season:')),
    chancy:
      mishaps.some(Boolean) ||
      triggers.flatMap(everyEffectOf).some(changesTime) ||
      (weather.on && ofSteps.some(isOfWeather)),
  };
}

const known = new WeakMap<RuleSet, Stakes>();

export function stakesOf(rules: RuleSet): Stakes {
  if (!known.has(rules)) known.set(rules, findStakes(rules));
  return known.get(rules)!;
}
