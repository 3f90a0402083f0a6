// The way that a party went, told in legs from one thing worth saying to the next.
import { listOf } from '../base/words';
import { VERBS, type Verb } from '../engine/modes';
import type { Spot } from '../engine/spot';
import { centreOf, neighbour } from '../hex/geometry';
import { whenOf, type EventOf, type Teller } from './day';
import type { Frames } from './voice';
import { bearingOf, eighthsBetween, introductions, landOf, milesText, nameText, placeText } from './words';

export type Arrival = EventOf<'arrived'>;

const ORIGIN = { col: 0, row: 0 };

export const milesOf = (steps: Arrival[]): number => steps.reduce((sum, { grid }) => sum + grid.hexMiles, 0);

/** A way that gains less than this share of its length has no one heading. */
const STRAIGHT = 0.8;

/** By the steps and not by the hexes, which jump when a lost party finds where it is. */
export function courseOf(steps: Arrival[]): { bearing: string; miles: number; isStraight: boolean } {
  const moves = steps.map(({ grid, what }) => centreOf(grid, neighbour(grid, ORIGIN, what.went)));
  const sum = moves.reduce((sum, { x, y }) => ({ x: sum.x + x, y: sum.y + y }));
  const share = Math.hypot(sum.x, sum.y) / moves.reduce((length, { x, y }) => length + Math.hypot(x, y), 0);
  return { bearing: bearingOf(sum), miles: share * milesOf(steps), isStraight: share >= STRAIGHT };
}

/** "through the forest and into the hills", or '' if the reader has just been told as much. */
function landText(teller: Teller, steps: Arrival[], always: boolean): string {
  const crossed = steps.map(({ what }) => what.spot.terrain).filter(Boolean);
  const kinds = [...new Set(crossed)];
  const [before, last] = [teller.terrain, crossed.at(-1)];
  if (!last) return '';
  teller.terrain = last;
  if (kinds.length > 2 || (kinds.length === 2 && kinds[0] === last))
    return `${landOf(kinds[0]!).across.split(' ')[0]} ${listOf(kinds.slice(0, 3).map((kind) => landOf(kind).noun.replace(/^the /, '')))}`;
  if (kinds.length === 2) return `${landOf(kinds[0]!).across} and ${landOf(last).into}`;
  if (before === last) return always ? landOf(last).across : '';
  return before ? landOf(last).into : landOf(last).across;
}

/** A journey of each kind, as in "a ride of six miles". */
const JOURNEYS: Partial<Record<Verb, string>> = {
  walk: 'walk',
  ride: 'ride',
  drive: 'drive',
  sail: 'run',
  fly: 'flight',
};

/** The words for how some steps were made. A walker's are the plainest, and `went` stands for them. */
function gaitOf(steps: Arrival[]) {
  const verbs = new Set(steps.map(({ what }) => what.by?.verb ?? 'walk'));
  const verb = verbs.size === 1 ? [...verbs][0]! : 'travel';
  const { did, doing } = VERBS[verb];
  const isAfoot = verb === 'walk';
  return { did, doing, isAfoot, went: isAfoot ? 'went' : did, journey: JOURNEYS[verb] ?? 'journey' };
}

const isOnLand = ({ what: { by } }: Arrival) => by?.kind !== 'vessel' && by?.verb !== 'fly';

/** Tells of the rivers that wetted the party on these steps. */
export function tellWading({ voice }: Teller, steps: Arrival[]): void {
  const count = steps.filter(({ what }) => what.waded).length;
  if (!count) return;
  const rivers = count > 1 ? 'more than one river' : 'a river';
  const did = gaitOf(steps).isAfoot ? 'waded' : 'forded';
  voice.say('wading', [
    `on the way they ${did} ${rivers}, and came out soaked`,
    `${rivers} had to be ${did}, for want of a bridge`,
    `they got a wetting in ${rivers} that lay across the way`,
  ]);
}

/** The parts of a sentence about some steps. */
export function legOf(teller: Teller, steps: Arrival[], always = false) {
  const last = steps.at(-1)!;
  const { bearing, isStraight } = courseOf(steps);
  const isAstray = steps.some(({ astray }) => astray);
  const heading = isStraight ? bearing : '';
  const eighths = teller.heading && heading ? eighthsBetween(teller.heading, heading) : undefined;
  teller.heading = isAstray ? '' : heading;
  const roads = steps.filter(isOnLand).flatMap(({ road }) => road ?? []);
  const { spot } = last.what;
  const to = last.news ? teller.voice.pick('place', introductions(spot)) : nameText(spot.name);
  const passed = [...new Set(steps.map(({ what }) => what.spot.name))]
    .filter((name) => name && name !== spot.name)
    .map(nameText);
  return {
    ...gaitOf(steps),
    miles: milesText(milesOf(steps)),
    heading: heading || (bearing ? 'by a winding way' : 'out and back'),
    isStraight,
    /** The heading is only the one that the party believed. */
    isAstray,
    /** "kept on", "turned" or '' */
    turned:
      eighths === undefined || eighths === 1 ? '' : eighths ? (eighths > 3 ? 'turned back' : 'turned') : 'kept on',
    land: landText(teller, steps, always || !to),
    road: roads.length === steps.length ? `the ${roads.includes('road') ? 'road' : 'trail'}` : '',
    via: passed.length ? `past ${listOf(passed.slice(0, 4))}` : '',
    to,
    when: whenOf(teller, last),
  };
}

