// A journal retold as a story, a session at a time. Every format of the recap is written from this alone.
import { capitalised, listOf, type Audience } from '../base/words';
import type { JournalSource } from '../journal/source';
import { chroniclesOf, spotOf, type Chronicle, type ToldEvent, type ToldParty } from '../players/chronicle';
import { sessionTitle, subtitleOf, type Extract } from '../players/journal-edition';
import type { RouteChart } from '../players/route-charts';
import type { Campaign } from '../store/campaign';
import { daysText } from '../world/time-words';
import { picturesFor } from '../world/note-pictures';
import { ofType, tellerOf } from './day';
import { findOf } from './incidents';
import { firstDayOf, idlePassage, passagesOf, type Passage, type Writing } from './passages';
import { Voice } from './voice';
import { milesOf } from './way';
import { introductions, nameText } from './words';

export interface Cast {
  party: string;
  members: { name: string; calling: string; fate: 'died' | 'retired' | 'left behind' | null }[];
}

/** A session, or what was played outside any. */
export interface Chapter {
  /** Unique in a campaign, and fit for an HTML id. */
  id: string;
  session: number | null;
  title: string;
  days: [first: number, last: number];
  /** "Days 3–9 · 3 to 9 Harvest, year 1" */
  dates: string;
  cast: Cast[];
  miles: number;
  /** The places that were first reached or found. */
  found: string[];
  passages: (Passage & { heading: string; date: string })[];
  charts: RouteChart[];
}

export interface Recap {
  audience: Audience;
  session: number | null;
  /** The campaign's name. */
  title: string;
  subtitle: string;
  /** What the game's licence asks to have said. */
  credit: string;
  chapters: Chapter[];
  /** Those that its quotes name. */
  pictures: Map<string, string>;
}

/** "3 to 9 Harvest, year 1": what the two dates share is said once. */
function datesText(first: string, last: string): string {
  if (first === last) return first;
  const [[day, year], [, lastYear]] = [first, last].map((date) => date.split(/(?=, year -?\d+$)/)) as [
    string[],
    string[],
  ];
  if (year !== lastYear) return `${first} to ${last}`;
  const [number, month] = day!.split(/(?<=^\d+) /);
  return `${last.endsWith(` ${month}${year}`) ? number : day} to ${last}`;
}

function castOf({ name, members, events }: ToldParty): Cast {
  const gone = ofType(events, 'farewell').map(({ what }) => what);
  const left = members.flatMap(({ name, isLeft }) => (isLeft ? name : []));
  const fateOf = (name: string) =>
    gone.find(({ who }) => who === name)?.fate ?? (left.includes(name) ? 'left behind' : null);
  const brief = gone.filter(({ who }) => !members.some(({ name }) => name === who));
  const all = [...members, ...brief.map(({ who, calling }) => ({ name: who, calling: calling.replace(/ \d+$/, '') }))];
  return { party: name, members: all.map(({ name, calling }) => ({ name, calling, fate: fateOf(name) })) };
}

const foundBy = ({ events }: ToldParty): string[] =>
  events.flatMap((event) => {
    if (!event.news || event.what.type === 'set-out') return [];
    const spot = ofType([event], 'found').map(findOf)[0] ?? spotOf(event)!;
    return nameText(spot.name) || introductions(spot)[0] || [];
  });

const OTHER_SIDES: Record<string, string> = { 'split-off': 'split', joined: 'merged' };

/** Both parties record a split or a merge, and one telling is enough. */
function withoutEchoes(parties: ToldParty[]): ToldParty[] {
  const changes = parties.flatMap(({ events }) => ofType(events, 'party'));
  const echoes = new Set<ToldEvent>(
    changes.filter(({ what, clock }) =>
      changes.some((other) => other.clock === clock && other.what.change === OTHER_SIDES[what.change]),
    ),
  );
  return parties.map((party) => ({ ...party, events: party.events.filter((event) => !echoes.has(event)) }));
}

/** Each party that has something to tell, with its passages. */
function storiesOf(chronicle: Chronicle, writing: Writing): { party: ToldParty; own: Passage[] }[] {
  const [voice, skiesTold] = [new Voice(), new Set<string>()];
  const parties = withoutEchoes(chronicle.parties).filter(({ events }) => events.length);
  const stories = parties
    .map((party) => {
      const passages = passagesOf(chronicle, tellerOf(voice, party, skiesTold), writing);
      return { party, own: passages.filter(({ text, quotes }) => text || quotes.length) };
    })
    .filter(({ own }) => own.length);
  const marks = parties.flatMap(({ events }) => ofType(events, 'session'));
  const isWholeSession = new Set(marks.map(({ what }) => what.change)).size === 2;
  if (stories.length || !isWholeSession) return stories;
  return [{ party: parties[0]!, own: [idlePassage(chronicle, parties[0]!, writing)] }];
}

