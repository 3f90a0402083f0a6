import { z } from 'zod';
import type { Sentence } from '../../base/sentence';
import { listOf } from '../../base/words';
import { eventType } from '../../engine/event-type';

export const trackChangeSchema = z.strictObject({
  name: z.string(),
  most: z.int(),
  from: z.int(),
  to: z.int(),
  plight: z.enum(['down', 'death']).optional(),
});
export type TrackChange = z.infer<typeof trackChangeSchema>;

/** "exhaustion 2", or "hungry" for a track that is only on or off. */
export const levelText = ({ name, most }: { name: string; most: number }, level: number): string =>
  most > 1 ? `${name.toLowerCase()} ${level}` : name.toLowerCase();

/** What a character now is: "at exhaustion 2", "hungry", "no longer hungry". */
export function changeText(change: TrackChange): string {
  const { name, most, to } = change;
  if (most === 1) return `${to ? '' : 'no longer '}${name.toLowerCase()}`;
  return to ? `${to < change.from ? 'down to' : 'at'} ${levelText(change, to)}` : `free of ${name.toLowerCase()}`;
}

function restedSummary(run: { who: string; change: TrackChange }[]): Sentence {
  const parts = [...Map.groupBy(run, ({ change }) => changeText(change))].map(
    ([state, alike]) => `${listOf(alike.map(({ who }) => who))} ${alike.length > 1 ? 'are' : 'is'} ${state}`,
  );
  return { tone: 'relief', text: `After a rest, ${parts.join('; ')}.` };
}

export const CHARACTER_EVENTS = {
  rested: eventType({
    fields: { who: z.string(), change: trackChangeSchema },
    sentence: (what) => restedSummary([what]),
    forPlayers: ({ who, change }) => ({ who, change }),
    fold: { sameMinute: true, opens: false, summary: restedSummary },
  }),
};

declare module '../../engine/event-type' {
  interface Happenings extends DetailsOf<typeof CHARACTER_EVENTS> {}
}
