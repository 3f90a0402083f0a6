// What a game's own rules brought about: its activities, its tables and the levels on its tracks.
import { listOf } from '../base/words';
import type { HappeningOf } from '../engine/event-type';
import type { ToldEvent } from '../players/chronicle';
import { doingText } from '../rules/triggers/events';
import { ofType, whenOf, type EventOf, type Teller } from './day';
import { groupOf } from './hardship';
import { some, timeLong } from './words';

type Firing = HappeningOf<'trigger'>;

const gainsIn = (firings: Firing[], sign: 1 | -1) =>
  listOf([
    ...new Set(
      firings.flatMap(({ supplies }) => supplies.flatMap(({ supply, amount }) => (amount * sign > 0 ? supply : []))),
    ),
  ]);

/** Levels are told at the day's end, and the rest only if there are words or supplies to tell of. */
export const isStory = ({ text, supplies, routine }: Firing): boolean => supplies.length > 0 || (!!text && !routine);

/** A rule's name as the subject of a sentence: "the long hours", "a day without rest". */
const causeText = (name: string) =>
  `${/^(an?|the|no|one|two|three|four|five|six|seven|eight|nine|ten|\d+) /i.test(name) ? '' : 'the '}${name.toLowerCase()}`;

export function tellActivity({ voice }: Teller, { what: { name } }: EventOf<'activity'>, run: ToldEvent[]): void {
  const firings = ofType(run, 'trigger').map(({ what }) => what);
  const long = timeLong(ofType(run, 'activity').reduce((sum, { what }) => sum + what.minutes, 0));
  const [spent, gains] = [`they spent ${long} ${doingText(name)}`, gainsIn(firings, 1)];
  const checks = firings.flatMap(({ passed }) => passed ?? []);
  if (gains)
    voice.say('activity', [
      `${spent}, and came away with ${gains}`,
      `${long} of ${name.toLowerCase()} brought in ${gains}`,
    ]);
  else if (checks.includes(true)) voice.say('activity', [`${spent}, with some success`, `${spent}, and not in vain`]);
  else if (checks.length)
    voice.say('activity', [`${spent}, to no avail`, `${long} of ${name.toLowerCase()} came to nothing`]);
  else {
    voice.say('activity', [spent]);
    for (const { text } of firings) if (text) voice.say('upshot', [`the log says: “${text}”`]);
  }
}

/** A game's words are in the present tense, so they are quoted. */
export function tellFiring(teller: Teller, event: EventOf<'trigger'>, run: ToldEvent[]): void {
  const { voice } = teller;
  const firings = ofType(run, 'trigger').map(({ what }) => what);
  const [cause, gains, losses] = [event.what.name, gainsIn(firings, 1), gainsIn(firings, -1)];
  const words = [...new Set(firings.flatMap(({ text, routine }) => (text && !routine ? text : [])))].join(' ');
  const when = whenOf(teller, event);
  if (words) voice.say('logged', [`of ${causeText(cause)} ${when}, the log says: “${words}”`]);
  if (gains) voice.say('gained', [`${cause.toLowerCase()} brought in some ${gains}`]);
  if (losses) voice.say('cost', [`${causeText(cause)} cost them some ${losses}`]);
}

/** Whether someone was brought down, or near death. */
export const isFelling = ({ what }: ToldEvent): boolean =>
  what.type === 'trigger' && what.changes.some(({ plight }) => plight);

/** Tells the worst that each track came to in these events, and then who is over what the reader knows of. */
export function tellTracks(teller: Teller, events: ToldEvent[], areMendsTold: boolean): void {
  const { voice, tracked } = teller;
  const changes = events.flatMap(({ what }) => {
    if (what.type === 'rested') return { ...what.change, who: what.who, cause: '' };
    return what.type === 'trigger' ? what.changes.map((change) => ({ ...change, cause: what.name })) : [];
  });
  const died = ofType(events, 'farewell').map(({ what }) => what.who);
  for (const [name, all] of Map.groupBy(changes, (change) => change.name)) {
    const own = all.filter(({ who }) => !died.includes(who));
    const rises = own.filter(({ from, to, who }) => to > from && to > (tracked.get(`${name} ${who}`) ?? 0));
    const worst = rises.toSorted((a, b) => b.to - a.to)[0];
    if (worst) {
      const hit = rises.flatMap(({ who, to }) => (to === worst.to ? who : []));
      const rest = rises.flatMap(({ who }) => (hit.includes(who) ? [] : who));
      const { who, was } = groupOf(teller, hit);
      const state = worst.most > 1 ? `with ${some(worst.to, 'level')} of ${name.toLowerCase()}` : name.toLowerCase();
      const grave = { down: ', and unable to go on', death: ', and close to death', none: '' }[worst.plight ?? 'none'];
      const end = grave + (rest.length ? `; ${groupOf(teller, rest).who} suffered too` : '');
      const cause = causeText(worst.cause);
      voice.say('track', [`${cause} left ${who} ${state}${end}`, `after ${cause} ${who} ${was} left ${state}${end}`]);
      for (const rise of rises) tracked.set(`${name} ${rise.who}`, rise.to);
    }
    const last = [...new Map(own.map((change) => [change.who, change])).values()];
    const mended = last.flatMap(({ who, to }) => (!to && tracked.delete(`${name} ${who}`) ? who : []));
    if (!mended.length || areMendsTold) continue;
    const { who, was } = groupOf(teller, mended);
    const isRest = last.every(({ to, cause }) => to || !cause);
    const over = own[0]!.most > 1 ? `over the ${name.toLowerCase()}` : `no longer ${name.toLowerCase()}`;
    voice.say('track mended', [
      isRest && `a rest put ${who} right`,
      `${isRest ? 'after a rest' : 'before long'} ${who} ${was} ${over}`,
    ]);
  }
}
