import { z } from 'zod';
import { optionalDice } from '../../base/dice-expression';
import { capitalised } from '../../base/words';
import { wordRows, type FigureBlock, type FigureRow } from '../../engine/figures';
import { FIGURE, type RuleSet } from '../../engine/settings';
import { SUNS } from '../weather/settings';
import { AIRS, CONDITIONS } from '../weather/weather';

/** Each element's steps, weakest first. */
export const STEPS = {
  wind: ['none', 'light', 'moderate', 'strong', 'gale'],
  rain: ['none', 'mist', 'light', 'heavy', 'intense'],
  snow: ['none', 'light', 'heavy'],
  hail: ['none', 'light', 'intense'],
} as const;
export type Element = keyof typeof STEPS;
export const ELEMENTS = Object.keys(STEPS) as Element[];

/** The suns that call for an hourly roll. */
export const FIERCE_SUNS = ['intense', 'burning'] as const;
export type FierceSun = (typeof FIERCE_SUNS)[number];

export const SCENE_TYPES = ['weak-thunderstorm', 'thunderstorm', 'intense-thunderstorm', 'blizzard'] as const;
export type SceneType = (typeof SCENE_TYPES)[number];

const elementsSchema = z.strictObject({
  wind: z.enum(STEPS.wind),
  rain: z.enum(STEPS.rain),
  snow: z.enum(STEPS.snow),
  hail: z.enum(STEPS.hail),
});
export type Elements = z.infer<typeof elementsSchema>;

/** Lightning and ice come only with a `type`. */
export const sceneSkySchema = elementsSchema.extend({ sun: z.enum(SUNS), type: z.enum(SCENE_TYPES).nullable() });
export type SceneSky = z.infer<typeof sceneSkySchema>;

const figure = z.int().min(-200).max(200);

/** A flying SR of 0 calls for no roll. */
export const effectsSchema = z.strictObject({ movement: figure, cognition: figure, flySR: figure.min(0) });
export type Effects = z.infer<typeof effectsSchema>;

export const sceneSettings = z.strictObject({
  on: z.boolean(),
  wind: z.record(elementsSchema.shape.wind, effectsSchema),
  rain: z.record(elementsSchema.shape.rain, effectsSchema),
  snow: z.record(elementsSchema.shape.snow, effectsSchema),
  hail: z.record(elementsSchema.shape.hail, effectsSchema),
  /** Otherwise only the worst element counts. */
  elementsAddUp: z.boolean(),
  types: z.record(
    z.enum(SCENE_TYPES),
    elementsSchema.extend({ lightning: optionalDice, ice: optionalDice, chilled: figure.min(0) }),
  ),
  suns: z.record(
    z.enum(FIERCE_SUNS),
    z.strictObject({
      sr: figure,
      eachRoll: figure,
      heavyArmor: figure,
      water: figure,
      burned: figure.min(0),
      dehydrates: z.boolean(),
    }),
  ),
  /** The step of the sun's exhaustion that counts against hypothermia saves. */
  /** Of rest with water and shade, for the sun's harm to ease by a step. */
  easeMinutes: FIGURE.minutes,
  exhaustedFrom: z.int().min(1).max(3),
  sunInTravel: z.boolean(),
  /** How the day's weather becomes a scene's. */
  fromAir: z.record(z.enum(AIRS), elementsSchema.shape.wind),
  fromCondition: z.record(z.enum(CONDITIONS), elementsSchema.extend({ sun: z.enum(SUNS) })),
});
export type SceneRules = z.infer<typeof sceneSettings>;

declare module '../../engine/settings' {
  interface ModuleSettings {
    scene: SceneRules;
  }
}

/** The gale's printed SR is below a strong wind's. This is the house ruling on offer. */
export const LIKELY_GALE_SR = 20;

const page = 'Scene weather';

const FROM_WEATHER: FigureBlock[] = [
  { page, title: 'A scene’s wind, from the day’s air', at: 'rules.scene.fromAir', rows: wordRows(AIRS) },
  {
    page,
    title: 'A scene, from the day’s condition',
    note: 'The stronger wind is kept.',
    at: 'rules.scene.fromCondition',
    rows: wordRows(CONDITIONS),
    columns: wordRows([...ELEMENTS, 'sun']),
  },
];

const IN_TRAVEL: FigureRow = ['sunInTravel', 'Apply the sun during travel, on clear summer days'];
const IN_COLD: FigureRow = ['exhaustedFrom', 'The step of exhaustion (1 mild, 3 severe) that hinders cold saves'];

export const sceneFigures = ({ weather, cold }: RuleSet): FigureBlock[] => [
  {
    page,
    title: 'Elements',
    note: 'A flier rolls against the highest SR; 0 calls for no roll.',
    at: 'rules.scene',
    rows: ELEMENTS.flatMap((element) =>
      STEPS[element].map((step): FigureRow => [`${element}.${step}`, `${capitalised(element)}, ${step}`]),
    ),
    columns: [
      ['movement', 'Movement, in feet'],
      ['cognition', 'Cognition'],
      ['flySR', 'Flying SR'],
    ],
  },
  {
    page,
    title: 'Types',
    at: 'rules.scene.types',
    rows: wordRows(SCENE_TYPES),
    columns: [...wordRows(ELEMENTS), ['lightning', 'Lightning'], ['ice', 'Ice'], ['chilled', 'Chilled']],
  },
  {
    page,
    title: 'The sun’s hourly SR',
    at: 'rules.scene.suns',
    rows: wordRows(FIERCE_SUNS),
    columns: [
      ['sr', 'SR'],
      ['eachRoll', 'Each earlier roll'],
      ['heavyArmor', 'Heavy armour'],
      ['water', 'Water'],
      ['burned', 'Burned'],
      ['dehydrates', 'Dehydrates'],
    ],
  },
  {
    page,
    title: 'Rulings',
    at: 'rules.scene',
    rows: [
      ['elementsAddUp', 'Movement and Cognition add up across elements'],
      ['easeMinutes', 'Minutes of rest, with water and shade, that ease the sun’s harm'],
      ...(weather.on ? [IN_TRAVEL] : []),
      ...(cold.on ? [IN_COLD] : []),
    ],
  },
  ...(weather.on ? FROM_WEATHER : []),
];
