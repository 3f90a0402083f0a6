// The prose of one day, or of several that go together.
import { sameHex } from '../hex/geometry';
import type { ToldEvent } from '../players/chronicle';
import { isMoving, ofType, orderOf, type Day, type EventOf, type Teller } from './day';
import { tellCold, tellRelief, tellWants } from './hardship';
import { belongs, isIncident, isRepeatable, tellIncident } from './incidents';
import { tellTracks } from './rulings';
import { isOfScene, opensScene, tellScene } from './scenes';
import { tellSkies, tellSky, tellTurn } from './sky';
import { tellCamp, tellOutcome, tellStay, tellStillDay } from './stays';
import { courseOf, legOf, tellLeg, tellWading, type Arrival } from './way';
import { daysLong, milesText, placeText } from './words';

/** Events that together make a sentence or so. */
interface Beat {
  kind: 'leg' | 'incident' | 'scene' | 'turn' | 'halt';
  events: [ToldEvent, ...ToldEvent[]];
  /** It is told after a leg that it fell within. */
  isOnTheWay?: boolean;
}

const isMeeting = ({ kind, events: [{ what }] }: Beat) =>
  kind === 'scene' || what.type === 'met' || what.type === 'encounter';

const placeOf = (step: ToldEvent) => (step.what.type === 'arrived' ? placeText(step.what.spot) : '');

/** A march that keeps its heading after an encounter is one leg. */
function withLegsJoined(beats: Beat[]): Beat[] {
  const joined: Beat[] = [];
  for (const beat of beats) {
    const at = joined.findLastIndex((each) => !isMeeting(each));
    const leg = beat.kind === 'leg' && joined[at]?.kind === 'leg' ? joined[at] : undefined;
    if (leg && !placeOf(leg.events.at(-1)!) && courseOf([...leg.events, ...beat.events] as Arrival[]).isStraight) {
      leg.events.push(...beat.events);
      for (const meeting of joined.slice(at + 1)) meeting.isOnTheWay = true;
    } else joined.push(beat);
  }
  return joined;
}

/** `day` is given for a paragraph of one day. One of several leaves out changes of weather, and tells all collapses as one. */
function beatsOf(events: ToldEvent[], day?: Day): Beat[] {
  const beats: Beat[] = [];
  let turns: Beat[] = [];
  let last: Beat | undefined;
  /** A scene is one beat until it ends, whatever happens inside it. */
  let scene: Beat | undefined;
  const isStill = day && !day.within.length && !events.some(({ what }) => ['arrived', 'set-out'].includes(what.type));
  let halt: Beat | undefined;
  function begin(kind: Beat['kind'], event: ToldEvent): Beat {
    beats.push(...turns.splice(0), (last = { kind, events: [event] }));
    return last;
  }
  for (const event of events) {
    const { what } = event;
    const isAgain = isRepeatable(event) || (!day && what.type === 'save' && isIncident(event));
    const toldWith = isAgain ? what.type : orderOf(event);
    const earlier = toldWith && beats.findLast(({ events }) => events[0].what.type === toldWith);
    if (what.type === 'arrived') {
      const end = last?.kind === 'leg' && last.events.at(-1)!;
      if (end && !(end.news && placeOf(end))) last!.events.push(event);
      else begin('leg', event);
    } else if (isOfScene(event)) {
      if (!scene || opensScene(event)) scene = begin('scene', event);
      else scene.events.push(event);
      if (what.type === 'scene' && what.change === 'ended') scene = undefined;
    } else if (what.type === 'halt' && isStill) {
      if (halt && sameHex(halt.events[0].hex, event.hex)) halt.events.push(event);
      else halt = begin('halt', event);
    } else if (last?.kind === 'incident' && belongs(last.events[0], event)) last.events.push(event);
    else if (earlier) (last = earlier).events.push(event);
    else if (isIncident(event)) begin('incident', event);
    // A change of weather does not break a leg, and only the last in a leg is told.
    else if (what.type === 'weather' && day && !event.night && what.cause !== 'dawn')
      turns = what.weather === day.sky ? [] : [{ kind: 'turn', events: [event] }];
  }
  return [...(day ? withLegsJoined(beats) : beats), ...turns];
}

/** Whether the place where a leg ends is what shows the party, and so the reader, that it was off its course. */
function isSurprise({ what, clock }: ToldEvent, next: ToldEvent | undefined): boolean {
  if (what.type !== 'arrived' || next?.what.type !== 'bearings' || next.clock !== clock) return false;
  return !sameHex(what.spot.hex, next.what.spot.hex);
}

/** Where a meeting was, if that says more than its hour. */
function settingOf({ isOnTheWay, events: [event] }: Beat, before: Beat | undefined): string | undefined {
  if (before?.kind !== 'leg') return undefined;
  const end = before.events.at(-1)!;
  return isOnTheWay ? 'on the way' : end.clock === event.clock && placeOf(end) ? 'there' : undefined;
}

function tellBeats(teller: Teller, beats: Beat[], start?: EventOf<'set-out'>, camps = false): void {
  const legs = beats.filter(({ kind }) => kind === 'leg');
  beats.forEach((beat, index) => {
    const { kind, events } = beat;
    const before = beats[index - 1];
    teller.voice.company = events[0].company;
    if (kind === 'incident') tellIncident(teller, events, settingOf(beat, before));
    else if (kind === 'turn') tellTurn(teller, events[0] as EventOf<'weather'>);
    else if (kind === 'halt') tellStillDay(teller, events, before?.events);
    else if (kind === 'scene') tellScene(teller, events, before?.kind === 'incident' && isMeeting(before));
    else {
      const from = teller.isPlaced ? undefined : start?.what.from;
      const place = {
        from,
        isFirst: beat === legs[0],
        isLast: beat === legs.at(-1),
        camps: camps && beat === beats.at(-1),
        isSurprise: isSurprise(events.at(-1)!, beats[index + 1]?.events[0]),
      };
      tellLeg(teller, events as Arrival[], place);
      tellWading(teller, events as Arrival[]);
      teller.isPlaced = true;
    }
  });
}

