// What a reader finds in another program's file, before any guess is made about it.
import { LIMITS } from '../../../core/base/limits';
import { Refusal } from '../../../core/base/refusal';
import type { Edge } from '../../../core/hex/edges';
import type { Hex } from '../../../core/hex/geometry';
import type { Grid } from '../../../core/hex/grid';
import type { Secret } from '../../../core/knowledge/secrets';
import type { Label } from '../../../core/world/labels';
import type { Page } from '../../../core/world/pages';
import type { LineKind } from '../../../core/world/lines';

export interface SourceFeature {
  name: string;
  secret: boolean;
  /** Where the file says so. */
  finding?: 'obvious' | 'hidden';
}

export interface SourcePlace {
  hex: Hex;
  name: string;
  notes: string;
  playerNotes?: string;
  /** Each under the file's own name for it. */
  features: SourceFeature[];
  secrets?: Secret[];
  /** The file does not say what is secret, so a merge leaves a name or a site that the map has as it is. */
  presumed?: true;
}

/** A road or a river through touching hexes, or a river or a border along edges. */
export type SourceLine = { kind: LineKind; secret: boolean } & ({ path: Hex[] } | { edges: Edge[] });

/** Tiles of one sheet share their `image`, so that it is sent to the window once. */
export interface TilePicture {
  image: { url: string };
  /** In pixels, if it is not the whole image. */
  part?: { x: number; y: number; width: number; height: number };
}

/** Writing in Markdown that belongs to no hex. */
export interface SourcePage extends Pick<Page, 'kind' | 'title' | 'playerNotes' | 'notes'> {
  /** What the source's own links call it, as in `[[page 12]]`. */
  number?: string;
  /** The number of the hex that it points at. */
  marks?: string;
  revealed?: boolean;
}

/** Hexes count from 0,0 at the top left. */
export interface SourceMap extends Pick<
  Grid,
  'top' | 'shifted' | 'columns' | 'rows' | 'firstNumber' | 'labels' | 'inTwos' | 'padded' | 'digits'
> {
  /** The program or format, as a GM would call it. */
  format: string;
  hexMiles?: number;
  /** Under the file's own names, with its colours where it gives them. */
  terrains: { name: string; colour?: string }[];
  /** Row by row: one more than an index into `terrains`, or 0 where the file has no hex. */
  cells: Uint16Array;
  /** At most one for each hex. */
  places: SourcePlace[];
  lines: SourceLine[];
  lettering: Label[];
  /** Hexes that the file keeps from players. */
  secretHexes: Hex[];
  pages?: SourcePage[];
  /** By the name of a terrain or a feature. They are only for the preview. */
  tilePictures?: Map<string, TilePicture>;
  /** Other words for a feature, such as its id, for when its name says nothing. */
  clues?: Map<string, string>;
  /** Coldtrail exported the file, so its names are the GM's own. */
  ownNames?: boolean;
  /** The legend starts each name with a capital. */
  capitals?: boolean;
  /** A sentence for each kind of thing that could not be brought in, with its count. */
  leftOut: string[];
}

/** As many as `cells` can number. */
export const MOST_SOURCE_TERRAINS = 0xffff;

export function checkSize(columns: number, rows: number): void {
  const most = LIMITS.mapSide;
  if (columns > most || rows > most) {
    throw new Refusal('limit', `This map is ${columns} by ${rows} hexes, and the limit is ${most} by ${most}.`);
  }
  if (![columns, rows].every((side) => Number.isInteger(side) && side > 0)) {
    throw new Refusal('invalid', 'This file does not say how many hexes wide and high its map is.');
  }
}
