import type { TextCells } from '../cells/text-cells.ts';
import type { Dialect } from './layout.ts';

/** Rows as the file spelled them, for a writer of the same dialect to copy. */
export interface OriginalRows {
  readonly bytes: Uint8Array;
  readonly dialect: Dialect;
  readonly columnCount: number;
  readonly starts: Int32Array;
  /** Before the line end. -1 for a row that cannot be copied: it has spare or missing fields, or a rejected cell. */
  readonly ends: Int32Array;
}

/** A row with too few or too many fields. Its cells are padded or cut. */
export interface MisshapenRow {
  readonly position: number;
  readonly fields: string[];
}

/** The rows of a block, as text. Blank rows have no position. */
export interface Rows {
  readonly size: number;
  readonly lineCount: number;
  readonly blankCount: number;
  /** The line on which each row starts, counted from 0. */
  readonly lines: Int32Array;
  readonly misshapen: readonly MisshapenRow[];
  readonly original: OriginalRows;
  readonly rest?: Uint8Array;
  column(index: number): TextCells;
}
