// The engine's own figures in the rules editor. Which of them are idle depends on the modules, so they are listed here.
import { blockList, wordRows, type FigureBlock } from '../../engine/figures';
import type { RuleSet } from '../../engine/settings';
import { LINE_KINDS } from '../../world/lines';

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
