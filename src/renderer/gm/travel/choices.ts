// The ways of travel that a party can choose where it stands.
import { capitalised, listOf, numeral, worded } from '../../../core/base/words';
import { iconOfMode } from '../../../core/campaign/vessel-marks';
import { goingBy } from '../../../core/engine/going';
import { flies, isBoat, type Medium, type Mode } from '../../../core/engine/modes';
import { MAP_EDGE, milesKept, stepCost } from '../../../core/engine/step-cost';
import type { Situation } from '../../../core/engine/trek';
import { vesselsAt } from '../../../core/engine/vessels';
import { isWater } from '../../../core/engine/waters';
import { DIRECTIONS } from '../../../core/hex/geometry';

export interface ModeChoice {
  mode: string;
  /** The id of the one that is here. */
  vessel?: string;
  name: string;
  icon: string;
  /** "48 miles a day" */
  speed: string;
  /** Where it goes, or why it can go nowhere from here. */
  note: string;
  isStuck: boolean;
}

const WATERS: Partial<Record<Medium, string>> = {
  stream: 'streams',
  river: 'rivers',
  'great-river': 'great rivers',
  lake: 'lakes',
  coast: 'coasts',
  sea: 'open sea',
};

const watersOf = ({ goes }: Mode) =>
  goes.flatMap((medium) => (medium === 'great-river' && goes.includes('river') ? [] : (WATERS[medium] ?? [])));

const MOST_TERRAINS_NAMED = 4;

function goesText(mode: Mode): string {
  const { goes, fullSpeed, roadOnly, seasons, allDay, holdsMounts } = mode;
  const named = (ids: string[]) => (ids.length > MOST_TERRAINS_NAMED ? 'rough country' : listOf(ids.map(worded)));
  const parts = [
    flies(mode) ? 'anywhere' : listOf([...(goes.includes('land') ? ['over land'] : []), ...watersOf(mode)]),
    fullSpeed.length && `full speed on ${named(fullSpeed)}`,
    seasons.length && `${fullSpeed.length ? 'elsewhere ' : ''}only in ${listOf(seasons)}`,
    roadOnly.length && `needs a road in ${named(roadOnly)}`,
    allDay && 'day and night',
    holdsMounts && 'carries mounts',
  ];
  return capitalised(parts.filter(Boolean).join('; '));
}

/** Why no step leads out of the party's hex in this mode, if none does. */
function stuckText(at: Situation, id: string): string | undefined {
  const going = goingBy(at, id);
  const obstacles = DIRECTIONS.map((way) => stepCost(going, at.here, way).obstacle);
  if (obstacles.includes(undefined)) return undefined;
  if (isBoat(going.mode))
    return obstacles.includes('shallow water')
      ? 'The water here is too shallow for it'
      : `Only on ${listOf(watersOf(going.mode))}`;
  if (isWater(at.here) && DIRECTIONS.every((way) => isWater(at.here.next(way)) || !at.here.next(way).onMap))
    return 'No shore to land on';
  const { seasons } = going.mode;
  if (seasons.length && !seasons.includes(at.day.season)) return `This land takes it only in ${listOf(seasons)}`;
  return `Barred here by ${listOf([...new Set(obstacles as string[])].filter((each) => each !== MAP_EDGE))}`;
}

function choiceOf(at: Situation, id: string): ModeChoice {
  const mode = at.game.rules.modes[id]!;
  const miles = milesKept({ ...at, party: { ...at.party, mode: id } });
  const becalmed = mode.sails && at.party.today.speeds.some(({ value }) => !value);
  const stuck = stuckText(at, id);
  return {
    mode: id,
    name: mode.name,
    icon: iconOfMode(mode),
    speed: miles ? `${numeral(miles)} miles a day` : becalmed ? 'becalmed' : '',
    note: stuck ?? goesText(mode),
    isStuck: stuck !== undefined,
  };
}

/** What lies in the party's hex, the modes that lead somewhere from it, and those that do not. */
export function choicesAt(at: Situation): Record<'here' | 'open' | 'stuck', ModeChoice[]> {
  const all = Object.keys(at.game.rules.modes).map((id) => choiceOf(at, id));
  const here = vesselsAt(at.here.cache.view, at.party.at).map(({ id, mode, name, reserved }) => {
    const choice = all.find((each) => each.mode === mode)!;
    const note = [name && choice.name, reserved && 'Not the party’s', choice.note].filter(Boolean).join(' · ');
    return { ...choice, vessel: id, name: name || choice.name, note };
  });
  return { here, open: all.filter(({ isStuck }) => !isStuck), stuck: all.filter(({ isStuck }) => isStuck) };
}
