import { z } from 'zod';
import { counted } from '../../base/words';
import { GM_ONLY, eventType } from '../../engine/event-type';
import { ENCOUNTER_FIELDS, SURPRISE_TEXT, encounterTitle } from './state';

const stopped = (text: string) => (/[.!?…][)”]?$/.test(text) ? text : `${text}.`);

export const ENCOUNTER_EVENTS = {
  'no-encounter': eventType({
    fields: { die: z.int(), chance: z.int(), sides: z.int().optional() },
    sentence: ({ die, chance, sides = 6 }) => ({
      tone: 'travel',
      text: 'No encounter.',
      detail: `d${sides} shows ${die} against ${chance} in ${sides}`,
    }),
    forPlayers: GM_ONLY,
  }),

  'encounter-coming': eventType({
    fields: { hours: z.int(), working: z.string() },
    sentence: ({ hours, working }) => ({
      tone: 'encounter',
      text: `An encounter will come in ${counted(hours, 'hour')}.`,
      detail: working,
    }),
    forPlayers: GM_ONLY,
  }),

  encounter: eventType({
    fields: { ...ENCOUNTER_FIELDS, workings: z.array(z.string()) },
    sentence: ({ text, surprised, reaction, workings, ...rest }) => ({
      tone: 'encounter',
      text: [
        `${encounterTitle(rest)}${text ? `: ${stopped(text)}` : '.'}`,
        surprised && surprised !== 'neither' && `${SURPRISE_TEXT[surprised]}.`,
        reaction && `Reaction: ${reaction}.`,
      ]
        .filter(Boolean)
        .join(' '),
      detail: workings.join('; '),
    }),
    forPlayers: GM_ONLY,
  }),

  /** An encounter that the party knew of, in the words that the GM passed for players: "4 goblins". */
  met: eventType({
    fields: { what: z.string(), attacked: z.boolean().optional(), surprised: z.boolean().optional() },
    sentence: ({ what, attacked, surprised }) => ({
      tone: 'encounter',
      text: [`The party meets ${stopped(what)}`, surprised && 'It is surprised.', attacked && 'It is attacked.']
        .filter(Boolean)
        .join(' '),
    }),
    forPlayers: ({ what, attacked, surprised }) => ({
      what,
      ...(attacked && { attacked }),
      ...(surprised && { surprised }),
    }),
  }),
};

declare module '../../engine/event-type' {
  interface Happenings extends DetailsOf<typeof ENCOUNTER_EVENTS> {}
}
