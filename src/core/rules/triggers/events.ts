import { z } from 'zod';
import type { Fields } from '../../base/fields';
import type { Sentence } from '../../base/sentence';
import { counted, listOf, subjectText } from '../../base/words';
import { eventType } from '../../engine/event-type';
import { duration } from '../../world/time-words';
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

const PLIGHT_TEXT = { down: ' and cannot go on', death: ', and death threatens' };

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
  const result = passed === null ? '' : `${who ?? 'The party'} ${passed ? 'passes' : 'fails'}.`;
  return [text || result, ...changesText(changes), ...suppliesText(supplies)].filter(Boolean).join(' ');
}

/** Each character's last change on each track. */
const latest = (changes: Firing['changes']) => [
  ...new Map(changes.map((change) => [`${change.who}/${change.name}`, change])).values(),
];

function savesSummary(run: Firing[]): Sentence {
  const failed = run.filter(({ passed }) => !passed).length;
  const changes = latest(run.flatMap((each) => each.changes));
  const names = listOf([...new Set(run.map(({ name }) => name))]);
  const count = `${names}: ${counted(run.length, 'save')}, ${failed ? `${failed} failed` : 'all passed'}.`;
  return { tone: toneOf({ changes, supplies: [] }), text: [count, ...changesText(changes)].join(' ') };
}

export const TRIGGER_EVENTS = {
  trigger: eventType({
    fields: { ...FIRING, each: z.boolean() },
    sentence: (what) => ({
      tone: toneOf(what),
      text: `${what.name}: ${firingText(what) || 'Nothing comes of it.'}`,
      ...(what.working && { detail: what.working }),
    }),
    // A target can come from the land that a lost party is really in, so the working is the GM's.
    forPlayers: ({ name, who, each, passed, text, changes, supplies, secret }) =>
      secret ? null : { name, who, each, passed, text, changes, supplies, working: '', secret },
    fold: {
      only: ({ each, passed, text, changes, supplies }) =>
        each && passed !== null && !text && !supplies.length && !changes.some(({ plight }) => plight),
      sameMinute: false,
      opens: true,
      summary: savesSummary,
    },
  }),

  activity: eventType({
    fields: { name: z.string(), minutes: z.int() },
    sentence: ({ name, minutes }) => ({
      tone: 'travel',
      text: `The party spends ${duration(minutes)} on ${name.toLowerCase()}.`,
    }),
    forPlayers: ({ name, minutes }) => ({ name, minutes }),
  }),
};

declare module '../../engine/event-type' {
  interface Happenings extends DetailsOf<typeof TRIGGER_EVENTS> {}
}
