import { z } from 'zod';
import { numeral } from '../../base/words';
import { listRows, numberedRows, type FigureBlock, type FigureRow } from '../../engine/figures';
import { FIGURE, type RuleSet } from '../../engine/settings';
import { COLD_LEVELS, CONDITIONS, coldLevelSchema } from '../weather/weather';

const { modifier, minutes } = FIGURE;
const levels = z.int().min(0).max(5);
/** 0 is never. */
const minutesOrNever = z.number().min(0).max(10_000);

const SAVE_HELP = 'Write "never", "day" or a number of minutes from 1 to 10000';

/** How often a level of cold calls for a save: never, once a day, or every so many minutes. */
export const saveEverySchema = z.union(
  [z.enum(['never', 'day']), z.number().min(1, SAVE_HELP).max(10_000, SAVE_HELP)],
  {
    error: SAVE_HELP,
  },
);
export type SaveEvery = z.infer<typeof saveEverySchema>;

export function saveEveryText(every: SaveEvery): string {
  const usual: Record<string, string> = { day: 'a day', 60: 'an hour', 10: 'a turn', 1: 'a minute' };
  if (every === 'never') return every;
  return usual[every] ? `once ${usual[every]}` : `every ${numeral(Number(every))} minutes`;
}

export const exposureSettings = z.strictObject({
  on: z.boolean(),
  /** For each level of cold. */
  saveEvery: z.array(saveEverySchema).length(COLD_LEVELS.length),
  /** How long milder air takes to undo all the chill that had gathered towards a save. */
  easeMinutes: minutesOrNever,
  dailySaveMinutes: minutes,
  warmthLevels: modifier,
  warmthStacks: z.boolean(),
  wetLevels: modifier,
  hardship: modifier,
  hardshipsStack: z.boolean(),
  protection: modifier,
  protectionsStack: z.boolean(),
  /** Fatigue 1 to 5. */
  fatigue: z
    .array(z.strictObject({ rolls: modifier, pace: z.number().min(0).max(1), also: z.string().max(200) }))
    .length(5),
  collapseMinutes: minutes,
  dryByFireMinutes: minutesOrNever,
  dryInMildAirMinutes: minutesOrNever,
  restMinutes: minutes,
  restLevels: levels,
  sanctuaryLevels: levels,
  sanctuaryAtDawn: z.boolean(),
  lodgingLevel: coldLevelSchema,
  warnAtLevel: coldLevelSchema,
  pauseAtFatigue: z.int().min(1).max(5),
});

declare module '../../engine/settings' {
  interface ModuleSettings {
    cold: z.infer<typeof exposureSettings>;
  }
}

const page = 'Cold';

export const exposureFigures = ({ weather }: RuleSet): FigureBlock[] => [
  { page, title: 'A hypothermia save comes', at: 'rules.cold.saveEvery', rows: listRows(weather.levels) },
  {
    page,
    title: 'Saves',
    at: 'rules.cold',
    rows: [
      ['dailySaveMinutes', 'Minutes of cold before a save that comes once a day'],
      ['easeMinutes', 'Minutes of milder air that undo the chill so far (0 is never)'],
      ['warmthLevels', 'Levels for warmth'],
      ['warmthStacks', 'Each kind of warmth counts'],
      ['wetLevels', 'Levels while wet'],
      ['hardship', 'Save modifier for a hardship'],
      ['hardshipsStack', 'Each hardship counts'],
      ['protection', 'Save modifier for shelter, fire or magic'],
      ['protectionsStack', 'Each protection counts'],
      ['collapseMinutes', 'Minutes between saves against collapse'],
    ],
  },
  {
    page,
    title: 'Cold fatigue',
    at: 'rules.cold.fatigue',
    rows: numberedRows(5, 'Fatigue'),
    columns: [
      ['rolls', 'Rolls'],
      ['pace', 'Share of pace'],
      ['also', 'Also'],
    ],
  },
  {
    page,
    title: 'Relief',
    at: 'rules.cold',
    rows: [
      ['restLevels', 'Fatigue off for a full night’s rest'],
      ['restMinutes', 'Minutes in a full night’s rest'],
      ['lodgingLevel', 'The level of cold in lodgings'],
      ['sanctuaryLevels', 'Fatigue off at a sanctuary'],
      ['sanctuaryAtDawn', 'A sanctuary also relieves at each dawn'],
    ],
  },
  {
    page,
    title: 'Wet and dry',
    at: 'rules',
    rows: [
      ...CONDITIONS.map((each): FigureRow => [`weather.conditions.${each}.wets`, `Wet in ${each}`]),
      ['cold.dryByFireMinutes', 'Minutes to dry by a fire or shrine (0 is never)'],
      ['cold.dryInMildAirMinutes', 'Minutes to dry in mild air (0 is never)'],
    ],
  },
  {
    page,
    title: 'Prompts',
    at: 'rules.cold',
    rows: [
      ['warnAtLevel', 'Warn from this level of cold'],
      ['pauseAtFatigue', 'Stop the clock at this fatigue'],
    ],
  },
];