function chapterOf(campaign: Campaign, chronicle: Chronicle, writing: Writing): Chapter[] {
  const { id, session, parties, dates, charts } = chronicle;
  const told = storiesOf(chronicle, writing);
  const all = told.flatMap(({ own }) => own).sort((a, b) => a.days[0] - b.days[0]);
  if (!all.length) return [];
  const dateOf = (days: [number, number]) => datesText(dates.get(days[0])!, dates.get(days[1])!);
  const days: [number, number] = [all[0]!.days[0], all.reduce((last, { days }) => Math.max(last, days[1]), 0)];
  const outside = campaign.keys('session').length
    ? id === 'a0'
      ? 'Before the first session'
      : `After session ${id.slice(1)}`
    : 'The story so far';
  const passages = all.map((passage) => ({
    ...passage,
    heading: daysText(passage.days) + (told.length > 1 ? ` · ${passage.party}` : ''),
    date: dateOf(passage.days).replace(/, year -?\d+/g, ''),
  }));
  return [
    {
      id,
      session,
      title: session ? sessionTitle(campaign, session) : outside,
      days,
      dates: `${daysText(days)} · ${dateOf(days)}`,
      cast: told.map(({ party }) => castOf(party)).filter(({ members }) => members.length),
      miles: Math.round(milesOf(parties.flatMap(({ events }) => ofType(events, 'arrived')))),
      found: [...new Set(parties.flatMap(foundBy))],
      passages,
      charts: charts.filter(({ routes }) =>
        routes.some(({ events }) => events.some(({ what }) => what.type === 'arrived')),
      ),
    },
  ];
}

export function recapOf(source: JournalSource, extract: Extract): Recap {
  const { campaign } = source;
  const { audience, session = null, days } = extract;
  const subtitle = subtitleOf(campaign, 'recap', extract);
  const writing = {
    audience,
    paragraphs: campaign.recordsOf('paragraph') ?? new Map(),
    lastDay: days?.[1] ?? Infinity,
  };
  const chapters = chroniclesOf(source, extract).flatMap((chronicle) => chapterOf(campaign, chronicle, writing));
  const quoted = chapters.flatMap(({ passages }) => passages.flatMap(({ quotes }) => quotes.map(({ text }) => text)));
  return {
    audience,
    session,
    title: campaign.the('about').name,
    subtitle,
    credit: campaign.the('rules').game.credit,
    chapters,
    pictures: picturesFor(campaign, quoted),
  };
}

/** The keys of the GM's paragraphs that belong to this recap, or to a session that is gone, and have no place in it. */
export function unusedParagraphs(
  campaign: Campaign,
  { audience, session, chapters }: Recap,
  days = [1, Infinity],
): string[] {
  const used = new Set(chapters.flatMap(({ passages }) => passages.map(({ key }) => key)));
  return campaign.keys('paragraph').filter((key) => {
    const [edition, chapter] = key.split('/') as [string, string];
    const number = Number(chapter.slice(1));
    const isHere = session === null || chapter === `s${session}` || !campaign.get('session', String(number || 1));
    const isWithin = firstDayOf(key) >= days[0]! && campaign.get('paragraph', key)!.lastDay <= days[1]!;
    return edition === audience && isHere && isWithin && !used.has(key);
  });
}

/** A warning for each of the GM's paragraphs that play has changed under. */
export const outdatedIn = ({ chapters }: Recap): string[] =>
  chapters
    .flatMap(({ passages }) => passages)
    .flatMap(({ source, heading }) =>
      source === 'outdated' ? `${heading}: play has changed since you wrote its paragraph.` : [],
    );

const memberText = ({ name, calling, fate }: Cast['members'][number]) => {
  // "NPC" keeps its capitals.
  const notes = [calling.replace(/\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase()), fate]
    .filter(Boolean)
    .join(', ');
  return notes ? `${name} (${notes})` : name;
};

/** What opens a chapter, as pairs of a label and its text. */
export const factsOf = ({ cast, miles, found }: Pick<Chapter, 'cast' | 'miles' | 'found'>): [string, string][] => [
  ...cast.map(({ party, members }): [string, string] => [party, listOf(members.map(memberText))]),
  ...(miles
    ? [['Travelled', `${miles.toLocaleString('en-GB')} ${miles === 1 ? 'mile' : 'miles'}`] as [string, string]]
    : []),
  ...(found.length ? [['Found', capitalised(listOf(found))] as [string, string]] : []),
];
