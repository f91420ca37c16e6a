import type { DataType } from '../data/types.ts';

export interface PageColumn {
  readonly name: string;
  /** Unset where nothing is known but the text. */
  readonly type?: DataType;
}

/** A BLOB, or text too long to send whole. */
export interface LargeCell {
  readonly kind: 'blob' | 'text';
  /** Its beginning; in hexadecimal for a BLOB. */
  readonly start: string;
  /** Bytes of a BLOB, or characters of text. */
  readonly size: number;
}

/** A value's exact text, so that no digit of a 64-bit integer is lost; null for NULL. */
export type Cell = string | null | LargeCell;

export type Row = readonly Cell[];

/** Rows for the window. */
export interface Page {
  readonly columns: readonly PageColumn[];
  readonly rows: readonly Row[];
}

/** A rectangle of cells, from 0. Both ends are part of it. */
export interface CellRange {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

/** The cell's whole text, or undefined where only its start is at hand. */
export function wholeText(cell: Cell): string | null | undefined {
  if (cell === null || typeof cell === 'string') return cell;
  return cell.kind === 'blob' && cell.start.length === cell.size * 2 ? cell.start : undefined;
}
