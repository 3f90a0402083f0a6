import { FIRST_PARTY } from '../campaign/create';
import { gameOf } from '../campaign/modules';
import { walkers } from '../engine/fitness';
import { COMFORTS, type Comfort, type Party } from '../engine/party';
import type { Game } from '../engine/trek';
import { guidingRanger } from '../rules/navigation/state';
import { Campaign, type Contents } from '../store/campaign';
import type { Calendar, Season } from '../world/calendar';
import { partyIn, recast } from './excerpt';
import { Rehearsal } from './rehearsal';

/** Whatever is left out stays as it is. */
export interface WhatIf {
  ranger?: boolean;
  shelter?: boolean;
  fire?: boolean;
  season?: Season;
  mode?: string;
  pace?: string;
  /** The id of a mark that every character has, and of one that none has. */
  everyone?: string;
  noOne?: string;
}

/** What a forecast starts from. */
export interface Setting {
  excerpt: Contents;
  /** What each night's camp has. */
  comforts: Comfort[];
  /** The party has only now taken to its mode. */
  newMode?: boolean;
}

/** The same question always gets the same answer, so figures never shift while the GM compares them. */
const SEED = 0;

export const rehearsalOf = ({ excerpt, newMode }: Setting): Rehearsal =>
  new Rehearsal(new Campaign(excerpt), FIRST_PARTY, SEED, newMode);

/** One of the walkers guides as a ranger. No one joins, since one more character would change every other chance. */
function withRanger(game: Game, party: Party): Party {
  const fit = walkers(game, party);
  const guide = guidingRanger(game, party) ?? fit.find(({ ranger }) => ranger) ?? fit[0];
  const members = party.members.map((member) => (member === guide ? { ...member, ranger: true } : member));
  return { ...party, members, guide: guide?.id ?? null };
}

/** A year that is all one season, with that season's hours of daylight. */
function allYear(calendar: Calendar, season: Season): Calendar {
  const like = calendar.months.find((month) => month.season === season);
  return { ...calendar, months: calendar.months.map((month) => ({ ...(like ?? month), days: month.days, season })) };
}

/** The party at another mode or pace, or with other marks. */
export function outfitted(party: Party, { mode = party.mode, pace = party.pace, everyone, noOne }: WhatIf): Party {
  const members = party.members.map((member) => {
    const others = member.marks.filter((mark) => mark !== everyone && mark !== noOne);
    return { ...member, marks: everyone ? [...others, everyone] : others };
  });
  const craft = mode === party.mode ? party.craft : { name: '', used: false, aboard: null, beaching: null };
  return { ...party, mode, pace, craft, members };
}

export function supposing({ excerpt, comforts }: Setting, whatIf: WhatIf): Setting {
  const { ranger, season, mode, ...camp } = whatIf;
  let party = outfitted(partyIn(excerpt), whatIf);
  if (ranger !== undefined)
    party = ranger ? withRanger(gameOf(new Campaign(excerpt)), party) : { ...party, guide: null };
  const supposed = recast(excerpt, {
    party: season ? { ...party, begun: false, weather: null } : party,
    ...(season && { calendar: allYear(new Campaign(excerpt).the('calendar'), season) }),
  });
  // Weather that is rolled or pinned belongs to the real season.
  if (season) supposed.records.delete('weather');
  const wanted: Partial<Record<Comfort, boolean>> = camp;
  return {
    excerpt: supposed,
    newMode: mode !== undefined,
    comforts: COMFORTS.filter((comfort) => wanted[comfort] ?? comforts.includes(comfort)),
  };
}
