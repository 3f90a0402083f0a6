// The ground of a map as SVG: terrain, shores, tags, regions and the grid.
import { channelsOf } from '../../core/base/colour';
import { tagsIn } from '../../core/campaign/in-play';
import { DIRECTIONS, centreOf, cornersOf, neighbour, turn, type Hex, type Point } from '../../core/hex/geometry';
import { labelOf, onMap } from '../../core/hex/grid';
import { isSecret } from '../../core/knowledge/secrets';
import type { Campaign } from '../../core/store/campaign';
import { hasTag, placeAt, terrainAt, type Tag } from '../../core/world/land';
import type { MapLayer } from '../../core/world/layers';
import { BLANK_ID, type Terrain } from '../../core/world/legend';
import type { MapStyle } from '../../core/world/pictures';
import { MOTIFS, MOTIF_CELL, MOTIF_VARIANTS, STYLES, terrainInks } from '../art';
import { Markup, markup } from './markup';

export interface Look {
  style: MapStyle;
  hidden: readonly MapLayer[];
  /** Keeps the ids of several maps on one page apart. */
  prefix: string;
}

export const pointsOf = (points: Point[]): Markup[] => points.map(({ x, y }) => markup`${x},${y} `);

function mixed(from: string, to: string, share: number): string {
  const [start, end] = [channelsOf(from), channelsOf(to)];
  return `rgb(${start.map((channel, at) => Math.round(channel * (1 - share) + end[at]! * share)).join(' ')})`;
}

