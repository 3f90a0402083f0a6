// Facts that count in watches: which one it is, and how many the party has worked today.
import { counted } from '../../base/words';
import type { Span } from '../../engine/activity';
import { asksAbout } from '../../engine/conditions';
import type { RuleSet } from '../../engine/settings';
import type { Fact, Situation } from '../../engine/trek';
import { MINUTES_A_DAY, dawnOf } from '../../world/calendar';

const MOST_WATCHES = 24;

const sinceDawn = ({ here, day }: Situation, { start }: Span): number =>
  Math.max(0, Math.min(start, day.end - 1) - dawnOf(here.cache.view.the('calendar'), day.number));

const toNextWatch = ({ game }: Situation, minutes: number): number =>
  game.rules.march.watchMinutes - (minutes % game.rules.march.watchMinutes);

const watchLasts = (at: Situation, span: Span) => toNextWatch(at, sinceDawn(at, span));

const workLasts = (at: Situation, { working }: Span) => (working ? toNextWatch(at, at.party.today.walked) : Infinity);

export function watchFacts(rules: RuleSet): Fact[] {
  const { watches, watchMinutes } = rules.march;
  const most = Math.min(MOST_WATCHES, Math.ceil(MINUTES_A_DAY / watchMinutes));
  const numbers = Array.from({ length: most }, (_, index) => index + 1);
  // As on the clock, the last watch lasts until dawn.
  const last = Math.min(most, watches.length || most);
  const facts = [
    ...numbers.slice(0, last).map((watch) => ({
      id: `watch:${watch}`,
      label: `In watch ${watch}${watches[watch - 1] ? ` (${watches[watch - 1]})` : ''}`,
      holds: (at: Situation, span: Span) =>
        Math.min(last, Math.floor(sinceDawn(at, span) / watchMinutes) + 1) === watch,
      lasts: watchLasts,
    })),
    ...numbers.map((count) => ({
      id: `worked:${count}`,
      label: `Has travelled or worked ${counted(count, 'watch', 'watches')} today`,
      holds: ({ party }: Situation) => party.today.walked >= count * watchMinutes,
      lasts: workLasts,
    })),
  ];
  // A game that does not ask has no need to end its spans there.
  return facts.map(({ lasts, ...fact }) => ({ ...fact, ...(asksAbout(rules, fact.id) && { lasts }) }));
}
