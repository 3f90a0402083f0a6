import { counted, numeral } from '../base/words';
import { directionsAlong, lineTo, type Hex } from '../hex/geometry';
import type { MapView } from '../store/view';
import type { Bank } from './crossings';
import { goingOf, situationOf } from './going';
import { byText } from './modes';
import type { Party } from './party';
import { dayMinutesOf, stepCost } from './step-cost';
import type { Game } from './trek';

/** An unburdened walker, for a party that has no one to walk. */
const USUAL_MOVE = 120;

/** The straight way between two hexes, in hexes, miles and days of the party's travel. */
export function measure(view: MapView, game: Game, party: Party, from: Hex, to: Hex): string {
  const { grid } = view;
  const { rules } = game;
  const path = [from, ...lineTo(grid, from, to)];
  const hexes = path.length - 1;
  const length = `${counted(hexes, 'hex', 'hexes')}, ${numeral(hexes * grid.hexMiles)} miles`;
  // Today's wind says nothing of a journey of days.
  const at = situationOf(view, game, { ...party, today: { ...party.today, speeds: [] } });
  const going = goingOf(at);
  const { mode } = going;
  going.miles ||= (mode.miles || USUAL_MOVE / rules.march.movePerMile) * mode.speed;
  let [minutes, bank] = [0, null as Bank];
  for (const [index, way] of directionsAlong(grid, path).entries()) {
    const cost = stepCost(going, at.here.cache.at(path[index]!), way, bank);
    [minutes, bank] = [minutes + cost.minutes, cost.bank];
  }
  if (minutes === Infinity) return `${length}, no straight way ${byText(mode)}`;
  return `${length}, ${counted(Math.round((minutes / dayMinutesOf(rules, mode)) * 10) / 10, 'day')} ${byText(mode)}`;
}
