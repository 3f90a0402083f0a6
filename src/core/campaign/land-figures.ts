// How the rules editor shows what the rules make of each terrain and site.
import { classIdOf } from '../engine/classes';
import { blockList, type FigureBlock, type FigureRow } from '../engine/figures';
import type { RuleSet } from '../engine/settings';
import { terrainsOf, type Legend } from '../world/legend';
import { sanctuaryText } from './effects';

const when = (on: boolean, ...rows: FigureRow[]) => (on ? rows : []);

export function landFigures(rules: RuleSet, legend: Legend): FigureBlock[] {
  const { lost, cold, supplies } = rules;
  const page = 'Terrain and sites';
  const forages = supplies.on && supplies.forages;
  const foraging = forages ? ' Food, water and wood are the chances in 6 of foraging them.' : '';
  const sanctuary = sanctuaryText(rules);
  const hasClasses = Object.keys(rules.classes).length > 0;
  const allClassed = terrainsOf(legend).every((each) => !each.speed || classIdOf(rules, each));
  const classes = blockList(
    page,
    'Terrain classes',
    'rules.classes',
    'A class gives its terrains their speed and their chance of getting lost, in place of their own.',
  );
  return [
    ...(hasClasses ? [classes] : []),
    {
      page,
      title: 'Terrain',
      note: `${allClassed ? '' : 'A speed of 0 is impassable. '}Height adds hexes of sight.${foraging}`,
      at: 'terrains',
      rows: terrainsOf(legend).map(({ id, name }) => [id, name]),
      columns: [
        ...when(lost.on, ['lost', 'Lost, in 6', allClassed || !!lost.check]),
        ['speed', 'Speed', allClassed],
        ['height', 'Height'],
        ...when(supplies.on, ['food', 'Food', !forages], ['water', 'Water', !forages], ['wood', 'Wood', !forages]),
      ],
    },
    {
      page,
      title: 'Sites',
      note: `${sanctuary && `A sanctuary ${sanctuary}. `}Settlements and landmarks show from afar.`,
      at: 'sites',
      rows: legend.sites.map(({ id, name }) => [id, name]),
      columns: [
        ...when(lost.on || cold.on, ['sanctuary', 'Sanctuary', !sanctuary]),
        ...when(
          lost.on,
          ['no-check', 'No lost check', !lost.sacredSites],
          ['suppresses', 'Suppresses', !lost.suppression],
        ),
        ['settled', 'Settlement'],
        ['landmark', 'Landmark'],
        ['lodging', 'Lodging'],
        ['hidden', 'Hidden'],
        ['crossing', 'Crosses a river'],
      ],
    },
    ...(hasClasses ? [] : [classes]),
  ];
}
