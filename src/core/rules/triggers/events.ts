import { z } from 'zod';
import type { Fields } from '../../base/fields';
import type { Sentence } from '../../base/sentence';
import { counted, listOf, subjectText } from '../../base/words';
import { eventType } from '../../engine/event-type';
import { lengthText } from '../../engine/watches';
import { changeText, trackChangeSchema } from '../characters/events';
import { supplyText } from '../supplies/events';
import { suppliesSchema } from '../supplies/state';

const FIRING = {
  name: z.string(),
  /** Who rolled or bore it, unless that was the whole party. */
  who: z.string().nullable(),
  /** Null where there was no check. */
  passed: z.boolean().nullable(),
  text: z.string(),
  changes: z.array(trackChangeSchema.extend({ who: z.string() })),
  supplies: z.array(z.strictObject({ supply: suppliesSchema.keyof(), amount: z.number() })),
  working: z.string(),
  secret: z.boolean(),
};
export type Firing = Fields<typeof FIRING>;

const PLIGHT_TEXT = { down: ', unable to go on', death: '. Death threatens' };

function changesText(changes: Firing['changes']): string[] {
  const states = Map.groupBy(
    changes,
    (change) => changeText(change) + (change.plight ? PLIGHT_TEXT[change.plight] : ''),
  );
  return [...states].map(([state, alike]) => {
    const names = alike.map(({ who }) => who);
    return `${subjectText(names, 'is', 'are')} ${state}.`;
  });
}

function suppliesText(supplies: Firing['supplies']): string[] {
  return (['gains', 'loses'] as const).flatMap((verb) => {
    const own = supplies.filter(({ amount }) => amount > 0 === (verb === 'gains'));
    const amounts = own.map(({ supply, amount }) => supplyText(supply, Math.abs(amount)));
    return own.length ? `The party ${verb} ${listOf(amounts)}.` : [];
  });
}

const toneOf = ({ changes, supplies }: Pick<Firing, 'changes' | 'supplies'>): Sentence['tone'] => {
  if (changes.some(({ from, to }) => to > from)) return 'danger';
  return changes.length || supplies.some(({ amount }) => amount > 0) ? 'relief' : 'travel';
};

/** What came of it, without its name. */
export function firingText({ who, passed, text, changes, supplies }: Firing): string {
  const [changed, gained] = [changesText(changes), suppliesText(supplies)];
  if (text || passed === null) return [text, ...changed, ...gained].filter(Boolean).join(' ');
  const result = `${who ?? 'The party'} ${passed ? 'passes' : 'fails'}`;
  const own = who && changes.every((change) => change.who === who) ? changed.shift() : undefined;
  return [own ? `${result}, and${own.slice(who!.length)}` : `${result}.`, ...changed, ...gained].join(' ');
}

/** "2d6 shows 7" for "2d6 (7)", where that is the whole sum. */
export const workingText = (working: string): string =>
  working.replace(/(?<=^|; )(\d*d\d+) \((\d+)\)(?=;|$)/g, '$1 shows $2');

const COMMON_OPENING = /^(The|An?|There|It|No|Not|Nothing) /;

/** Words that say what they are about need no name before them. */
function withName(name: string, text: string): string {
  if (text.toLowerCase().includes(` ${name.toLowerCase()}`)) return text;
  return `${name}: ${text.replace(COMMON_OPENING, (opening) => opening.toLowerCase())}`;
}

/** "hunting", or "on a ritual", to follow "spends a day". */
export const doingText = (name: string): string => `${/^\S+ing\b/.test(name) ? '' : 'on '}${name.toLowerCase()}`;

/** Each character's last change on each track. */
const latest = (changes: Firing['changes']) => [
  ...new Map(changes.map((change) => [`${change.who}/${change.name}`, change])).values(),
];

function runSummary(run: Firing[]): Sentence {
  const saves = run.filter(({ passed }) => passed !== null);
  const failed = saves.filter(({ passed }) => !passed).length;
  const changes = latest(run.flatMap((each) => each.changes));
  const names = listOf([...new Set(run.map(({ name }) => name))].map((name, at) => (at ? name.toLowerCase() : name)));
  const count = saves.length
    ? [`${counted(saves.length, 'save')}, ${failed ? `${failed} failed` : 'all passed'}.`]
    : [];
  return {
    tone: toneOf({ changes, supplies: [] }),
    text: `${names}: ${[...count, ...changesText(changes)].join(' ')}`,
  };
}

export const TRIGGER_EVENTS = {
  trigger: eventType({
    /** A `routine` one comes every day and stops nothing, so it is no part of the story. */
    fields: { ...FIRING, each: z.boolean(), routine: z.literal(true).optional() },
    sentence: (what) => ({
      tone: toneOf(what),
      text: withName(what.name, firingText(what) || 'Nothing comes of it.'),
      ...(what.working && { detail: workingText(what.working) }),
    }),
    // A target can come from the land that a lost party is really in, so the working is the GM's.
    forPlayers: ({ name, who, each, passed, text, changes, supplies, secret, routine }) =>
      secret
        ? null
        : { name, who, each, passed, text, changes, supplies, working: '', secret, ...(routine && { routine }) },
    fold: {
      only: ({ each, text, changes, supplies }) =>
        each && !text && !supplies.length && !changes.some(({ plight }) => plight),
      sameMinute: false,
      opens: true,
      summary: runSummary,
    },
  }),

  activity: eventType({
    fields: { name: z.string(), minutes: z.int() },
    sentence: ({ name, minutes }, view) => ({
      tone: 'travel',
      text: `The party spends ${lengthText(view.the('rules'), minutes)} ${doingText(name)}.`,
    }),
    forPlayers: ({ name, minutes }) => ({ name, minutes }),
  }),
};

declare module '../../engine/event-type' {
  interface Happenings extends DetailsOf<typeof TRIGGER_EVENTS> {}
}
