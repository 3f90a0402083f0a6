// Short travel scenarios for example tests. Unless a test says otherwise, nothing goes wrong in them:
// one Scout stands on open plains at 0505, every dawn is mild and clear, and every roll succeeds.
import { playScenario } from '../../src/formats/scenario/play';
import { sky } from './campaign';

export const reportOf = (scenario) => playScenario(scenario).report;

export { sky };
export const scout = (traits = {}) => ({ name: 'Scout', save: 14, ...traits });
export const porter = (traits = {}) => ({ name: 'Porter', save: 14, ...traits });
export const site = (...sites) => ({ sites });
export const link = (kind, ...path) => ({ kind, path });
export const WATER = { terrain: 'water' };

export const go = (route) => ({ travel: route.split(' ') });
export const wait = (minutes, ...comforts) => ({ wait: minutes, with: comforts });
export const camp = (minutes) => wait(minutes, 'shelter', 'fire');
export const override = (weather) => ({ weather });
export const REORIENT = { reorient: true };

/** `weather: null` leaves the first day to the dice. */
export function play(setup, ...steps) {
  const { terrain = 'plains', hexes = {}, roads = [], season = 'summer', weather = sky(1), settings } = setup;
  const { at = '0505', members = [scout()], guide, dice, game, mode, pace, rivers = [] } = setup;
  return reportOf({
    map: { columns: 9, rows: 9, terrain, hexes, roads, rivers },
    ...(game && { game }),
    season,
    ...(weather && { weather }),
    ...(settings && { settings }),
    party: { at, members, ...(guide && { guide }), ...(mode && { mode }), ...(pace && { pace }) },
    dice: { weather: [12], lost: [6], veer: [1], save: [20], ...dice },
    steps,
  });
}

/** The first member's line of the report. */
export const scoutAfter = (setup, ...steps) => play(setup, ...steps).members[0];

/** The lowest d20 with which the first member ends as well off as with a 20, which lays a save's modifiers bare. */
export function rollNeeded(setup, ...steps) {
  const outcome = (d20) => scoutAfter({ ...setup, dice: { ...setup.dice, save: [d20] } }, ...steps).fatigue;
  const best = outcome(20);
  let d20 = 1;
  while (outcome(d20) !== best) d20++;
  return d20;
}
