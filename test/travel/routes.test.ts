import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { newMember, plainSheet } from '../../src/core/campaign/modules';
import { fastestWay } from '../../src/core/engine/fastest-way';
import { DIRECTIONS, centreOf, directionsAlong, hexKey, lineTo, neighbour } from '../../src/core/hex/geometry';
import { terrainAt } from '../../src/core/world/land';
import { roadFrom } from '../../src/core/world/roads';
import { LAYOUTS, PLAN, hex, newGame, situationIn } from '../support/campaign';
import { commandsByType } from '../support/commands';

const walking = (campaign, miles) =>
  situationIn(campaign, { members: [newMember('2', { ...plainSheet('Ada'), move: miles * 5 })] });

const hexes = fc.tuple(fc.nat(8), fc.nat(8)).map((at) => hex(...at));

describe.each(LAYOUTS)('on $top tops with $shifted lines shifted', (layout) => {
  /** Degrees clockwise from north, as drawn. */
  function bearing(from, to) {
    const [a, b] = [centreOf(layout, from), centreOf(layout, to)];
    return (Math.round((Math.atan2(b.x - a.x, a.y - b.y) * 180) / Math.PI) + 360) % 360;
  }

  it('a dragged route is walked hex for hex', () => {
    const holds = fc.property(hexes, hexes, (a, b) => {
      const [from, to] = [a, b].map(({ col, row }) => hex(col + 1, row + 1));
      const game = newGame({ ...layout, columns: 11, rows: 11, members: [{ move: 600 }] });
      const line = lineTo(layout, from, to);
      game.order('place', { hex: from });
      game.order('travel', { route: directionsAlong(layout, [from, ...line]) });
      expect(game.logged('arrived').map(({ spot }) => spot.hex)).toEqual(line);
      expect(game.party).toMatchObject({ at: to, believed: to, lost: false });
    });
    fc.assert(holds, { seed: 1, numRuns: 30 });
  });

  it.each([
    [1, -60],
    [3, -120],
    [4, 120],
    [6, 60],
  ])('a veer die of %i turns every step by %i°', (veer, degrees) => {
    for (const way of DIRECTIONS) {
      const game = newGame({ ...layout, dice: { lost: 1, veer } });
      const meant = (way * 60 + (layout.top === 'flat' ? 0 : 330)) % 360;
      for (let step = 0; step < 3; step++) {
        const { at, believed } = game.party;
        game.order('travel', { route: [way] });
        expect(bearing(believed, game.party.believed)).toBe(meant);
        expect(bearing(at, game.party.at)).toBe((meant + degrees + 360) % 360);
      }
    }
  });

  it('a veer into water is mirrored', () => {
    const game = newGame({ ...layout, dice: { lost: 1, veer: 1 } });
    const start = game.party.at;
    game.run({ type: 'paint', terrain: 'water', hexes: [neighbour(layout, start, 1)] });
    game.order('travel', { route: [2] });
    expect(game.party).toMatchObject({ at: neighbour(layout, start, 3), believed: neighbour(layout, start, 2) });
  });

  it("the fastest way takes as long as Dijkstra's", () => {
    const SIXTHS = { plains: 6, forest: 4, swamp: 3, water: 0 };
    const ALL = Array.from({ length: 81 }, (_, index) => hex(index % 9, Math.floor(index / 9)));
    const lands = fc.array(fc.constantFrom(...Object.keys(SIXTHS)), { minLength: 81, maxLength: 81 });
    const roads = fc.array(commandsByType({ ...PLAN, ...layout }).road, { minLength: 10, maxLength: 25 });
    const inside = ({ col, row }) => col >= 0 && row >= 0 && col < 9 && row < 9;

    const holds = fc.property(lands, roads, fc.integer({ min: 5, max: 40 }), hexes, (land, roads, miles, from) => {
      const { campaign, run } = newGame(layout);
      for (const terrain in SIXTHS) run({ type: 'paint', terrain, hexes: ALL.filter((_, at) => land[at] === terrain) });
      for (const road of roads) if (road.path.every(inside)) run(road);
      const minutes = (at, way) => {
        const to = neighbour(layout, at, way);
        const halves = ['road', 'mapped-road'].includes(roadFrom(campaign, at, way)) ? 3 : 2;
        return inside(to)
          ? Math.ceil((480 * 6 * 12) / (miles * SIXTHS[terrainAt(campaign, to).id] * halves))
          : Infinity;
      };

      const best = new Map();
      const queue = [[0, from]];
      while (queue.length) {
        const [total, at] = queue.sort((a, b) => b[0] - a[0]).pop();
        if (total === Infinity || best.has(hexKey(at))) continue;
        best.set(hexKey(at), total);
        for (const way of DIRECTIONS) queue.push([total + minutes(at, way), neighbour(layout, at, way)]);
      }

      for (const to of ALL.filter((_, index) => index % 7 === 0)) {
        const path = fastestWay(walking(campaign, miles), from, to);
        if (!best.has(hexKey(to))) {
          expect(path).toBe('closed');
          continue;
        }
        const ways = directionsAlong(layout, path);
        expect([path[0], path.at(-1), ways.length]).toEqual([from, to, path.length - 1]);
        expect(ways.reduce((sum, way, index) => sum + minutes(path[index], way), 0)).toBe(best.get(hexKey(to)));
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 15 });
  });
});

describe('the fastest way to an island', () => {
  it.each([
    [9, 'closed'],
    [300, 'too-far'],
  ])('on a map %i hexes wide is %s', (side, answer) => {
    const { campaign, run } = newGame({ columns: side, rows: side });
    run({ type: 'paint', terrain: 'water', hexes: DIRECTIONS.map((way) => neighbour(PLAN, hex(4, 4), way)) });
    expect(fastestWay(walking(campaign, 24), hex(0, 0), hex(4, 4))).toBe(answer);
  });
});
