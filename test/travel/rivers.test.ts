import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { crossingOf } from '../../src/core/engine/crossings';
import { flowOf, stretchOf } from '../../src/core/engine/currents';
import { TerrainCache } from '../../src/core/engine/terrain-cache';
import { edgesAt, pointOfCorner, sameCorner } from '../../src/core/hex/edges';
import {
  DIRECTIONS,
  centreOf,
  directionTo,
  directionsAlong,
  hexKey,
  neighbour,
  sameHex,
  turn,
} from '../../src/core/hex/geometry';
import { hexesBetween, lastHexOf, onMap } from '../../src/core/hex/grid';
import { riverEffects } from '../../src/renderer/gm/tools/river/river-effects';
import { siteNamed } from '../../src/formats/common/source-map/site-words';
import { LAYOUTS, hex, newGame, refusalOf } from '../support/campaign';
import { openWindow } from '../support/window';
import { useRiverTool } from '../../src/renderer/gm/tools/river/river-tool';

const SIZE = 11;
const choices = fc.array(fc.nat(), { minLength: 40, maxLength: 40 });
const rivers = fc.tuple(fc.constantFrom(...LAYOUTS), fc.integer({ min: 1, max: 3 }), choices);
const RUNS = { numRuns: 40, seed: 1 };

const everyHex = ({ grid }) => hexesBetween(grid.origin, lastHexOf(grid));
const blank = (layout) => newGame({ ...layout, columns: SIZE, rows: SIZE, members: [] });

/** A river through hexes from the top row to the bottom, which keeps off the map's sides and never touches itself. */
function riverThrough([layout, size, picks]) {
  const game = blank(layout);
  const { grid } = game.campaign;
  const path = [hex(5, 0)];
  for (let step = 0; path.at(-1).row < SIZE - 1; step++) {
    const last = path.at(-1);
    const onward = DIRECTIONS.map((way) => neighbour(grid, last, way)).filter(
      (next) => centreOf(grid, next).y > centreOf(grid, last).y + 0.1 && next.col > 1 && next.col < SIZE - 2,
    );
    const apart = onward.filter(
      (next) =>
        (step || next.row > 0) && !path.slice(0, -1).some((each) => directionTo(grid, each, next) !== undefined),
    );
    fc.pre(apart.length > 0);
    path.push(apart[picks[step] % apart.length]);
  }
  game.run({ type: 'river', size, path });
  return { game, grid, path, size };
}

/** A river along sides from above the top row to below the bottom one, as corners and the edges between them. */
function riverAlong([layout, size, picks]) {
  const game = blank(layout);
  const { grid } = game.campaign;
  const pointOf = (corner) => pointOfCorner(grid, corner);
  const [west, east, south] = [
    centreOf(grid, hex(2, 0)).x,
    centreOf(grid, hex(8, 0)).x,
    centreOf(grid, hex(5, SIZE + 1)).y,
  ];
  const corners = [{ hex: hex(5, -2), way: 0 }];
  const edges = [];
  for (let step = 0; pointOf(corners.at(-1)).y < south; step++) {
    const onward = edgesAt(grid, corners.at(-1)).filter(
      ({ to }) =>
        pointOf(to).y > pointOf(corners.at(-1)).y - 0.1 &&
        pointOf(to).x > west &&
        pointOf(to).x < east &&
        !corners.some((each) => sameCorner(grid, each, to)),
    );
    fc.pre(onward.length > 0);
    const { edge, to } = onward[picks[step % picks.length] % onward.length];
    corners.push(to);
    const sides = [edge.hex, neighbour(grid, edge.hex, edge.way)];
    // It runs with the river if it begins, going clockwise, at the corner that the river came from.
    if (sides.some((side) => onMap(grid, side))) edges.push({ edge, sides, runs: sameCorner(grid, edge, to) ? -1 : 1 });
  }
  game.run({ type: 'edges', layer: 'edge-rivers', size, edges: edges.map(({ edge }) => edge) });
  return { game, grid, edges, size };
}

/** The hexes that a walker can reach from one without crossing any river. */
function dryShod({ campaign }, start) {
  const land = new TerrainCache(campaign);
  const reached = new Map([[`${hexKey(start)} null`, { at: start, bank: null }]]);
  for (const { at, bank } of reached.values())
    for (const way of DIRECTIONS) {
      const next = neighbour(campaign.grid, at, way);
      const crossing = crossingOf(land.at(at), way, bank);
      if (onMap(campaign.grid, next) && !crossing.size)
        reached.set(`${hexKey(next)} ${crossing.bank}`, { at: next, bank: crossing.bank });
    }
  return new Set([...reached.values()].map(({ at }) => hexKey(at)));
}