/** The blanks leave it unsaid half of the time. */
const NIGHTS = [', where they spent the night', ' ', ', where they stopped for the day', ' '];

interface Place {
  /** Where the day's march began, if the reader should be told. */
  from: Spot | undefined;
  isFirst: boolean;
  isLast: boolean;
  /** The party camped where this leg ends, and nothing else is to be said first. */
  camps: boolean;
  /** The place where it ends shows the party that it was off its course. */
  isSurprise: boolean;
}

export function tellLeg(teller: Teller, steps: Arrival[], { from, isFirst, isLast, camps, isSurprise }: Place): void {
  const { voice, sky } = teller;
  const leg = legOf(teller, steps);
  const { miles, heading, isStraight, turned, road, to, when, did, doing, went, journey, isAfoot } = leg;
  const way = [leg.land, leg.via].filter(Boolean).join(', ');
  // "into the hills to Skarn" trips the tongue.
  const land = way + (to && /into|onto|,/.test(way) ? ',' : '');
  const start = from && placeText(from);
  const along = road && `along ${road}`;
  const reached = steps.at(-1)!.news ? 'came to' : 'were back at';
  const night = camps && to ? voice.pick('night', NIGHTS) : '';
  const isFair = !sky || sky.condition === 'clear' || sky.condition === 'clouds';
  // The first leg of a day says how the party went, unless it walked.
  const tellsMeans = (frame: string) =>
    isAfoot || !isFirst || [did, doing, ` ${journey} `].some((word) => frame.includes(word));
  const say = (subject: string, frames: Frames) =>
    voice.say(
      subject,
      frames.map((frame) => frame && tellsMeans(frame) && frame + (to && frame.endsWith(to) ? night : '')),
      isFair ? 'and' : 'but',
    );
  if (isSurprise && to && isStraight) {
    return voice.say('surprise', [
      `they ${did} ${miles} ${start ? `from ${start}` : ''}, ${heading} as they thought, and ${when} found themselves at ${to}`,
      `meaning to go ${heading} ${start ? `from ${start}` : ''}, they came out ${when} at ${to}`,
    ]);
  }
  if (leg.isAstray && isStraight) {
    const [origin, end] = [start ? `from ${start}` : '', to && ` to ${to}`];
    return say('astray way', [
      `they ${isFirst ? did : `${went} on`} ${miles} ${origin} ${land}${end}, ${heading} as they thought`,
      `meaning to go ${heading} ${origin}, they covered ${miles} ${land}${end}`,
      `they ${isAfoot ? 'made' : did} ${miles} ${origin} ${land}${end}, in the belief that they were heading ${heading}`,
    ]);
  }
  if (start) {
    const end = to && ` to ${to}`;
    return say('setting out', [
      `they left ${start} and ${road ? `followed ${road}` : did} ${miles} ${heading} ${road && to ? leg.via : land}${end}`,
      `from ${start} they ${went} ${miles} ${heading} ${along || land}${end}`,
      isStraight &&
        `setting out ${heading} from ${start}, they ${to ? `reached ${to} ${when}` : `made ${miles} ${land}`}`,
    ]);
  }
  if (to && isFirst) {
    return say('way', [
      `they ${did} ${miles} ${heading} ${land} to ${to}`,
      isStraight &&
        miles.includes('mile') &&
        `a ${journey} of ${miles} brought them ${heading} ${along || land} to ${to}`,
      isStraight && `${when} they ${reached} ${to}, ${miles} to the ${heading}`,
      road && `${road} took them ${heading} ${land} to ${to}`,
      isStraight && `${isAfoot ? 'heading' : doing} ${heading} ${land}, they reached ${to} ${when}`,
      turned && `they ${turned} ${heading} ${land}, and ${when} ${reached} ${to}`,
    ]);
  }
  if (to) {
    return say('way on', [
      `from there it was ${miles} ${heading} ${land} to ${to}`,
      isStraight && `${miles} ${turned === 'kept on' ? 'further on' : `to the ${heading}`} they ${reached} ${to}`,
      `${when || 'next'} they ${reached} ${to}`,
      road ? `${road} led on ${heading} ${land} to ${to}` : `they ${went} on ${heading} ${land} to ${to}`,
    ]);
  }
  if (!isFirst) {
    return say('way after', [
      `then they ${turned.startsWith('turned') ? `${turned} and ${went}` : `${went} on`} ${miles} ${heading} ${land}`,
      isLast && `the rest of the day took them ${miles} ${heading} ${land}`,
      `afterwards they ${turned === 'kept on' || !turned ? (isAfoot ? 'pushed on' : `${did} on`) : turned} ${heading} ${land}`,
      road && `they followed ${road} on ${heading} ${land}`,
    ]);
  }
  say('march', [
    `they ${steps.length === 1 && isLast && !isFair ? 'managed' : isAfoot ? 'made' : did} ${miles} ${heading} ${land}`,
    `${road || 'their way'} led ${miles} ${heading} ${land}`,
    isLast && `the day’s ${isAfoot ? 'march' : journey} took them ${miles} ${heading} ${land}`,
    turned && `they ${turned} ${heading} ${land}`,
    isStraight && `${isAfoot ? 'going' : doing} ${heading} ${land}, they covered ${miles}`,
    road && `they followed ${road} ${heading} ${land}`,
  ]);
}
