// How the rules editor shows settings, in the GM's words. Each figure's field comes from its schema.
import { capitalised, worded } from '../base/words';
import type { Visibility } from './settings';
import { VISIBILITY_TEXT } from './words';

/** An `idle` figure does nothing in this game as it stands, so it is shown only on request. */
export type FigureRow = readonly [key: string, label: string, idle?: boolean];

/** A list of figures under the path `at`, or with `columns` a table of them. */
export interface FigureBlock {
  /** The page of the editor that it is on. */
  page: string;
  title: string;
  note?: string;
  idle?: boolean;
  at: string;
  rows: readonly FigureRow[];
  columns?: readonly FigureRow[];
}

export const wordRows = (words: readonly string[]): FigureRow[] =>
  words.map((word) => [word, capitalised(worded(word))]);

/** Rows for the entries of a list. */
export const listRows = (labels: readonly string[]): FigureRow[] =>
  labels.map((label, index) => [String(index), label]);

export const numberedRows = (count: number, label: string): FigureRow[] =>
  listRows(Array.from({ length: count }, (_, index) => `${label} ${index + 1}`));

export const visibilityRows = (under: string, visibilities: readonly Visibility[]): FigureRow[] =>
  visibilities.map((each) => [`${under}.${each}`, `Visibility ${VISIBILITY_TEXT[each]}`]);

/** The one figure of such a block is a whole list of named blocks, such as the modes. */
export const blockList = (page: string, title: string, at: string, note: string): FigureBlock => ({
  ...{ page, title, note, at: '' },
  rows: [[at, title]],
});

export interface Figure {
  path: string;
  label: string;
}

export const figuresIn = ({ at, rows, columns }: FigureBlock): Figure[] =>
  rows.flatMap(([row, name]) =>
    (columns ?? [null]).map((column) => ({
      path: [at, row, column?.[0]].filter(Boolean).join('.'),
      label: column ? `${name}: ${column[1]}` : name,
    })),
  );