const [WEST, EAST] = [hex(0, 5), hex(SIZE - 1, 5)];

function crossingsAlong({ campaign }, path) {
  const land = new TerrainCache(campaign);
  let bank = null;
  return directionsAlong(campaign.grid, path).map((way, index) => {
    const crossing = crossingOf(land.at(path[index]), way, bank);
    bank = crossing.bank;
    return crossing.size;
  });
}

/** The hexes that join one by steps that `passes` allows, found with no help from the engine. */
function flooded(grid, start, passes) {
  const found = new Map([[hexKey(start), start]]);
  for (const at of found.values())
    for (const next of DIRECTIONS.map((way) => neighbour(grid, at, way)))
      if (onMap(grid, next) && passes(at, next)) found.set(hexKey(next), next);
  return new Set(found.keys());
}

describe('a river through hexes', () => {
  it('lets a walker reach all of one bank, and the river’s own hexes, and nothing beyond', () => {
    fc.assert(
      fc.property(rivers, (river) => {
        const { game, grid, path } = riverThrough(river);
        for (const start of [WEST, EAST]) {
          const bank = flooded(grid, start, (_, next) => !path.some((each) => sameHex(each, next)));
          expect(dryShod(game, start)).toEqual(new Set([...bank, ...path.map(hexKey)]));
        }
      }),
      RUNS,
    );
  });

  it('costs nothing to follow, and is crossed once on the way to the far bank', () => {
    fc.assert(
      fc.property(rivers, fc.nat(), fc.nat(), (river, a, b) => {
        const { game, grid, path, size } = riverThrough(river);
        const [first, last] = [a, b].map((each) => 1 + (each % (path.length - 2))).sort((a, b) => a - b);
        const west = flooded(grid, WEST, (_, next) => !path.some((each) => sameHex(each, next)));
        const beside = (at, isWest) =>
          DIRECTIONS.map((way) => neighbour(grid, at, way)).find(
            (next) =>
              onMap(grid, next) && west.has(hexKey(next)) === isWest && !path.some((each) => sameHex(each, next)),
          );
        const crossed = (toWest) =>
          crossingsAlong(game, [beside(path[first], true), ...path.slice(first, last + 1), beside(path[last], toWest)]);
        expect(crossed(true).filter(Boolean)).toEqual([]);
        expect(crossed(false).filter(Boolean)).toEqual([size]);
      }),
      RUNS,
    );
  });

  it.each(['ford', 'bridge', 'road'])('is crossed for nothing by a %s', (kind) => {
    fc.assert(
      fc.property(rivers, (river) => {
        const { game, grid, path } = riverThrough(river);
        const west = flooded(grid, WEST, (_, next) => !path.some((each) => sameHex(each, next)));
        const far = DIRECTIONS.map((way) => neighbour(grid, path[4], way)).find(
          (next) => !west.has(hexKey(next)) && !path.some((each) => sameHex(each, next)),
        );
        game.run(
          kind === 'road'
            ? { type: 'road', kind, path: [path[4], far] }
            : { type: 'site', hex: path[4], site: kind, on: true },
        );
        expect(dryShod(game, WEST).size).toBe(everyHex(game.campaign).length);
      }),
      { ...RUNS, numRuns: 12 },
    );
  });

  it('flows one way from end to end, toward the sea, until the GM reverses it', () => {
    fc.assert(
      fc.property(rivers, fc.boolean(), fc.nat(), (river, seaIsNorth, pick) => {
        const { game, grid, path, size } = riverThrough(river);
        game.run({ type: 'paint', terrain: 'sea', hexes: [path.at(seaIsNorth ? 0 : -1)] });
        const ways = directionsAlong(grid, path);
        const expectFlow = (flow) => {
          const land = new TerrainCache(game.campaign);
          ways.forEach((way, index) => {
            expect(stretchOf(land.at(path[index]), way)).toEqual({ size, flow });
            expect(stretchOf(land.at(path[index + 1]), turn(way, 3))).toEqual({ size, flow: -flow });
          });
        };
        const index = pick % ways.length;
        for (const sign of [1, -1, 1]) {
          expectFlow(seaIsNorth ? -sign : sign);
          game.run({ type: 'reverse-river', layer: 'rivers', segment: { hex: path[index], way: ways[index] } });
        }
      }),
      RUNS,
    );
  });
});

