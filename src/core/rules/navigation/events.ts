import { z } from 'zod';
import { termSchema, termsText } from '../../base/terms';
import { numeral } from '../../base/words';
import { GM_ONLY, eventType } from '../../engine/event-type';
import { comfortsSchema } from '../../engine/party';
import { spotSchema } from '../../engine/spot';
import { lengthText } from '../../engine/watches';
import { comfortsText } from '../../engine/words';
import { sameHex } from '../../hex/geometry';
import { hexSchema, labelOf } from '../../hex/grid';
import { passes } from '../characters/check';
import { riskText } from './risk';

export const veerText = (veer: number): string =>
  veer === 3 ? 'right round' : `${Math.abs(veer) * 60}° ${veer < 0 ? 'left' : 'right'}`;

export const missesWay = ({
  chance,
  die,
  check,
}: {
  chance: number;
  die: number;
  check?: { under: boolean } | undefined;
}): boolean => (check ? !passes(check, die, chance) : die <= chance);

export const NAVIGATION_EVENTS = {
  check: eventType({
    fields: {
      ...{ toward: hexSchema, chance: z.int(), terms: z.array(termSchema), die: z.number(), fresh: z.boolean() },
      /** The guide's. `chance` is then its target, and `die` its total. */
      check: z.strictObject({ under: z.boolean(), who: z.string(), working: z.string() }).optional(),
    },
    sentence(what, { grid }) {
      const { check, fresh, die } = what;
      const holds = !missesWay(what);
      const doing = check?.who
        ? `${check.who} ${holds ? 'keeps the party on course' : 'misses the way'}`
        : `The party ${holds ? 'holds its course' : 'misses its way'}`;
      const needs = `needing ${what.chance}${check?.under ? ' or under' : ''}`;
      const rolled = fresh
        ? `${check?.who ? `${check.who}’s ` : ''}${check?.working}`
        : `the day’s total is ${numeral(die)}, ${needs}`;
      return {
        tone: holds ? 'travel' : 'lost',
        text: `${doing} toward ${labelOf(grid, what.toward)}.`,
        detail: check
          ? `${rolled} ${what.terms.length > 1 ? `= ${termsText(what.terms)}` : `for the ${what.terms[0]?.label ?? 'land'}`}`
          : `lost on ${riskText(what)}; ${fresh ? 'the' : 'the day’s'} d6 shows ${die}`,
      };
    },
    forPlayers: GM_ONLY,
  }),

  lost: eventType({
    fields: { die: z.int(), veer: z.int() },
    sentence: ({ die, veer }) => ({
      tone: 'lost',
      text: `The party is lost, and veers ${veerText(veer)}.`,
      detail: `the veer’s d6 shows ${die}`,
    }),
    forPlayers: GM_ONLY,
  }),

  bearings: eventType({
    fields: {
      cause: z.enum(['site', 'reorienting', 'weather', 'dawn', 'gm', 'recognised']),
      /** The kind of site, or the name of the place that was recognised. */
      site: z.string().nullable(),
      spot: spotSchema,
      believed: hexSchema,
    },
    sentence({ cause, site, spot, believed }, { grid }) {
      const how = {
        site: site ? `At the ${site.toLowerCase()}, the party` : 'The party',
        reorienting: 'After studying the land, the party',
        weather: 'As the weather clears, the party',
        dawn: 'At first light, the party',
        recognised: site ? `Recognising ${site}, the party` : 'Asking the way, the party',
        gm: 'By the GM’s ruling, the party',
      }[cause];
      const error = sameHex(believed, spot.hex) ? '' : `, not ${labelOf(grid, believed)}`;
      return { tone: 'relief', text: `${how} regains its bearings: it is in ${labelOf(grid, spot.hex)}${error}.` };
    },
    forPlayers({ cause, site, spot, believed }, { know, knowsName }) {
      if (sameHex(believed, spot.hex)) return null;
      const named = cause === 'recognised' && site !== null && knowsName(site);
      const plain = cause === 'gm' || (cause === 'recognised' && site !== null && !named);
      return { cause: plain ? 'site' : cause, site: named ? site : null, spot: know(spot, spot.hex), believed };
    },
  }),

  reorient: eventType({
    fields: { minutes: z.int(), with: comfortsSchema.optional() },
    sentence: ({ minutes, with: comforts }, view) => ({
      tone: 'travel',
      text: `The party stops for ${lengthText(view.the('rules'), minutes)} to reorient${comforts ? `, ${comfortsText(comforts)}` : ''}.`,
    }),
    forPlayers: ({ minutes, with: comforts }) => ({ minutes, ...(comforts && { with: comforts }) }),
  }),
};

declare module '../../engine/event-type' {
  interface Happenings extends DetailsOf<typeof NAVIGATION_EVENTS> {}
}
