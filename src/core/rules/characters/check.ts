// A check: dice and a character's stat against a target, over or under, perhaps with the best or worst of two rolls.
import { z } from 'zod';
import type { Dice, RollType, Target } from '../../base/dice';
import { clamp, sumOf, termsOf, termsText, type Term } from '../../base/terms';
import { counted, numeral } from '../../base/words';
import type { Span } from '../../engine/activity';
import { bonusesSchema, factsSchema, flag, idSchema, optionalId } from '../../engine/blocks';
import { figureFor } from '../../engine/classes';
import { bonusTerms, firstHolding } from '../../engine/conditions';
import { walkers } from '../../engine/fitness';
import type { Member } from '../../engine/member';
import { modeOf } from '../../engine/modes';
import type { Situation, Trek } from '../../engine/trek';
import { oddsOf } from '../../tables/table';
import { rollTerms, statOf } from './tracks';

const PLAIN_DICE = /^([1-9]|10)?d([2-9]|[1-9]\d|100)$/i;
const figure = z.int().min(-1000).max(1000);

export const checkSchema = z.strictObject({
  dice: z.string().regex(PLAIN_DICE, 'Write dice such as d20 or 2d6, with at most 10 dice of 100 sides'),
  under: flag.describe('It passes at or under its target, and not at or over it.'),
  hits: z
    .int()
    .min(0)
    .max(100)
    .default(0)
    .describe(
      'Above 0, the dice are a pool, in which each that shows this or more counts 1. The stat and bonuses add dice.',
    ),
  stat: optionalId.describe('Added to the roll, or to the target of a roll under.'),
  target: figure.default(0),
  targets: z.record(idSchema, figure).default({}).describe('By terrain or class, in place of `target`.'),
  rise: figure.default(0).describe('Added to the target for each earlier roll in a row.'),
  bonuses: bonusesSchema.describe('A positive one helps, whether the roll is over or under.'),
  best: factsSchema.describe('If any holds, the better of two rolls counts.'),
  worst: factsSchema.describe('If any holds, the worse of two rolls counts. With one of each, there is one roll.'),
});
export type Check = z.infer<typeof checkSchema>;

export const sidesOf = (check: Check): number => diceOf(check).sides;

/** The kind of roll that a check makes. A dry run passes it. */
export function rollTypeOf(check: Check, kind: string, title: string): RollType {
  return { kind, title, sides: diceOf(check).sides, harmless: check.under ? -Infinity : Infinity };
}

const parsed = new Map<string, { count: number; sides: number }>();

function diceOf({ dice }: Check): { count: number; sides: number } {
  let known = parsed.get(dice);
  if (!known) {
    const [count, sides] = dice.split(/d/i);
    parsed.set(dice, (known = { count: Number(count || 1), sides: Number(sides) }));
  }
  return known;
}

export function targetTerms(check: Check, { game, party, here }: Situation, earlier = 0): Term[] {
  const own = figureFor(game.rules, check.targets, here.terrain, modeOf(game.rules, party));
  const terms = [{ label: own === undefined ? 'target' : here.terrain.name.toLowerCase(), value: own ?? check.target }];
  if (check.rise && earlier) terms.push({ label: 'earlier rolls', value: check.rise * earlier });
  return terms;
}

/** All that is known of a check before its dice are thrown, but its target. */
export interface Attempt {
  check: Check;
  member: Member | undefined;
  /** A positive sum helps. */
  terms: Term[];
  /** The better or worse of two rolls counts, and why. */
  twice: { best: boolean; why: string } | undefined;
}

export function attemptAt(check: Check, at: Situation, span: Span, member: Member | undefined): Attempt {
  const { rules } = at.game;
  const stat = member && rules.characters.stats[check.stat];
  const terms = member ? rollTerms(rules, member) : [];
  const own = stat && statOf(rules, member, check.stat);
  if (own) terms.unshift({ label: stat.name, value: own });
  if (check.bonuses.length) terms.push(...bonusTerms(check.bonuses, at, span, member).filter(({ value }) => value));
  const [best, worst] = [firstHolding(check.best, at, span, member), firstHolding(check.worst, at, span, member)];
  const twice = !best === !worst ? undefined : { best: !worst, why: (best ?? worst)!.label.toLowerCase() };
  return { check, member, terms, twice };
}

/** Of those who are on their feet. */
export function bestAt(check: Check | null, { game, party }: Situation): Member | undefined {
  const skill = (member: Member) =>
    statOf(game.rules, member, check?.stat ?? '') + sumOf(rollTerms(game.rules, member));
  return walkers(game, party).sort((a, b) => skill(b) - skill(a))[0];
}

/** The guide, or failing that whoever is best at the check. */
export const leaderFor = (check: Check | null, at: Situation): Member | undefined =>
  walkers(at.game, at.party).find(({ id }) => id === at.party.guide) ?? bestAt(check, at);

/** A total has the terms in it: added to a roll over, and taken from a roll under. */
export const passes = ({ under }: { under: boolean }, total: number, target: number): boolean =>
  under ? total <= target : total >= target;

const totalOf = ({ check, terms }: Attempt, die: number) => die + (check.under ? -sumOf(terms) : sumOf(terms));

