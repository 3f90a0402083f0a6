// Which way rivers flow. A map does not say, so each river system is taken to drain to its likeliest mouth.
import { DIRECTIONS, turn, type Direction } from '../hex/geometry';
import { segmentAt } from '../world/lines';
import { perGround, type Ground } from './terrain-cache';
import { isSea, isWater } from './waters';

/** Where rivers meet: a hex's centre, or one of the two corners that each hex is said to own. */
interface Node {
  /** The hexes that it touches. */
  grounds: Ground[];
  links(): { to: Node; size: number }[];
  /** In segments. Undefined until its system is traced. */
  toMouth?: number;
}

const nodesOf = perGround((): { centre?: Node; corners: Node[] } => ({ corners: [] }));

const riverFrom = (ground: Ground, way: Direction) => segmentAt(ground.cache.view, 'rivers', ground.hex, way);
const riverAtSide = (ground: Ground, way: Direction) => segmentAt(ground.cache.view, 'edge-rivers', ground.hex, way);

const centreOf = (ground: Ground): Node =>
  (nodesOf(ground).centre ??= {
    grounds: [ground],
    links: () =>
      DIRECTIONS.map((way) => ({ way, size: riverFrom(ground, way) }))
        .filter(({ size }) => size)
        .map(({ way, size }) => ({ to: centreOf(ground.next(way)), size })),
  });

/** The corner at which the side that faces `way` begins, going clockwise. */
function cornerOf(ground: Ground, way: Direction): Node {
  // The next hex round knows the same corner two sides on.
  if (way > 1) return cornerOf(ground.next(turn(way, -1)), turn(way, 2));
  const back = turn(way, -1);
  return (nodesOf(ground).corners[way] ??= {
    grounds: [ground, ground.next(back), ground.next(way)],
    links: () =>
      [
        { to: cornerOf(ground, turn(way, 1)), size: riverAtSide(ground, way) },
        { to: cornerOf(ground, back), size: riverAtSide(ground, back) },
        { to: cornerOf(ground.next(back), turn(way, 1)), size: riverAtSide(ground.next(back), turn(way, 1)) },
      ].filter(({ size }) => size),
  });
}

/** Compared from the left: the sea, a wide river, the map's edge or a lake, low ground, and then the south-east. */
function claimOf(node: Node): number[] {
  const { grounds } = node;
  const atEdge = grounds.some((ground) => DIRECTIONS.some((way) => !ground.next(way).onMap));
  const { col, row } = grounds[0]!.hex;
  return [
    Number(grounds.some(isSea)),
    Math.max(...node.links().map(({ size }) => size)),
    grounds.some(isWater) ? 2 : Number(atEdge),
    -Math.max(...grounds.map(({ terrain }) => terrain.height)),
    row,
    col,
  ];
}

function mouthsOf(system: Node[]): Node[] {
  const ends = system.filter((node) => node.links().length === 1);
  const claims = (ends.length ? ends : system).map((node) => ({ node, claim: claimOf(node) }));
  const atSea = claims.filter(({ claim }) => claim[0]);
  if (atSea.length) return atSea.map(({ node }) => node);
  const ranked = claims.sort((a, b) => b.claim.map((each, index) => each - a.claim[index]!).find(Boolean) ?? 0);
  return [ranked[0]!.node];
}

/** Breadth first, from the mouths. */
function toMouth(start: Node): number {
  if (start.toMouth !== undefined) return start.toMouth;
  const system = new Set([start]);
  for (const node of system) for (const { to } of node.links()) system.add(to);
  const queue = mouthsOf([...system]);
  for (const mouth of queue) mouth.toMouth = 0;
  for (const node of queue)
    for (const { to } of node.links()) {
      if (to.toMouth !== undefined) continue;
      to.toMouth = node.toMouth! + 1;
      queue.push(to);
    }
  return start.toMouth!;
}

export interface Stretch {
  size: number;
  /** 1 is downstream, −1 upstream, and 0 across. */
  flow: number;
}

const flowBetween = (from: Node, to: Node) => Math.sign(toMouth(from) - toMouth(to));

/** The river that a boat could follow on this step. Beside a river along hex sides, it keeps to either bank's hexes. */
export function stretchOf(from: Ground, way: Direction): Stretch | undefined {
  const to = from.next(way);
  const through = riverFrom(from, way);
  if (through) return { size: through, flow: flowBetween(centreOf(from), centreOf(to)) };
  for (const side of [-1, 1]) {
    const [near, far] = [turn(way, side), turn(way, 2 * side)];
    const [size, onward] = [riverAtSide(from, near), riverAtSide(to, far)];
    // The corner that both hexes share with the far bank, and the ends of the sides that meet there.
    const shared = cornerOf(from, side < 0 ? way : near);
    const before = size ? cornerOf(from, side < 0 ? near : far) : shared;
    const after = onward ? cornerOf(to, side < 0 ? turn(far, 1) : far) : shared;
    if ((size || isWater(from)) && (onward || isWater(to)) && (size || onward))
      return { size: Math.min(size || onward, onward || size), flow: flowBetween(before, after) };
  }
  const across = riverAtSide(from, way);
  return across ? { size: across, flow: 0 } : undefined;
}
