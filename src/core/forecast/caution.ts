// Whether a careful party would march today. The prompts and the forecast both ask here.
import { listOf, subjectText } from '../base/words';
import { WALKING, halted, spanOf } from '../engine/activity';
import { areMet } from '../engine/conditions';
import { canWalk, isFoul } from '../engine/fitness';
import { carryFallen } from '../engine/journey';
import { LODGED, lodgingOn } from '../engine/lodging';
import type { Member } from '../engine/member';
import { modeOf } from '../engine/modes';
import { present, type Comfort, type Party } from '../engine/party';
import { SILENCE, type Trek } from '../engine/trek';
import type { Direction } from '../hex/geometry';
import { liftable } from '../rules/characters/rest';
import type { Track } from '../rules/characters/settings';
import { effectiveLevel, sanctuaryOn, surroundingsOf } from '../rules/exposure/cold-level';
import { collapseOdds } from '../rules/exposure/collapse-odds';
import { COLLAPSED, FALTERING } from '../rules/exposure/state';
import { burnsWood, fireMinutes, withoutFire } from '../rules/supplies/firewood';
import { levelName } from '../rules/weather/settings';
import type { MapView } from '../store/view';
import { duration } from '../world/time-words';
import { dryRun } from './dry-run';
import { marchAhead, type Stint } from './march-ahead';
import { savesText } from './saves';
import { downOdds, firingsFor, firingsIn, threatsIn, type Coming } from './track-odds';

interface Peril {
  /** That today's march brings a collapse, or a threat of death to someone who is down. */
  chance: number;
  /** Those who are most likely to be the one. */
  members: Member[];
  /** Those that would do it. There are none where the cold is the likelier cause. */
  firings: Coming[];
}

const PROBABLY = 0.5;
const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** The minutes at which the legs of a march end. Each but the last ends at a sanctuary. */
function legsOf(stints: readonly Stint[]): number[] {
  const ends: number[] = [];
  for (let index = 1; index < stints.length; index++)
    if (sanctuaryOn(stints[index]!.here)) ends.push(stints[index - 1]!.end);
  ends.push(stints.at(-1)!.end);
  return ends;
}

function oddsOver(trek: Trek, member: Member, { activity }: Stint, legs: number[]): number {
  let spared = 1 - collapseOdds(trek, member, activity, 0, legs[0]!);
  for (let leg = 1; leg < legs.length; leg++) {
    const fatigue = Math.max(0, member.fatigue - trek.rules.cold.sanctuaryLevels);
    spared *= 1 - collapseOdds(trek, { ...member, fatigue }, activity, legs[leg - 1]!, legs[leg]!);
  }
  return 1 - spared;
}

const anyOf = (odds: number[]) => 1 - odds.reduce((spared, each) => spared * (1 - each), 1);

const isCounted = ({ rules, party }: Trek) => rules.cold.on && party.weather !== null;

const oddsOnTracks = ({ rules, party }: Trek, firings: readonly Coming[]) =>
  firings.length ? present(party).map((member) => downOdds(rules, member, firings)) : [];

/** Undefined unless following this route today would probably bring someone down. */
function perilOf(trek: Trek, route: readonly Direction[]): Peril | undefined {
  const stints = isCounted(trek) || threatsIn(trek.rules).length ? marchAhead(trek, route) : [];
  if (!stints.length) return undefined;
  const members = present(trek.party);
  const [legs, firings] = [isCounted(trek) && legsOf(stints), firingsIn(trek, stints)];
  const ofCold = legs ? members.map((member) => oddsOver(trek, member, stints[0]!, legs)) : [];
  const ofTracks = oddsOnTracks(trek, firings);
  const [cold, tracks] = [anyOf(ofCold), anyOf(ofTracks)];
  const chance = cold + tracks - cold * tracks;
  if (chance < PROBABLY) return undefined;
  const odds = cold >= tracks ? ofCold : ofTracks;
  const worst = Math.max(...odds);
  return {
    chance,
    members: members.filter((_, index) => odds[index]! >= worst / 3),
    firings: cold >= tracks ? [] : firings,
  };
}

/** A fire counts only if the wood lasts until dawn. */
function lasting(trek: Trek, comforts: readonly Comfort[]): readonly Comfort[] {
  const goesOut = burnsWood(comforts) && fireMinutes(trek.rules, trek.party) < trek.day.end - trek.party.clock;
  return goesOut ? withoutFire(comforts) : comforts;
}

const campOf = (trek: Trek, comforts: readonly Comfort[]) =>
  halted(lodgingOn(trek.here) ? LODGED : lasting(trek, comforts));

export function canRest(trek: Trek, comforts: readonly Comfort[]): boolean {
  const had = campOf(trek, comforts).with;
  if (!trek.rules.cold.on) return trek.game.hooks.restLacks.every((lacks) => !lacks(trek, had));
  const rests = had.includes('shelter') && had.includes('fire');
  return rests || lodgingOn(trek.here) !== null || sanctuaryOn(trek.here) !== null;
}

