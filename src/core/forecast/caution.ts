// Whether a careful party would march today. The prompts and the forecast both ask here.
import { WALKING, halted } from '../engine/activity';
import { isFoul, milesADay } from '../engine/fitness';
import { goingOf } from '../engine/going';
import { carryFallen } from '../engine/journey';
import { lodgingOn } from '../engine/lodging';
import type { Member } from '../engine/member';
import { present, type Comfort, type Party } from '../engine/party';
import { stepCost } from '../engine/step-cost';
import { SILENCE, type Trek } from '../engine/trek';
import type { Direction } from '../hex/geometry';
import { effectiveLevel, sanctuaryOn, surroundingsOf } from '../rules/exposure/cold-level';
import { collapseOdds } from '../rules/exposure/collapse-odds';
import { COLLAPSED, FALTERING } from '../rules/exposure/state';
import { burnsWood, fireMinutes, withoutFire } from '../rules/supplies/firewood';
import { levelName } from '../rules/weather/settings';
import type { MapView } from '../store/view';
import { duration } from '../world/time-words';
import { dryRun } from './dry-run';

export interface Peril {
  /** That today's march brings a collapse, or a threat of death to someone who is carried. */
  chance: number;
  /** Those who are most likely to be the one. */
  members: Member[];
}

const PROBABLY = 0.5;
const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** The minutes at which today's legs of a route end. Each but the last ends at a sanctuary. */
function legsOf(trek: Trek, route: readonly Direction[]): number[] {
  const { party, rules, game } = trek;
  const today = trek.day.end - party.clock;
  const most = party.today.forced ? today : Math.min(today, rules.march.dayMinutes - party.today.walked);
  if (!milesADay(game, party)) return [];
  const going = goingOf(trek);
  const ends: number[] = [];
  let [ground, minutes, bank] = [trek.here, 0, party.bank];
  let share = party.step && party.step.meant === route[0] ? 1 - party.step.walked / party.step.minutes : 1;
  for (const way of route) {
    if (minutes >= most) break;
    const cost = stepCost(going, ground, way, bank);
    if (cost.obstacle) break;
    if (minutes && sanctuaryOn(ground)) ends.push(minutes);
    minutes += Math.round(cost.minutes * share);
    [ground, share, bank] = [ground.next(way), 1, cost.bank];
  }
  return minutes > 0 && most > 0 ? [...ends, Math.min(minutes, most)] : [];
}

function oddsOver(trek: Trek, member: Member, legs: number[]): number {
  let spared = 1 - collapseOdds(trek, member, WALKING, 0, legs[0]!);
  for (let leg = 1; leg < legs.length; leg++) {
    const fatigue = Math.max(0, member.fatigue - trek.rules.cold.sanctuaryLevels);
    spared *= 1 - collapseOdds(trek, { ...member, fatigue }, WALKING, legs[leg - 1]!, legs[leg]!);
  }
  return 1 - spared;
}

const anyOf = (odds: number[]) => 1 - odds.reduce((spared, each) => spared * (1 - each), 1);

const isCounted = ({ rules, party }: Trek) => rules.cold.on && party.weather !== null;

/** Undefined unless walking this route today would probably bring someone down. */
export function perilOf(trek: Trek, route: readonly Direction[]): Peril | undefined {
  const legs = isCounted(trek) ? legsOf(trek, route) : [];
  if (!legs.length) return undefined;
  const members = present(trek.party);
  const odds = members.map((member) => oddsOver(trek, member, legs));
  const [chance, worst] = [anyOf(odds), Math.max(...odds)];
  return chance < PROBABLY ? undefined : { chance, members: members.filter((_, index) => odds[index]! >= worst / 3) };
}

/** A fire counts only if the wood lasts until dawn. */
function lasting(trek: Trek, comforts: readonly Comfort[]): readonly Comfort[] {
  const goesOut = burnsWood(comforts) && fireMinutes(trek.rules, trek.party) < trek.day.end - trek.party.clock;
  return goesOut ? withoutFire(comforts) : comforts;
}

export function canRest(trek: Trek, comforts: readonly Comfort[]): boolean {
  const had = lasting(trek, comforts);
  const rests = had.includes('shelter') && had.includes('fire');
  return rests || lodgingOn(trek.here) !== null || sanctuaryOn(trek.here) !== null;
}

/** Waiting gains nothing if the party cannot rest and has no foul weather to sit out. */
export const campHelps = (trek: Trek, comforts: readonly Comfort[]): boolean => canRest(trek, comforts) || isFoul(trek);

function causeOf(trek: Trek, members: Member[]): string {
  const { rules, party } = trek;
  if (members.every(({ fatigue }) => fatigue === FALTERING))
    return `at fatigue ${FALTERING}, every ${duration(rules.cold.collapseMinutes)} of walking calls for a save`;
  const around = surroundingsOf(trek, { ...WALKING, night: party.clock >= trek.day.dusk })!;
  const level = Math.max(...members.map((member) => effectiveLevel(rules, member, around)));
  const cold = `it is ${levelName(rules, level)}${level > Math.max(1, around.level) ? ' for the wet' : ''}`;
  const isWeary = members.every(({ fatigue }) => fatigue === FALTERING - 1);
  return isWeary ? `${cold}, and one failed save brings fatigue ${FALTERING}` : cold;
}

/** "Today’s march would probably bring Ada to collapse (85%): it is Very Cold." */
function perilText(trek: Trek, { chance, members }: Peril): string {
  const isAnyone = members.length === present(trek.party).length && members.length > 2;
  const names = ANY_OF.format(members.map(({ name }) => name));
  const mishap = members.every(({ fatigue }) => fatigue === COLLAPSED)
    ? `threaten ${names} with death`
    : `bring ${isAnyone ? 'a collapse' : `${names} to collapse`}`;
  return `Today’s march would probably ${mishap} (${Math.min(99, Math.round(chance * 100))}%): ${causeOf(trek, members)}.`;
}

/** Why a careful party would stay in camp, if it would. Anyone who has fallen is taken to be carried. */
export function perilFor(
  view: MapView,
  party: Party,
  route: readonly Direction[],
  comforts: readonly Comfort[],
): string | undefined {
  const trek = dryRun(view, party, SILENCE);
  carryFallen(trek);
  const peril = perilOf(trek, route);
  if (!peril) return undefined;
  const futile = campHelps(trek, comforts) ? '' : ' But waiting mends no one without shelter and a fire all night.';
  return perilText(trek, peril) + futile;
}

/** Whether a halt with these comforts would probably bring a collapse, or might threaten death, by dawn. */
export function isHaltPerilous(view: MapView, party: Party, comforts: readonly Comfort[]): boolean {
  const trek = dryRun(view, party, SILENCE);
  if (!isCounted(trek) || comforts.includes('emergency-warmth')) return false;
  const [activity, end] = [halted(lasting(trek, comforts)), trek.day.end - party.clock];
  const members = present(party);
  const odds = members.map((member) => collapseOdds(trek, member, activity, 0, end));
  // Any chance of death is too much.
  return anyOf(odds) >= PROBABLY || members.some(({ fatigue }, index) => fatigue === COLLAPSED && odds[index]! > 0);
}