const MOST_IN_POOL = 100;

/** It never has fewer than one die. */
const poolOf = ({ check, terms }: Attempt) => clamp(diceOf(check).count + Math.floor(sumOf(terms)), 1, MOST_IN_POOL);

/** The tail of a binomial distribution. */
function chanceOfHits(attempt: Attempt, target: number): number {
  const { sides } = diceOf(attempt.check);
  const hit = Math.max(0, sides - attempt.check.hits + 1) / sides;
  let shares = [1];
  for (let die = poolOf(attempt); die > 0; die--)
    shares = [...shares, 0].map((share, hits, all) => share * (1 - hit) + (all[hits - 1] ?? 0) * hit);
  return shares.slice(Math.max(0, target)).reduce((sum, share) => sum + share, 0);
}

const dieOdds = new Map<string, [number, number][]>();

function chanceOfTotal(attempt: Attempt, target: number): number {
  const { check } = attempt;
  if (!dieOdds.has(check.dice)) dieOdds.set(check.dice, oddsOf(check.dice));
  let once = 0;
  const added = totalOf(attempt, 0);
  for (const odds of dieOdds.get(check.dice)!) if (passes(check, odds[0] + added, target)) once += odds[1];
  return once;
}

/** From 0 to 1. */
export function chanceToPass(attempt: Attempt, target: number): number {
  const { check, twice } = attempt;
  const once = (check.hits ? chanceOfHits : chanceOfTotal)(attempt, target);
  return !twice ? once : twice.best ? 1 - (1 - once) ** 2 : once ** 2;
}

export interface Thrown {
  /** What each throw showed: for a pool, its hits. */
  dice: number[];
  total: number;
}

function throwPool(dice: Dice, attempt: Attempt, type: RollType, purpose: string, target: number): Thrown {
  const { check, twice } = attempt;
  const size = poolOf(attempt);
  const told = (): Target => ({
    least: check.hits,
    outcomes: ['a hit', 'a miss'],
    working: `the pool needs ${hitsText(target)}`,
  });
  const thrown = (twice ? ['', ', again'] : ['']).map((again) => {
    let hits = 0;
    for (let die = 1; die <= size; die++)
      if (dice.roll(type, `${purpose}${again}: die ${die} of ${size}`, 1, diceOf(check).sides, told) >= check.hits)
        hits++;
    return hits;
  });
  return { dice: thrown, total: twice?.best ? Math.max(...thrown) : Math.min(...thrown) };
}

export const hitsText = (count: number): string => counted(count, 'hit');

export function throwCheck(
  { dice }: Trek,
  attempt: Attempt,
  type: RollType,
  purpose: string,
  target: number,
  shown: Pick<Target, 'who' | 'against' | 'outcomes'> = {},
): Thrown {
  const { check, terms, twice } = attempt;
  if (check.hits) return throwPool(dice, attempt, type, purpose, target);
  const { count, sides } = diceOf(check);
  const told = (): Target => ({
    ...shown,
    ...(check.under ? { most: target + sumOf(terms) } : { least: target, modifiers: terms }),
    ...(twice
      ? { working: twiceText(twice), twice: true }
      : check.under && terms.length > 0 && { working: termsText(terms) }),
  });
  const first = dice.roll(type, purpose, count, sides, told);
  if (!twice) return { dice: [first], total: totalOf(attempt, first) };
  const second = dice.roll(type, `${purpose}, again`, count, sides, told);
  const kept = twice.best === check.under ? Math.min(first, second) : Math.max(first, second);
  return { dice: [first, second], total: totalOf(attempt, kept) };
}

const twiceText = ({ best, why }: NonNullable<Attempt['twice']>) =>
  `the ${best ? 'better' : 'worse'} of two, for ${why}`;

/** "d20 shows 11 + 3 (Survival) = 14, needing 15" */
export function workingOf(attempt: Attempt, { dice, total }: Thrown, target: number): string {
  const { check, terms, twice } = attempt;
  if (check.hits) {
    const { count, sides } = diceOf(check);
    const parts = terms.length ? ` (${termsText([{ label: 'dice', value: count }, ...terms])})` : '';
    const why = twice ? ` (${twiceText(twice)})` : '';
    return `${poolOf(attempt)}d${sides}${parts} shows ${dice.map(hitsText).join(' and ')}${why}, needing ${numeral(target)}`;
  }
  const shows = `${check.dice} shows ${dice.join(' and ')}${twice ? ` (${twiceText(twice)})` : ''}`;
  if (check.under) {
    const parts = terms.length ? ` (${termsText([...termsOf(['target', target]), ...terms])})` : '';
    return `${shows}, needing ${numeral(target + sumOf(terms))} or under${parts}`;
  }
  return `${shows}${addedText(terms, total)}, needing ${numeral(target)}`;
}

/** " + 3 (Survival) = 14", or nothing if there are no terms. */
export function addedText(terms: Term[], total: number): string {
  const added = terms.map(({ label, value }) => ` ${value < 0 ? '−' : '+'} ${Math.abs(value)} (${label})`).join('');
  return added && `${added} = ${numeral(total)}`;
}