describe('a river along sides', () => {
  const isBetween = (edges, a, b) =>
    edges.some(({ sides }) => [a, b].every((at) => sides.some((side) => sameHex(side, at))));

  it('lets a walker reach all of one bank and nothing beyond, unless there is a ford', () => {
    fc.assert(
      fc.property(rivers, (river) => {
        const { game, grid, edges } = riverAlong(river);
        const reached = dryShod(game, WEST);
        expect(reached).toEqual(flooded(grid, WEST, (at, next) => !isBetween(edges, at, next)));
        expect(reached.has(hexKey(EAST))).toBe(false);
        game.run({ type: 'site', hex: edges[edges.length >> 1].sides[0], site: 'ford', on: true });
        expect(dryShod(game, WEST).has(hexKey(EAST))).toBe(true);
      }),
      RUNS,
    );
  });

  it('flows one way, which a boat feels on either bank, until the GM reverses it', () => {
    fc.assert(
      fc.property(rivers, (river) => {
        const { game, grid, edges } = riverAlong(river);
        // Where it runs along the rim it may leave the map and come back, as another river.
        const inner = edges.filter(({ sides }) => sides.every(({ row }) => row > 0 && row < SIZE - 1));
        const west = dryShod(game, WEST);
        const flowNow = () => {
          const land = new TerrainCache(game.campaign);
          const flows = new Set(inner.map(({ edge, runs }) => flowOf(land, 'edge-rivers', edge) * runs));
          for (const isWest of [true, false]) {
            const bank = inner.map(({ sides }) => sides.find((side) => west.has(hexKey(side)) === isWest));
            bank.slice(1).forEach((next, index) => {
              const way = directionTo(grid, bank[index], next);
              if (way === undefined) return;
              flows.add(stretchOf(land.at(bank[index]), way).flow);
              flows.add(-stretchOf(land.at(next), turn(way, 3)).flow);
            });
          }
          return [...flows];
        };
        const [flow, ...others] = flowNow();
        expect([Math.abs(flow), others]).toEqual([1, []]);
        for (const sign of [-1, 1]) {
          game.run({ type: 'reverse-river', layer: 'edge-rivers', segment: inner[3].edge });
          expect(flowNow()).toEqual([flow * sign]);
        }
      }),
      RUNS,
    );
  });
});

describe('the river tool', () => {
  const COURSE = [hex(2, 2), hex(2, 3), hex(2, 4)];
  const flowAt = (campaign, at) => stretchOf(new TerrainCache(campaign).at(at), 3).flow;

  it('reverses the river that is clicked, and the mouth moves with the land', async () => {
    const game = newGame();
    game.run({ type: 'river', size: 2, path: COURSE });
    const gm = openWindow(game);
    await gm.act('tool-river');
    useRiverTool.setState({ click: 'reverse' });
    await gm.drag(hex(7, 7));
    expect([gm.notice, flowAt(gm.campaign, COURSE[0])]).toEqual(['Click on a river to reverse it.', 1]);
    await gm.drag(COURSE[1]);
    expect(flowAt(gm.campaign, COURSE[0])).toBe(-1);
    await gm.run({ type: 'move', hexes: COURSE, from: COURSE[0], to: hex(6, 2) });
    expect(flowAt(gm.campaign, hex(6, 2))).toBe(-1);
  });

  it('places a ford where the legend has none', () => {
    const game = newGame();
    game.run({ type: 'remove-site-kind', id: 'ford' });
    game.run({ type: 'site', hex: COURSE[1], site: 'ford', on: true });
    expect(game.campaign.the('legend').sites.at(-1)).toMatchObject({ id: 'ford', effects: ['crossing'] });
    expect(
      refusalOf(() => game.run({ type: 'reverse-river', layer: 'rivers', segment: { hex: COURSE[1], way: 0 } }))
        .message,
    ).toBe('No river runs there.');
  });

  it('says what each size costs', () => {
    const rules = newGame().campaign.the('rules');
    expect(riverEffects(rules, 'stream')).toBe('It costs nothing to cross. Open to canoe.');
    expect(riverEffects(rules, 'river')).toContain('costs 1 h and a wetting to cross');
    expect(riverEffects(rules, 'great-river')).toContain('only by a road, a bridge, a ford or a boat');
  });
});

it('takes an imported ford for a ford', () => {
  expect(['Ford', 'Old fords', 'Stone bridge', 'Oxford'].map(siteNamed)).toEqual(['ford', 'ford', 'bridge', null]);
});
