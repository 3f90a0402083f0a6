// How the rules editor shows settings, in the GM's words. Each figure's field comes from its schema.
import { capitalised, worded } from '../base/words';
import { LINE_KINDS } from '../world/lines';
import type { RuleSet, Visibility } from './settings';
import { VISIBILITY_TEXT } from './words';

/** An `idle` figure does nothing in this game as it stands, so it is shown only on request. */
export type FigureRow = readonly [key: string, label: string, idle?: boolean];

/** A list of figures under the path `at`, or with `columns` a table of them. */
export interface FigureBlock {
  /** The page of the editor that it is on. */
  page: string;
  title: string;
  note?: string;
  idle?: boolean;
  at: string;
  rows: readonly FigureRow[];
  columns?: readonly FigureRow[];
}

export const wordRows = (words: readonly string[]): FigureRow[] =>
  words.map((word) => [word, capitalised(worded(word))]);

/** Rows for the entries of a list. */
export const listRows = (labels: readonly string[]): FigureRow[] =>
  labels.map((label, index) => [String(index), label]);

export const numberedRows = (count: number, label: string): FigureRow[] =>
  listRows(Array.from({ length: count }, (_, index) => `${label} ${index + 1}`));

export const visibilityRows = (under: string, visibilities: readonly Visibility[]): FigureRow[] =>
  visibilities.map((each) => [`${under}.${each}`, `Visibility ${VISIBILITY_TEXT[each]}`]);

/** The one figure of such a block is a whole list of named blocks, such as the modes. */
export const blockList = (page: string, title: string, at: string, note: string): FigureBlock => ({
  ...{ page, title, note, at: '' },
  rows: [[at, title]],
});

function marchFigures({ march, modes, paces, encounters, triggers }: RuleSet): FigureBlock {
  const watchesCount =
    march.watches.length || (encounters.on && (encounters.eachWatch || encounters.watchStarts.length));
  const isUnbounded = march.dayMinutes + march.forcedMinutes >= 1440;
  return {
    page: 'Travel',
    title: 'The march',
    at: '',
    rows: [
      ['hexMiles', 'Miles across a hex'],
      ['rules.march.dayMinutes', 'Minutes of walking in a day'],
      [
        'rules.march.movePerMile',
        'Feet of movement for each mile a day',
        Object.values(modes).every(({ miles }) => miles),
      ],
      ['rules.march.roadSpeed', 'Pace along a road', march.roadSpeed === 1],
      ['rules.march.trailSpeed', 'Pace along a trail', march.trailSpeed === 1],
      ['rules.march.roadPaces', 'Steps by which a road raises the top pace', !Object.keys(paces).length],
      ['rules.march.carrySpeed', 'Pace while carrying someone'],
      ['rules.march.forcedMinutes', 'Minutes that a forced march can add', isUnbounded],
      ['rules.march.recoveryMinutes', 'Minutes of halt after a forced march', !march.recoveryMinutes],
      [
        'rules.march.watchMinutes',
        'Minutes in a watch, counted from dawn',
        !watchesCount && !(triggers.on && Object.values(triggers.list).some(({ when }) => when === 'watch')),
      ],
      ['rules.march.watches', 'Names of the watches', !march.watches.length],
      ['rules.march.roundTo', 'Round each step up to these minutes', march.roundTo === 1],
    ],
  };
}

export const GAME_PAGE = 'Game';
const WAYS = 'Ways to travel';

export const engineFigures = (rules: RuleSet): FigureBlock[] => [
  {
    page: GAME_PAGE,
    title: 'About the game',
    at: 'rules.game',
    rows: [
      ['name', 'Name of the game'],
      ['summary', 'Summary'],
      ['source', 'Source'],
      ['credit', 'Credit', !rules.game.credit],
      ['house', 'House rulings', true],
    ],
  },
  marchFigures(rules),
  {
    page: 'Travel',
    title: 'Sight, in hexes',
    note: 'High ground adds to it by day: see Terrain and sites.',
    at: 'rules.sight',
    rows: [
      ['byDay.normal', 'By day'],
      ['atNight', 'At most, by night'],
    ],
  },
  blockList(WAYS, 'Modes', 'rules.modes', 'What the party can walk, ride, drive, sail or fly by.'),
  {
    page: WAYS,
    title: 'Boats',
    idle: !Object.values(rules.modes).some(({ kind }) => kind === 'vessel'),
    at: 'rules',
    rows: [
      ['rivers.current', 'Miles a day that a current adds or takes'],
      ['march.boards', 'A route boards and lands by itself'],
    ],
  },
  {
    page: WAYS,
    title: 'Crossing a river',
    note: 'A road, a bridge or a ford removes the cost.',
    at: 'rules.rivers.crossing',
    rows: wordRows(LINE_KINDS.rivers),
    columns: [
      ['minutes', 'Minutes'],
      ['wets', 'Wets', !rules.cold.on],
      ['bars', 'Cannot be crossed'],
    ],
  },
  blockList(WAYS, 'Paces', 'rules.paces', 'Speeds that the party chooses between, such as slow and fast.'),
  blockList(WAYS, 'Step modifiers', 'rules.modifiers', 'What slows, speeds or bars a step while its conditions hold.'),
];

export interface Figure {
  path: string;
  label: string;
}

export const figuresIn = ({ at, rows, columns }: FigureBlock): Figure[] =>
  rows.flatMap(([row, name]) =>
    (columns ?? [null]).map((column) => ({
      path: [at, row, column?.[0]].filter(Boolean).join('.'),
      label: column ? `${name}: ${column[1]}` : name,
    })),
  );
