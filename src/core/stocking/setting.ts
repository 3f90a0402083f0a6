// What sort of place a hex is, in the words of a pack's conditions.
import { nameKey } from '../base/name-key';
import { isPassable } from '../engine/step-cost';
import { DIRECTIONS, hexesWithin, type Hex } from '../hex/geometry';
import { onMap } from '../hex/grid';
import type { MapView } from '../store/view';
import { hasTag, placeAt, siteWith, terrainAt } from '../world/land';
import { BLANK_ID, type Terrain } from '../world/legend';
import { segmentAt, type LineLayer } from '../world/lines';
import { CLIMES, type COUNTRIES } from './vocabulary';

type Clime = (typeof CLIMES)[number];

/** A GM's own terrain is known by its motif. Some motifs say nothing of the climate. */
const MOTIFS: Record<string, [(typeof COUNTRIES)[number], Clime?]> = {
  plains: ['open', 'mild'],
  farmland: ['open'],
  steppe: ['open'],
  savanna: ['open', 'dry'],
  tundra: ['frozen', 'cold'],
  'ice-field': ['ice', 'cold'],
  glacier: ['ice', 'cold'],
  mountains: ['high'],
  volcanic: ['high'],
  hills: ['hilly'],
  uplands: ['hilly', 'cold'],
  moor: ['hilly', 'mild'],
  'forested-hills': ['wooded'],
  forest: ['wooded', 'mild'],
  taiga: ['wooded', 'cold'],
  jungle: ['wooded', 'tropic'],
  swamp: ['boggy'],
  fen: ['boggy', 'cold'],
  marsh: ['boggy'],
  desert: ['arid', 'dry'],
  badlands: ['arid', 'dry'],
};

export const isLand = (view: MapView, hex: Hex): boolean => {
  const terrain = onMap(view.grid, hex) && terrainAt(view, hex);
  return terrain && isPassable(terrain) && !terrain.shore && terrain.id !== BLANK_ID;
};

const around = (view: MapView, hex: Hex, radius: number) =>
  hexesWithin(view.grid, hex, radius).filter((near) => onMap(view.grid, near));

const climeOf = ({ motif }: Terrain) => MOTIFS[motif]?.[1];

/** Its own terrain's, or else the commonest among the nearest that have one. */
function climeAt(view: MapView, hex: Hex): Clime {
  for (const radius of [0, 3, 8]) {
    const votes = around(view, hex, radius).flatMap((near) => climeOf(terrainAt(view, near)) ?? []);
    const count = (clime: Clime) => votes.filter((vote) => vote === clime).length;
    if (votes.length) return CLIMES.reduce((best, clime) => (count(clime) > count(best) ? clime : best));
  }
  return 'mild';
}

export function settingAt(view: MapView, hex: Hex): Set<string> {
  const terrain = terrainAt(view, hex);
  const { name, sites } = placeAt(view, hex);
  const clime = climeAt(view, hex);
  const has = (layer: LineLayer) => DIRECTIONS.some((way) => segmentAt(view, layer, hex, way));
  const shores = around(view, hex, 1).flatMap((near) =>
    terrainAt(view, near).shore ? terrainAt(view, near).motif : [],
  );
  const [coast, lake] = [shores.includes('sea'), shores.some((motif) => motif !== 'sea')];
  const river = has('rivers') || has('edge-rivers');
  const settled = around(view, hex, 2).some((near) => siteWith(view, near, 'settled'));
  const holds = {
    hot: clime === 'dry' || clime === 'tropic',
    coast,
    lake,
    river,
    water: coast || lake || river,
    road: has('roads'),
    settled,
    wild: !settled,
    blighted: hasTag(view, hex, 'corrupted'),
    village: sites.includes('village') || sites.includes('settlement'),
    town: sites.includes('town'),
    city: sites.includes('city'),
  };
  return new Set([
    clime,
    MOTIFS[terrain.motif]?.[0] ?? (['open', 'hilly'][terrain.height] || 'high'),
    `terrain ${nameKey(terrain.name)}`,
    `named ${nameKey(name).split(' ').at(-1)}`,
    ...Object.entries(holds).flatMap(([word, isSo]) => (isSo ? word : [])),
  ]);
}