/** A terrain's variants as `#ID-0` and so on, centred on the origin, with their greys turned to its inks. */
function motifsOf({ motif, ink, colour }: Terrain, id: string): Markup {
  const inked = (MOTIFS.get(motif) ?? '')
    .replace(/<\/?(svg|defs)[^>]*>/g, '')
    .replace(/( id="|href="#)/g, `$1${id}-`)
    .replace(/(fill|stroke)="#(\w+)"/g, (_, paint: string, grey: string) => {
      const tone = parseInt(grey.length > 3 ? grey.slice(0, 2) : grey[0]!.repeat(2), 16) / 255;
      return `${paint}="${tone < 0.5 ? mixed(ink, colour, tone * 2) : mixed(colour, '#fbf9f1', tone * 2 - 1)}"`;
    })
    .replace(/<g transform="translate\((128|384|640|896) 128\)"/g, (_, x: string) => {
      return `<g id="${id}-${Math.floor(Number(x) / MOTIF_CELL)}" transform="scale(${2 / MOTIF_CELL})"`;
    });
  return new Markup(inked);
}

const outlinesOf = (campaign: Campaign, hexes: Hex[], size = 1) =>
  hexes.map((hex) => markup`M${pointsOf(cornersOf(campaign.grid, hex, size))}Z`);

/** Each terrain's colour alone, with one patch standing for `stride` hexes each way. */
export function washes(campaign: Campaign, style: MapStyle, hexes: Hex[], stride: number): Markup[] {
  return [...Map.groupBy(hexes, (hex) => terrainAt(campaign, hex))].map(([terrain, own]) => {
    const { colour } = terrainInks(style, terrain);
    return markup`<path fill="${colour}" stroke="${colour}" stroke-width=".025" d="${outlinesOf(campaign, own, stride > 1 ? stride * 1.3 : 1)}"/>`;
  });
}

/** Hexes of one terrain, with its motif or picture. */
export function terrainPatch(campaign: Campaign, style: MapStyle, plain: Terrain, hexes: Hex[], id: string): Markup {
  const bare = style === 'ink' && !plain.shore && { colour: STYLES.ink.paper };
  const terrain = { ...plain, ...terrainInks(style, plain), ...bare };
  const outlines = outlinesOf(campaign, hexes);
  const wash = markup`<path fill="${terrain.colour}" stroke="${terrain.colour}" stroke-width=".02" d="${outlines}"/>`;
  const picture = terrain.picture && campaign.get('picture', terrain.picture)?.data;
  if (!picture && !MOTIFS.has(terrain.motif)) return wash;
  const uses = hexes.map((hex) => {
    const { x, y } = centreOf(campaign.grid, hex);
    const variant = picture ? 0 : Math.abs(hex.col * 7 + hex.row * 13 + hex.col * hex.row) % MOTIF_VARIANTS;
    return !placeAt(campaign, hex).sites.length && markup`<use href="#${id}-${variant}" x="${x}" y="${y}"/>`;
  });
  const drawing = picture
    ? markup`<image id="${id}-0" href="${picture}" x="-1" y="-1" width="2" height="2"/><clipPath id="${id}"><path d="${outlines}"/></clipPath>`
    : motifsOf(terrain, id);
  return markup`${wash}<defs>${drawing}</defs><g fill="${terrain.ink}" ${picture && markup`clip-path="url(#${id})"`}>${uses}</g>`;
}

function shores(campaign: Campaign, style: MapStyle, hexes: Hex[]): Markup {
  const grid = campaign.grid;
  const isLand = (hex: Hex) =>
    onMap(grid, hex) && !terrainAt(campaign, hex).shore && terrainAt(campaign, hex).id !== BLANK_ID;
  const sides = hexes
    .filter((hex) => terrainAt(campaign, hex).shore)
    .flatMap((hex) => {
      const corners = cornersOf(grid, hex);
      return DIRECTIONS.filter((way) => isLand(neighbour(grid, hex, way))).map(
        (way) => markup`M${pointsOf([corners[way]!, corners[turn(way, 1)]!])}`,
      );
    });
  return markup`<path fill="none" stroke="${style === 'ink' ? STYLES.ink.ink : '#456172'}" stroke-width=".05" d="${sides}"/>`;
}

function tracing(campaign: Campaign, solid: boolean): Markup | undefined {
  const traced = campaign.get('tracing', '');
  if (!traced) return undefined;
  const { left, top, right, bottom } = traced.box;
  return markup`<image href="${campaign.get('picture', traced.picture)?.data}" x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" preserveAspectRatio="none" opacity="${solid ? 1 : traced.opacity}"/>`;
}

export function land(campaign: Campaign, { style, hidden, prefix }: Look, hexes: Hex[]): Markup {
  const grid = campaign.grid;
  const { ink } = STYLES[style];
  const shows = (layer: MapLayer) => !hidden.includes(layer);
  const tint = (own: Hex[], colour: string, opacity: number) =>
    own.length > 0 &&
    markup`<path fill="${style === 'ink' ? ink : colour}" fill-opacity="${opacity}" d="${outlinesOf(campaign, own)}"/>`;

  const picture = shows('picture') && tracing(campaign, !shows('terrain'));
  const under = picture && !campaign.get('tracing', '')!.over;
  const painted = shows('terrain') ? hexes.filter((hex) => !under || campaign.cell('terrain', hex)) : [];
  const terrains = [...Map.groupBy(painted, (hex) => terrainAt(campaign, hex))].map(([terrain, own], index) =>
    terrainPatch(campaign, style, terrain, own, `${prefix}t${index}`),
  );
  // A map that the players drew has neither rules nor tags.
  const rules = campaign.get('rules', '');
  const tagged = (tag: Tag) =>
    rules && tagsIn(rules).includes(tag) ? hexes.filter((hex) => hasTag(campaign, hex, tag)) : [];
  const tags = shows('tags') && [
    tint(tagged('overworked'), '#996624', 0.14),
    tint(tagged('corrupted'), '#54244d', 0.22),
  ];
  const byRegion = Map.groupBy(hexes, (hex) => campaign.cell('region', hex));
  const regions =
    shows('regions') &&
    campaign.the('legend').regions.map(({ id, colour }) => tint(byRegion.get(id) ?? [], colour, 0.12));
  const secrets = tint(
    hexes.filter((hex) => isSecret(campaign, hex, 'hex')),
    '#5e3b99',
    0.2,
  );
  const lines =
    shows('grid') &&
    markup`<path fill="none" stroke="${ink}" stroke-opacity=".2" stroke-width=".025" d="${outlinesOf(campaign, hexes)}"/>`;
  const numbers = (shows('numbers') ? hexes : []).map((hex) => {
    const { x, y } = centreOf(grid, hex);
    return markup`<text x="${x * 100}" y="${(y - 0.58) * 100}">${labelOf(grid, hex)}</text>`;
  });
  const layers = [
    under && picture,
    terrains,
    shores(campaign, style, painted),
    !under && picture,
    tags,
    regions,
    secrets,
    lines,
  ];
  return markup`${layers}<g transform="scale(.01)" font-size="23" fill="${ink}" fill-opacity=".6">${numbers}</g>`;
}
