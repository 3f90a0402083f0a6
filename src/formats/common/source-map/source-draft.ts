// Gathers what a reader finds into a SourceMap, keeping it within the limits and counting what does not fit.
import { LIMITS } from '../../../core/base/limits';
import { Refusal } from '../../../core/base/refusal';
import { hexAt, hexKey, type Hex, type Layout, type Point } from '../../../core/hex/geometry';
import { LABEL_SIZES, type Label } from '../../../core/world/labels';
import { oneLine } from './fit';
import {
  MOST_SOURCE_TERRAINS,
  checkSize,
  type SourceLine,
  type SourceMap,
  type SourcePlace,
  type SourcePage,
} from './source-map';

export type Numbering = Pick<SourceMap, 'firstNumber' | 'labels'>;
export type Frame = Layout & Numbering & Pick<SourceMap, 'format' | 'columns' | 'rows' | 'hexMiles'>;

const MOST_FEATURES = 250_000;
const NOWHERE: Hex = { col: -Infinity, row: -Infinity };

const cut = (text: string, length: number) => text.slice(0, length).replace(/[\ud800-\udbff]$/, '');

export class SourceDraft {
  readonly lines: SourceLine[] = [];
  readonly secretHexes: Hex[] = [];
  readonly pages: SourcePage[] = [];
  readonly clues = new Map<string, string>();
  /** How far lines have been traced, in map units. */
  traced = 0;
  private readonly cells: Uint16Array;
  private readonly terrains: SourceMap['terrains'] = [];
  private readonly cellValues = new Map<string, number>();
  private readonly places = new Map<string, SourcePlace>();
  private readonly lettering: Label[] = [];
  private readonly counts = new Map<string, number>();
  private readonly remarks = new Set<string>();
  private features = 0;

  constructor(readonly frame: Frame) {
    checkSize(frame.columns, frame.rows);
    this.cells = new Uint16Array(frame.columns * frame.rows);
  }

  holds({ col, row }: Hex): boolean {
    return col >= 0 && row >= 0 && col < this.frame.columns && row < this.frame.rows;
  }

  /** A position that the file left out or garbled is far off the map. */
  hexAt(point: Point): Hex {
    return Math.hypot(point.x, point.y) < 1e9 ? hexAt(this.frame, point) : NOWHERE;
  }

  /** `what` is a plural that the count can follow: "Pictures left out: 2." */
  count(what: string, count = 1): void {
    if (count) this.counts.set(what, (this.counts.get(what) ?? 0) + count);
  }

  remark(sentence: string): void {
    this.remarks.add(sentence);
  }

  isPainted({ col, row }: Hex): boolean {
    return this.cells[row * this.frame.columns + col] !== 0;
  }

  paint({ col, row }: Hex, terrain: string, colour?: string): void {
    this.cells[row * this.frame.columns + col] = this.cellValues.get(terrain) ?? this.addTerrain(terrain, colour);
  }

  addFeature(hex: Hex, name: string, secret: boolean): void {
    if (!this.holds(hex)) return this.count('Features left out for lying off the map');
    if (++this.features > MOST_FEATURES) return this.count(`Features left out after the first ${MOST_FEATURES}`);
    this.placeAt(hex).features.push({ name: this.fitName(name) || 'Feature', secret });
  }

  /** A hex has one name, which players may see, so secret and further names go in its notes. */
  addName(hex: Hex, text: string, secret: boolean): void {
    const name = oneLine(text);
    if (!name || !this.holds(hex)) return;
    const place = this.placeAt(hex);
    if (place.name === name) return;
    if (secret || place.name) this.addNote(hex, `${secret ? 'Secret' : 'Also here'}: ${name}`);
    else place.name = this.fitName(name);
  }

  /** Keeps a hex's name from players. */
  hideName(hex: Hex): void {
    if (this.holds(hex)) this.placeAt(hex).secrets = ['name'];
  }

  addNote(hex: Hex, text: string): void {
    if (!text.trim()) return;
    if (!this.holds(hex)) return this.count('Notes left out for lying off the map');
    const place = this.placeAt(hex);
    const notes = `${place.notes}\n\n${text}`.trim();
    if (notes.length > LIMITS.note) this.count(`Notes cut to ${LIMITS.note} characters`);
    place.notes = cut(notes, LIMITS.note);
  }

  addLabel(label: Omit<Label, 'water'> & { water?: boolean }): void {
    const text = this.fitName(label.text);
    if (!text) return;
    // A title often sits in the margin.
    const { col, row } = this.hexAt(label);
    const near = (at: number, side: number) => at >= -3 && at < side + 3;
    if (!near(col, this.frame.columns) || !near(row, this.frame.rows)) {
      return this.count('Labels left out for lying off the map');
    }
    this.lettering.push({
      ...label,
      text,
      size: Math.min(LABEL_SIZES.most, Math.max(LABEL_SIZES.least, label.size || 0.5)),
      angle: (((label.angle % 360) + 540) % 360) - 180 || 0,
      water: label.water || /\b(sea|ocean|lake|bay|gulf|river|strait)\b/i.test(text),
    });
  }

  namedPlaces(): SourcePlace[] {
    return [...this.places.values()].filter(({ name }) => name);
  }

  finish(): SourceMap {
    const { terrains, cells, lines, lettering, secretHexes, pages, clues } = this;
    const leftOut = [...this.remarks, ...[...this.counts].map(([what, count]) => `${what}: ${count}.`)];
    return {
      ...this.frame,
      terrains,
      cells,
      places: [...this.places.values()],
      lines,
      lettering,
      secretHexes,
      pages,
      clues,
      leftOut,
    };
  }

  private addTerrain(name: string, colour?: string): number {
    if (this.terrains.length === MOST_SOURCE_TERRAINS) {
      throw new Refusal('limit', `This map has more than ${MOST_SOURCE_TERRAINS} kinds of terrain.`);
    }
    const value = this.terrains.push({ name: this.fitName(name) || 'Unnamed', ...(colour && { colour }) });
    this.cellValues.set(name, value);
    return value;
  }

  private fitName(text: string): string {
    const name = oneLine(text);
    if (name.length > LIMITS.name) this.count(`Names cut to ${LIMITS.name} characters`);
    return cut(name, LIMITS.name).trim();
  }

  private placeAt(hex: Hex): SourcePlace {
    const place = this.places.get(hexKey(hex)) ?? { hex, name: '', notes: '', features: [] };
    this.places.set(hexKey(hex), place);
    return place;
  }
}
