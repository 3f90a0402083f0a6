// A game may sort terrains into classes, and give its figures by class.
import { z } from 'zod';
import { isEmpty } from '../base/overlay';
import type { Terrain } from '../world/legend';
import { basisOf } from '../world/standard-legend';
import { NAMED, idsSchema, optionalId } from './blocks';
import { flies, isBoat, type Mode } from './modes';

/** A class can list these as if they were terrains, for a party on a river or in flight. */
export const OFF_THE_GROUND = ['river', 'air'] as const;

export const classSchema = z.strictObject({
  ...NAMED,
  terrains: idsSchema,
  speed: z.number().min(0).max(10).default(1).describe('A share of full pace. 0 is impassable.'),
  minutes: z.int().min(0).max(10_080).default(0).describe('Added to each step into it.'),
  lost: z.int().min(0).max(6).default(1).describe('The chance in 6 of getting lost. 0 spares the check.'),
  topPace: optionalId,
  harder: optionalId.describe('The class that this one becomes when a modifier shifts it.'),
});
export type TerrainClass = z.infer<typeof classSchema>;
type Classes = { classes: Record<string, TerrainClass> };

const listings = new WeakMap<Classes['classes'], Map<string, string>>();

/** The first class that lists the terrain. */
function listing({ classes }: Classes, terrain: string): string | undefined {
  let byTerrain = listings.get(classes);
  if (!byTerrain) {
    const pairs = Object.entries(classes).flatMap(([id, { terrains }]) => terrains.map((each) => [each, id] as const));
    listings.set(classes, (byTerrain = new Map(pairs.reverse())));
  }
  return byTerrain.get(terrain);
}

function offTheGround(terrain: Terrain, mode: Mode | undefined): string | undefined {
  if (!mode) return undefined;
  return flies(mode) ? 'air' : isBoat(mode) && !terrain.shore ? 'river' : undefined;
}

/** Undefined leaves a terrain to its own figures. The GM's own takes after the one that it is drawn like. */
export function classIdOf(rules: Classes, terrain: Terrain, mode?: Mode): string | undefined {
  const medium = offTheGround(terrain, mode);
  return (medium && listing(rules, medium)) ?? listing(rules, terrain.id) ?? listing(rules, basisOf(terrain));
}

export function classOf(rules: Classes, terrain: Terrain, mode?: Mode): TerrainClass | undefined {
  const id = classIdOf(rules, terrain, mode);
  return id === undefined ? undefined : rules.classes[id];
}

/** The ids by which a game file can mean this terrain, the most exact first. */
export function idsOf(rules: Classes, terrain: Terrain, mode?: Mode): string[] {
  const [medium, id] = [offTheGround(terrain, mode), classIdOf(rules, terrain, mode)];
  const own = medium && listing(rules, medium) ? [medium] : [terrain.id, basisOf(terrain)];
  // A terrain that was put in one class must not answer to another that has its name, or its motif's.
  return id === undefined ? own : [...own.filter((each) => each === id || !Object.hasOwn(rules.classes, each)), id];
}

export const isAmong = (rules: Classes, terrain: Terrain, ids: readonly string[]): boolean =>
  ids.length > 0 && idsOf(rules, terrain).some((id) => ids.includes(id));

/** The entry for a terrain, in figures that are given by terrain or class. */
export function figureFor<Figure>(
  rules: Classes,
  figures: Record<string, Figure>,
  terrain: Terrain,
  mode?: Mode,
): Figure | undefined {
  if (isEmpty(figures)) return undefined;
  const id = idsOf(rules, terrain, mode).find((each) => Object.hasOwn(figures, each));
  return id === undefined ? undefined : figures[id];
}

/** So many classes harder, or easier, as far as there are any. */
export function shifted({ classes }: Classes, id: string, by: number): string {
  for (let left = by; left > 0; left--) id = classes[id]!.harder || id;
  for (let left = by; left < 0; left++) id = Object.keys(classes).find((each) => classes[each]!.harder === id) ?? id;
  return id;
}

/** The class that names this very terrain, or ''. */
export const listedClass = ({ classes }: Classes, terrain: string): string =>
  Object.keys(classes).find((id) => classes[id]!.terrains.includes(terrain)) ?? '';

/** The rules with a terrain in this class alone, or in none. */
export function withClass<Rules extends Classes>(rules: Rules, terrain: string, chosen: string): Rules {
  if (listedClass(rules, terrain) === chosen) return rules;
  const classes = Object.entries(rules.classes).map(([id, each]) => {
    const others = each.terrains.filter((other) => other !== terrain);
    return [id, { ...each, terrains: id === chosen ? [...others, terrain] : others }] as const;
  });
  return { ...rules, classes: Object.fromEntries(classes) };
}
