import { z } from 'zod';
import type { Fields } from '../base/fields';
import { name } from '../base/limits';
import { LINE_KINDS } from '../world/lines';
import { CONDITION_FIELDS, NAMED, blocksOf, optionalId, wordsSchema } from './blocks';
import { classSchema } from './classes';
import { FOOT, modeSchema } from './modes';

/** The usual kinds of figure in a game's settings. */
export const FIGURE = {
  modifier: z.int().min(-20).max(20),
  minutes: z.int().min(1).max(10_080),
  minutesOrNone: z.int().min(0).max(10_080),
  factor: z.number().min(0.05).max(10),
  hexes: z.int().min(0).max(10),
  inSix: z.int().min(0).max(6),
};

/** From best to worst. */
export const VISIBILITIES = ['normal', 'encounter', 'half', 'half-or-less'] as const;
export type Visibility = (typeof VISIBILITIES)[number];

/** Changes the cost of each step that meets its conditions. */
const stepModifierSchema = z.strictObject({
  ...NAMED,
  ...CONDITION_FIELDS,
  speed: z.number().min(0).max(10).default(1).describe('Multiplies the pace. 0 bars the step.'),
  minutes: FIGURE.minutesOrNone.default(0).describe('Added to the step.'),
  takes: FIGURE.minutesOrNone.default(0).describe('The step’s minutes, whatever the pace. 0 leaves them.'),
  shift: z.int().min(-10).max(10).default(0).describe('The terrain counts as this many classes harder.'),
  mostMiles: z.number().min(0).max(10_000).default(0).describe('A cap on the miles a day. 0 is none.'),
  topPace: optionalId,
});
export type StepModifier = z.infer<typeof stepModifierSchema>;

/** A step remembers which of them applied as the bits of one number. */
const MOST_STEP_MODIFIERS = 30;

export const ENGINE_SETTINGS = {
  game: z.strictObject({
    base: z.string().max(40).describe('The shipped game whose figures count as the standard.'),
    name,
    summary: wordsSchema,
    source: wordsSchema,
    credit: z.string().max(4000).default(''),
    house: z
      .array(z.string().max(200))
      .max(1000)
      .default([])
      .describe('The paths of house rulings, such as rules.march. * is any one key, and ! in front lifts the mark.'),
  }),
  march: z.strictObject({
    dayMinutes: z.int().min(1).max(1440),
    forcedMinutes: z.int().min(0).max(1440).describe('The most that a forced march adds to a day.'),
    recoveryMinutes: FIGURE.minutesOrNone.describe('Of halt, after a forced march. With 0 it exhausts no one.'),
    watchMinutes: z.int().min(10).max(1440),
    watches: z.array(name).max(24).describe('Their names, from dawn. With none, time is told in hours.'),
    roundTo: z.int().min(1).max(1440).describe('A step is rounded up to a multiple of these minutes.'),
    movePerMile: z.number().min(0.1).max(100),
    roadSpeed: FIGURE.factor,
    trailSpeed: FIGURE.factor,
    roadPaces: z.int().min(0).max(10).describe('The steps by which a road raises the top pace.'),
    carrySpeed: FIGURE.factor,
    boards: z.boolean().describe('The party boards a vessel, or lands, where its route needs it.'),
  }),
  /** In hexes. High ground adds to a normal view by day. */
  sight: z.strictObject({
    byDay: z.record(z.enum(VISIBILITIES), FIGURE.hexes),
    atNight: FIGURE.hexes,
    redrawsKnown: z.boolean(),
  }),
  modes: blocksOf(modeSchema).refine((modes) => FOOT in modes, `Every game needs the mode “${FOOT}”`),
  paces: blocksOf(z.strictObject({ ...NAMED, speed: FIGURE.factor, note: wordsSchema }), 10),
  classes: blocksOf(classSchema),
  modifiers: blocksOf(stepModifierSchema, MOST_STEP_MODIFIERS),
  rivers: z.strictObject({
    current: z.number().min(0).max(1000).describe('The miles a day that it adds or takes.'),
    crossing: z.record(
      z.enum(LINE_KINDS.rivers),
      z.strictObject({ minutes: FIGURE.minutesOrNone, wets: z.boolean(), bars: z.boolean() }),
    ),
  }),
};

/** Each module adds its settings here, under its key. All have `on`. */
export interface ModuleSettings {}
export type ModuleKey = keyof ModuleSettings;

/** A game: which modules are on, and every figure. */
export interface RuleSet extends Fields<typeof ENGINE_SETTINGS>, ModuleSettings {}
