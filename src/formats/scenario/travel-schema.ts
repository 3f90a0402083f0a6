import { z } from 'zod';
import { LIMITS, haltMinutes } from '../../core/base/limits';
import { STANDARD_RULES } from '../../core/campaign/rulebook';
import { SHEET_FIELDS } from '../../core/engine/member';
import { COMFORTS } from '../../core/engine/party';
import { COMPASS, type Direction } from '../../core/hex/geometry';
import { gridSchema } from '../../core/hex/grid';
import { statValue } from '../../core/rules/characters/settings';
import { EXPOSURE_SHEET } from '../../core/rules/exposure/state';
import { LOST_DIE, VEER_DIE } from '../../core/rules/navigation/getting-lost';
import { NAVIGATION_SHEET } from '../../core/rules/navigation/state';
import { levelName } from '../../core/rules/weather/settings';
import { AIRS, CONDITIONS, LEVELS, levelSchema, weatherSchema } from '../../core/rules/weather/weather';
import { SEASONS } from '../../core/world/calendar';
import { TAGS } from '../../core/world/land';
import { LINE_KINDS } from '../../core/world/lines';
import { ROAD_KINDS } from '../../core/world/roads';
import { STANDARD_LEGEND } from '../../core/world/standard-legend';
import { spelled } from '../common/json';
import { faces, word } from './fields';

const MOST_STEPS = 10_000;

const ids = (list: { id: string }[]) => list.map(({ id }) => id);
const terrain = word(ids(STANDARD_LEGEND.terrains));
const direction = word(COMPASS.flat).transform((point) => COMPASS.flat.indexOf(point) as Direction);
const label = z.string('A hex is a label in quotes, such as "0808"');

const LEVEL_NAMES = LEVELS.map((level) => levelName(STANDARD_RULES, level));
/** A number, or its standard name. */
const level = z.preprocess((input, context) => {
  if (typeof input !== 'string') return input;
  const named = LEVELS[LEVEL_NAMES.indexOf(spelled(LEVEL_NAMES, input) as string)];
  if (named === undefined)
    context.addIssue(`${JSON.stringify(input)} is not a number or one of ${LEVEL_NAMES.join(', ')}`);
  return named;
}, levelSchema);

const weather = weatherSchema.extend({
  day: level,
  night: level,
  air: word(AIRS),
  condition: word(CONDITIONS),
});

const step = z
  .strictObject({
    travel: z.array(direction).max(LIMITS.routeSteps, `A route holds at most ${LIMITS.routeSteps} steps`).optional(),
    wait: haltMinutes.optional(),
    with: z
      .array(word(COMFORTS))
      .transform((comforts) => [...new Set(comforts)])
      .optional(),
    reorient: z.literal(true).optional(),
    weather: weather.optional(),
    mode: z.string().optional(),
    pace: z.string().optional(),
    activity: z.string().optional(),
  })
  .refine(
    ({ travel, wait, reorient, weather, activity, mode, pace }) =>
      [travel, wait, reorient, weather, activity, mode ?? pace].filter((act) => act !== undefined).length === 1,
    'A step holds exactly one of travel, wait, reorient, weather and activity, or else a mode or a pace',
  )
  .refine((step) => !step.with || step.wait !== undefined, '"with" belongs to a wait');

const sheet = { ...SHEET_FIELDS, ...EXPOSURE_SHEET.fields, ...NAVIGATION_SHEET.fields };

export const travelScenario = z.strictObject({
  name: z.unknown().optional(),
  expect: z.unknown().optional(),
  game: z.string().optional(),
  map: z.strictObject({
    columns: gridSchema.shape.columns,
    rows: gridSchema.shape.rows,
    terrain: terrain.default('plains'),
    hexes: z
      .record(
        label,
        z.strictObject({
          terrain: terrain.optional(),
          sites: z.array(word(ids(STANDARD_LEGEND.sites))).default([]),
          tags: z.array(word(TAGS)).default([]),
        }),
      )
      .default({}),
    roads: z.array(z.strictObject({ kind: word(ROAD_KINDS), path: z.array(label) })).default([]),
    rivers: z.array(z.strictObject({ kind: word(LINE_KINDS.rivers), path: z.array(label) })).default([]),
  }),
  season: word(SEASONS),
  weather: weather.optional(),
  party: z.strictObject({
    at: label,
    guide: z.string().nullish(),
    mode: z.string().optional(),
    pace: z.string().optional(),
    members: z
      .array(
        z.strictObject({
          name: sheet.name,
          save: sheet.save.optional(),
          move: sheet.move.default(120),
          ranger: sheet.ranger.default(false),
          fatigue: sheet.fatigue.default(0),
          flags: z.array(z.string()).default([]),
          stats: z.record(z.string(), statValue).default({}),
          tracks: z.record(z.string(), z.int().min(0)).default({}),
        }),
      )
      .min(1, 'A party needs a member')
      .max(LIMITS.roster, `A party holds at most ${LIMITS.roster} characters`),
  }),
  settings: z
    .strictObject({ warmthStacks: z.boolean().optional(), roadsSpareCheck: z.boolean().optional() })
    .default({}),
  seed: z.int().default(0),
  dice: z
    .object({ lost: faces(LOST_DIE.sides), veer: faces(VEER_DIE.sides) })
    .catchall(z.array(z.int().min(1)).optional())
    .default({}),
  steps: z
    .array(step)
    .max(MOST_STEPS, `A scenario holds at most ${MOST_STEPS} steps`)
    .refine(
      (steps) => steps.reduce((sum, { wait = 0 }) => sum + wait, 0) <= 10 * LIMITS.haltMinutes,
      'A scenario waits at most ten years in all',
    )
    .default([]),
});
export type TravelScenario = z.output<typeof travelScenario>;
