import { describe, expect, it } from 'vitest';
import { centreOf, distance } from '../../src/core/hex/geometry';
import { areas, forLands, hexOf, isWater, placesWith, usualRecipes } from './lands';

const REGIONS = { area: areas(24, 50), recipe: usualRecipes, numRuns: 20 };
const shrinesOf = (land) => placesWith(land, 'shrine', 'major-shrine', 'prepared-temple').map(({ hex }) => hex);
const nearest = (land, hex, others) => Math.min(...others.map((other) => distance(land.area, hex, other)));
const shareOf = (list, test) => list.filter(test).length / list.length;

describe('places', () => {
  it('include shrines a day or two apart', () =>
    forLands((land) => {
      const shrines = shrinesOf(land);
      const gaps = shrines.map((shrine, index) => nearest(land, shrine, shrines.toSpliced(index, 1)));
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
      expect(shareOf(gaps, (gap) => gap <= 8)).toBeGreaterThan(0.7);
      const dry = [...land.terrain.keys()].filter((at) => !isWater(land, at));
      expect(shareOf(dry, (at) => nearest(land, hexOf(land, at), shrines) <= 6)).toBeGreaterThan(0.95);
    }, REGIONS));

  it('include ley markers in straight, even lines', () =>
    forLands((land) => {
      const markers = placesWith(land, 'ley-marker');
      expect(markers.length).toBeGreaterThan(0);
      const lineOf = ({ name }) => name.replace(/^\w+ /, '');
      for (const name of new Set(markers.map(lineOf))) {
        const line = markers.filter((marker) => lineOf(marker) === name).map(({ hex }) => centreOf(land.area, hex));
        expect(line.length).toBeGreaterThanOrEqual(3);
        line.forEach(({ x, y }, place) => {
          expect(x).toBeCloseTo(line[0].x + place * (line[1].x - line[0].x));
          expect(y).toBeCloseTo(line[0].y + place * (line[1].y - line[0].y));
        });
      }
    }, REGIONS));

  it('have names of their own', () =>
    forLands((land) => {
      const names = land.places.map(({ name }) => name);
      const all = [...names, ...land.labels.map(({ text }) => text)];
      expect(new Set(all).size).toBe(all.length);
    }));
});