function companyAfter(events: ToldEvent[]): string[] {
  const { what, company = [] } = events.at(-1) ?? {};
  return company.filter((name) => what?.type !== 'farewell' || name !== what.who);
}

function tellOneDay(teller: Teller, day: Day): void {
  const { sky, events } = day;
  const camp = ofType(events, 'halt').find(({ what }) => what.camp);
  const lastStep = events.findLastIndex(({ what }) => what.type === 'arrived');
  const dusk = events.findIndex(
    (event, index) => index > lastStep && event.night && event.clock > (events[lastStep]?.clock ?? 0),
  );
  const [byDay, byNight] = dusk < 0 ? [events, []] : [events.slice(0, dusk), events.slice(dusk)];
  const [start] = ofType(events, 'set-out');
  const all = beatsOf(events, day);
  const beats = all.filter((beat) => byDay.includes(beat.events[0]));
  tellSky(teller, sky);
  // Rations are shared at dawn, before any foraging can mend the lack.
  tellWants(teller, events);
  if (lastStep < 0 && start)
    teller.voice.say('slow going', [
      'the going was so slow that they had little to show for the day',
      'they struggled on, but gained little ground',
    ]);
  // A day in the midst of a stay is told for what happened in it.
  const isInStay = day.within.length > 0;
  const hasBegun = !events.some(({ what }) => what.type === 'stay' && !what.resumed) || !beats.length;
  if (isInStay && hasBegun && !(teller.wasStaying && beats.length)) tellStay(teller, [day]);
  const isPlainCamp =
    camp !== undefined &&
    (camp.what.with.includes('fire') || camp.what.plain === true) &&
    !camp.what.with.includes('lodging');
  tellBeats(teller, beats, start, isPlainCamp);
  teller.voice.company = companyAfter(byDay);
  // After a collapse or a death, a mere chill is no news.
  const isGrave = events.some(
    (event) => event.what.type === 'farewell' || (event.what.type === 'save' && isIncident(event)),
  );
  tellCold(teller, byDay, camp || isInStay || dusk >= 0 ? 'day' : 'part', isGrave);
  // A stay that was only broken off is told with the days that it goes on to.
  const isStayOver = day.stays.length > 0 && day.stays.at(-1)!.outcome !== 'interrupted';
  if (isInStay ? !hasBegun && !teller.wasStaying : isStayOver) tellStay(teller, [day]);
  else if (camp) tellCamp(teller, camp, day);
  tellBeats(
    teller,
    all.filter((beat) => !beats.includes(beat)),
  );
  teller.voice.company = companyAfter(events);
  tellCold(teller, byNight, 'night', isGrave);
}

function tellMarch(teller: Teller, days: Day[], steps: Arrival[]): void {
  const start = !teller.isPlaced && ofType(days[0]!.events, 'set-out')[0];
  const from = start && placeText(start.what.from) ? `from ${placeText(start.what.from)}` : '';
  const leg = legOf(teller, steps, true);
  const { miles, heading: meant, isStraight, isAstray, turned, land, road, via, to } = leg;
  const heading = isAstray && isStraight ? `${meant}, as they thought,` : meant;
  const long = daysLong(days.length);
  const end = `, ${via}, ${to && `as far as ${to}`}`;
  const went = road ? `followed ${road}` : turned === 'kept on' ? 'kept on' : leg.isAfoot ? 'travelled' : leg.did;
  teller.voice.say('long march', [
    `for ${long} they ${went} ${heading} ${from}, ${miles} ${land}${end}`,
    `${long} of ${leg.doing} took them ${miles} ${heading} ${from} ${land}${end}`,
    isStraight && `${road || 'their way'} ran ${heading} ${from} for ${long}, ${miles} ${land}${end}`,
    `in ${long} they ${leg.went} ${miles} ${heading} ${from} ${land}${end}`,
  ]);
  const gain = courseOf(steps);
  if (!isStraight && !isAstray && !to && gain.bearing)
    teller.voice.say('gain', [`it left them ${milesText(gain.miles)} ${gain.bearing} of where they had begun`]);
  tellWading(teller, steps);
  teller.isPlaced = true;
  tellSkies(teller, days);
}

export function paragraphOf(teller: Teller, days: Day[]): string {
  teller.days = [days[0]!.number, days.at(-1)!.number];
  teller.voice.begin(teller.party.id, days[0]!.number);
  const events = days.flatMap((day) => day.events);
  const steps = ofType(events, 'arrived');
  teller.isStill = !events.some(isMoving);
  teller.voice.company = events[0]!.company;
  if (days.length === 1) tellOneDay(teller, days[0]!);
  else {
    if (steps.length) tellMarch(teller, days, steps);
    else tellStay(teller, days);
    tellWants(teller, events);
    tellCold(teller, events, 'days');
    tellBeats(
      teller,
      beatsOf(events).filter(({ kind }) => kind !== 'leg'),
    );
    teller.voice.company = companyAfter(events);
  }
  const isRestCure = days.some(({ stays }) => stays.some(({ purpose }) => purpose === 'fit'));
  tellTracks(teller, events, isRestCure);
  tellOutcome(teller, days);
  tellRelief(teller, events);
  teller.wasStaying = days.at(-1)!.within.length > 0;
  return teller.voice.paragraph;
}
