// Which days share a paragraph, and whether the words are the GM's or generated.
import { hashOf } from '../base/hash';
import { capitalised, type Audience } from '../base/words';
import type { Spot } from '../engine/spot';
import { spotOf, type Chronicle, type ToldEvent, type ToldParty } from '../players/chronicle';
import type { Records } from '../store/kinds';
import { daysOf, isMoving, ofType, type Day, type Teller } from './day';
import { SERIOUS } from './hardship';
import { isIncident, isRepeatable } from './incidents';
import { paragraphOf } from './paragraph';
import { isFelling } from './rulings';
import { isOfScene, opensScene } from './scenes';
import { isFoul } from './sky';
import { WHOLE_DAY } from './stays';
import { introductions, whereText } from './words';

/** Someone's own words, in Markdown: a place's text for players, a journal note or a revealed page. */
export interface Quote {
  kind: 'place' | 'note' | 'private note';
  /** The place's name, or else what or where it is. */
  title: string;
  text: string;
}

/** A day of one party, or several that are told as one. */
export interface Passage {
  /** The key of the `paragraph` record that holds, or would hold, the GM's words for it. */
  key: string;
  party: string;
  days: [first: number, last: number];
  /** Plain text: the GM's if they wrote any, and otherwise `generated`. */
  text: string;
  generated: string;
  /** `outdated` if play has changed since the GM wrote it. */
  source: 'generated' | 'written' | 'outdated';
  basis: string;
  quotes: Quote[];
}

export interface Writing {
  audience: Audience;
  paragraphs: ReadonlyMap<string, Records['paragraph']>;
  /** A paragraph that runs past the last day asked for is not used. */
  lastDay: number;
}

const isNews = (event: ToldEvent) =>
  event.news !== undefined ||
  isIncident(event) ||
  isOfScene(event) ||
  isFelling(event) ||
  (event.what.type === 'save' && event.what.fatigue >= SERIOUS && event.what.result !== 'passed');

/** These have a day to themselves, even in a stay. */
const isMomentous = (event: ToldEvent) =>
  opensScene(event) || (event.what.type === 'farewell' && event.what.fate === 'died');

/** Days of one kind in a row share a paragraph, unless they are eventful. */
function kindOf({ events, sky, within, stays }: Day): 'still' | 'quiet' | 'eventful' {
  if (events.some(isMomentous)) return 'eventful';
  if (!events.some(isMoving))
    return within.length || !events.some((event) => isIncident(event) && !isRepeatable(event)) ? 'still' : 'eventful';
  return events.some((event) => isNews(event) || event.note) || isFoul(sky) || stays.length ? 'eventful' : 'quiet';
}

const hasAnyStory = ({ events, stays }: Day) =>
  stays.length > 0 || events.some((event) => isMoving(event) || isNews(event) || event.note);

/** A session may start by making the last one's camp, and may end at a dawn whose day is the next one's to tell. */
function trimmed(days: Day[], isWritten: (day: Day) => boolean): Day[] {
  const isIdle = (day: Day) => !hasAnyStory(day) && !day.within.length && !isWritten(day);
  const [first, last] = [days[0]!, days.at(-1)!];
  const isOnlyANight =
    days.length > 2 && isIdle(first) && ofType(first.events, 'halt').every(({ what }) => what.minutes < WHOLE_DAY);
  const isOnlyADawn = isIdle(last) && !last.events.some(({ what }) => what.type === 'halt' || what.type === 'stay');
  return days.slice(Number(isOnlyANight), isOnlyADawn ? -1 : undefined);
}

const NOT_PLAY = ['note', 'session', 'revealed', 'page-revealed', 'rules-changed', 'overruled'];

function basisOf(days: Day[]): string {
  const play = days.flatMap(({ events }) => events).filter(({ what }) => !NOT_PLAY.includes(what.type));
  return hashOf(JSON.stringify(play.map(({ clock, what }) => [clock, what]))).toString(36);
}

const titleOf = (spot: Spot) => spot.name || capitalised(introductions(spot)[0] ?? (whereText(spot) || 'on the way'));

const quotesIn = (days: Day[]): Quote[] =>
  days
    .flatMap(({ events }) => events)
    .flatMap((event): Quote[] => {
      const { news, note } = event;
      if (note) return [{ kind: note.shared ? 'note' : 'private note', title: note.title ?? '', text: note.text }];
      return news?.text ? [{ kind: 'place', title: titleOf(spotOf(event)!), text: news.text }] : [];
    });

const keyFor = ({ id }: Chronicle, party: ToldParty, { audience }: Writing, day: number) =>
  `${audience}/${id}/${party.id}/${day}`;

/** A session in which nothing was played still has a paragraph, for the GM to tell what was said. */
export function idlePassage(chronicle: Chronicle, party: ToldParty, writing: Writing): Passage {
  const [day] = daysOf(party) as [Day];
  const generated = 'The party stayed where it was.';
  return {
    key: keyFor(chronicle, party, writing, day.number),
    party: party.name,
    days: [day.number, day.number],
    text: generated,
    generated,
    source: 'generated',
    basis: basisOf([day]),
    quotes: [],
  };
}

export function passagesOf(chronicle: Chronicle, teller: Teller, writing: Writing): Passage[] {
  const { party } = teller;
  const keyOf = ({ number }: Day) => keyFor(chronicle, party, writing, number);
  function writtenFor(day: Day) {
    const written = writing.paragraphs.get(keyOf(day));
    return written && written.lastDay <= writing.lastDay ? written : undefined;
  }
  const days = trimmed(daysOf(party), (day) => writtenFor(day) !== undefined);

  const groups: Day[][] = [];
  for (const day of days) {
    const group = groups.at(-1);
    const written = group && writtenFor(group[0]!);
    const isAlike = group && kindOf(day) !== 'eventful' && kindOf(day) === kindOf(group[0]!) && !writtenFor(day);
    if (written ? day.number <= written.lastDay : isAlike) group!.push(day);
    else groups.push([day]);
  }

  return groups.map((group) => {
    const [written, basis, generated] = [writtenFor(group[0]!), basisOf(group), paragraphOf(teller, group)];
    return {
      key: keyOf(group[0]!),
      party: party.name,
      days: [group[0]!.number, group.at(-1)!.number],
      text: written?.text ?? generated,
      generated,
      source: !written ? 'generated' : written.basis === basis ? 'written' : 'outdated',
      basis,
      quotes: quotesIn(group),
    };
  });
}

export const firstDayOf = (key: string): number => Number(key.split('/').at(-1));
