import { z } from 'zod';
import type { Fields } from '../../base/fields';
import { moduleState } from '../../engine/trek';
import { REACTIONS } from './settings';

export const SURPRISE_TEXT = {
  neither: 'Neither side is surprised',
  party: 'The party is surprised',
  creatures: 'They are surprised',
  both: 'Both sides are surprised',
};

/** What was not rolled is absent. The text is empty where the hex has no table. */
export const ENCOUNTER_FIELDS = {
  text: z.string(),
  /** Or feet, with that `unit`. */
  yards: z.int().optional(),
  unit: z.literal('feet').optional(),
  /** Only a sign of it is found. */
  omen: z.literal(true).optional(),
  surprised: z.enum(['neither', 'party', 'creatures', 'both']).optional(),
  reaction: z.enum(REACTIONS).optional(),
};

const working = z.string().optional();

const encounterSchema = z.strictObject({
  ...ENCOUNTER_FIELDS,
  /** The dice behind each figure. */
  why: z.strictObject({ text: working, yards: working, surprised: working, reaction: working }).optional(),
});
export type Encounter = z.infer<typeof encounterSchema>;

export const encounterTitle = ({ omen, yards, unit }: Pick<Encounter, 'omen' | 'yards' | 'unit'>): string =>
  omen ? 'An omen' : `An encounter${yards === undefined ? '' : ` at ${yards} ${unit ?? 'yards'}`}`;

export const ENCOUNTER_PARTY = moduleState(
  {
    /** One that stopped the clock. */
    encounter: encounterSchema.nullable(),
    /** The minutes at which those that have been rolled for will come. */
    coming: z.array(z.int()),
  },
  { encounter: null, coming: [] },
);

declare module '../../engine/party' {
  interface Party extends Fields<typeof ENCOUNTER_PARTY.fields> {}
}
