// How far one hex is from another, as a local would tell it.
import { fastestWay } from '../engine/fastest-way';
import { stepCost } from '../engine/step-cost';
import { centreOf, directionsAlong, distance, type Hex } from '../hex/geometry';
import type { MapView } from '../store/view';
import { inWords } from './grammar';

/** An unburdened walker. */
const USUAL_MOVE = 120;
/** No one gives directions by a way that strays further than this many hexes. */
const DETOUR = 12;

/** The days of marching by the fastest way on foot, or Infinity if there is none. */
export function daysBetween(view: MapView, from: Hex, to: Hex): number {
  const { grid } = view;
  const { march } = view.the('rules');
  const miles = USUAL_MOVE / march.movePerMile;
  const furthest = distance(grid, from, to) + DETOUR;
  const path = fastestWay(view, miles, from, to, (hex) => (distance(grid, from, hex) > furthest ? Infinity : 1));
  if (typeof path === 'string') return Infinity;
  const steps = directionsAlong(grid, path).map((way, at) => stepCost(view, miles, path[at]!, way).minutes);
  return steps.reduce((sum, minutes) => sum + minutes, 0) / march.dayMinutes;
}

const POINTS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

export function bearing({ grid }: MapView, from: Hex, to: Hex): string {
  const [a, b] = [centreOf(grid, from), centreOf(grid, to)];
  return POINTS.at(Math.round(Math.atan2(b.y - a.y, b.x - a.x) / (Math.PI / 4)))!;
}

/** To the nearest half day, and from three days to the nearest whole one. */
export function daysText(days: number): string {
  if (days < 0.375) return days < 0.15 ? 'an hour’s walk' : 'a few hours';
  const halves = days < 3 ? Math.round(days * 2) : Math.round(days) * 2;
  return ['half a day', 'a day', 'a day and a half'][halves - 1] ?? `${inWords(halves >> 1)}${halves % 2 ? ' and a half' : ''} days`;
}

/** “a day and a half to the north-east” */
export function wayText(view: MapView, from: Hex, to: Hex): string {
  const days = daysBetween(view, from, to);
  const miles = Math.round(distance(view.grid, from, to) * view.grid.hexMiles);
  const length = days === Infinity ? `${inWords(miles)} ${miles === 1 ? 'mile' : 'miles'}` : daysText(days);
  return `${length} to the ${bearing(view, from, to)}${days === Infinity ? ' (there is no way on foot)' : ''}`;
}