/** Waiting gains nothing if the camp is as dangerous, or if the party cannot rest and has no foul weather to sit out. */
function campHelps(trek: Trek, comforts: readonly Comfort[], { chance, firings }: Peril): boolean {
  if (!firings.length) return canRest(trek, comforts) || isFoul(trek);
  const { party, here, day } = trek;
  const camp = { party, here, activity: campOf(trek, comforts), end: day.end - party.clock, way: undefined };
  return anyOf(oddsOnTracks(trek, firingsIn(trek, [camp]))) < chance;
}

/** A track that the game has a careful party rest off before it travels, if a camp here would lift it. */
function restNeeded(trek: Trek, comforts: readonly Comfort[]): { track: Track; members: Member[] } | undefined {
  const { rules, party } = trek;
  if (!rules.characters.on || party.today.forced || modeOf(rules, party).allDay) return undefined;
  for (const id in rules.characters.tracks) {
    const track = rules.characters.tracks[id]!;
    const { rest } = track;
    if (!track.needsRest || !rest) continue;
    const mends = (member: Member, night: boolean) =>
      areMet(rest, trek, { ...spanOf(trek, campOf(trek, comforts)), night }, member);
    const members = present(party).filter(
      (member) => liftable(rules, member, id) > 0 && (mends(member, false) || mends(member, true)),
    );
    if (members.length) return { track, members };
  }
  return undefined;
}

/** Whether a careful party with this route before it would camp until dawn. It does not wait in vain. */
export function staysInCamp(trek: Trek, route: readonly Direction[], comforts: readonly Comfort[]): boolean {
  if (restNeeded(trek, comforts)) return true;
  const peril = perilOf(trek, route);
  return peril !== undefined && campHelps(trek, comforts, peril);
}

function coldText(trek: Trek, members: Member[]): string {
  const { rules } = trek;
  if (members.every(({ fatigue }) => fatigue === FALTERING))
    return `at fatigue ${FALTERING}, every ${duration(rules.cold.collapseMinutes)} of walking calls for a save`;
  const around = surroundingsOf(trek, spanOf(trek, WALKING))!;
  const level = Math.max(...members.map((member) => effectiveLevel(rules, member, around)));
  const cold = `it is ${levelName(rules, level)}${level > Math.max(1, around.level) ? ' for the wet' : ''}`;
  const isWeary = members.every(({ fatigue }) => fatigue === FALTERING - 1);
  return isWeary ? `${cold}, and one failed save brings fatigue ${FALTERING}` : cold;
}

function firingsText(firings: Coming[]): string {
  const causes = [...Map.groupBy(firings, ({ trigger }) => trigger)];
  return listOf(causes.map(([{ name, check }, { length }]) => (check ? savesText(length, name) : name)));
}

/** "Today’s march would probably bring Ada to collapse (85%): it is Very Cold." */
function perilText(trek: Trek, { chance, members, firings }: Peril): string {
  const isAnyone = members.length === present(trek.party).length && members.length > 2;
  const names = ANY_OF.format(members.map(({ name }) => name));
  const isDown = (member: Member) => (firings.length ? !canWalk(trek.game, member) : member.fatigue === COLLAPSED);
  const mishap = members.every(isDown)
    ? `threaten ${names} with death`
    : `bring ${isAnyone ? 'a collapse' : `${names} to collapse`}`;
  const cause = firings.length ? firingsText(firingsFor(members[0]!, firings)) : coldText(trek, members);
  return `Today’s march would probably ${mishap} (${Math.min(99, Math.round(chance * 100))}%): ${cause}.`;
}

/** Why a careful party would stay in camp, if it would. Anyone who has fallen and needs carrying is taken to be carried. */
export function perilFor(
  view: MapView,
  party: Party,
  route: readonly Direction[],
  comforts: readonly Comfort[],
): string | undefined {
  const trek = dryRun(view, party, SILENCE);
  carryFallen(trek);
  const need = route.length > 0 && restNeeded(trek, comforts);
  if (need) {
    const names = need.members.length === present(party).length ? ['Everyone'] : need.members.map(({ name }) => name);
    const state = `${subjectText(names, 'needs', 'need')} rest (${need.track.name.toLowerCase()})`;
    return `${state}: ${duration(need.track.rest!.minutes)} without a break.`;
  }
  const peril = perilOf(trek, route);
  if (!peril) return undefined;
  if (campHelps(trek, comforts, peril)) return perilText(trek, peril);
  const lack = peril.firings.length ? ', since this camp is no safer' : ' without shelter and a fire all night';
  return `${perilText(trek, peril)} But waiting mends no one${lack}.`;
}

/**
 * Whether the cold of a halt with these comforts would probably bring a collapse, or might threaten death, by dawn.
 * That calls for emergency warmth, which does nothing for a track.
 */
export function isHaltPerilous(view: MapView, party: Party, comforts: readonly Comfort[]): boolean {
  const trek = dryRun(view, party, SILENCE);
  if (!isCounted(trek) || comforts.includes('emergency-warmth')) return false;
  const [activity, end] = [halted(lasting(trek, comforts)), trek.day.end - party.clock];
  const members = present(party);
  const odds = members.map((member) => collapseOdds(trek, member, activity, 0, end));
  // Any chance of death is too much.
  return anyOf(odds) >= PROBABLY || members.some(({ fatigue }, index) => fatigue === COLLAPSED && odds[index]! > 0);
}
