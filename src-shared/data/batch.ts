import type { DataType } from './types.ts';
import type { StoredValue, Values } from './values.ts';

export interface Column {
  readonly name: string;
  readonly type: DataType;
  /** The component that made the column, for `[Component].[Column]`. */
  readonly component: string;
  /** A sentence on why a source left the column as text, with the line and value or the setting to use. */
  readonly whyText?: string;
  /** It is text only because nothing shows whether `1.234` is a fraction. */
  readonly hasUnclearNumbers?: boolean;
  /** No row has a value, so nothing speaks for the type. An expression may read it as NULLs of another. */
  readonly isBlank?: boolean;
  /** Set on a column whose cells come from SQLite untouched: its type there, which may be empty. */
  readonly declaredType?: string;
}

/** One column of a batch. Everything is by position, and computed on first use. */
export interface Vector {
  values(): Values;
  /** Why a cell does not fit the column's type. It is NULL in `values`, and a fault for whoever needs it. */
  misfits?(): ReadonlyMap<number, string>;
  /** The cells as a text file spelled them. */
  spellings?(): readonly string[];
  /** The cells as SQLite stored them. */
  stored?(): readonly StoredValue[];
}

/** Ascending positions within a batch's vectors. */
export type Selection = Uint32Array;

/** Where a batch's rows came from, for messages and `ErrorLine`. */
export interface RowOrigin {
  readonly unit: 'line' | 'row';
  numberAt(position: number): number;
}

/** Rows in flight. Vectors are never changed, so the outputs of a split share them and differ in `rows`. */
export interface Batch {
  readonly vectors: readonly Vector[];
  /** Positions in each vector, selected or not. */
  readonly size: number;
  readonly rows: Selection;
  readonly origin: RowOrigin;
}

export function vectorOf(values: Values): Vector {
  return { values: () => values };
}

let everyPosition = new Uint32Array(0);

/** Selects positions 0 to `size` - 1. The result is shared: do not change or transfer it. */
export function allRows(size: number): Selection {
  if (everyPosition.length < size) everyPosition = new Uint32Array(size * 2).map((_, index) => index);
  return everyPosition.subarray(0, size);
}

export function batchOf(vectors: readonly Vector[], size: number, origin: RowOrigin): Batch {
  return { vectors, size, rows: allRows(size), origin };
}

/** Numbers consecutive rows, the first of them `first`. */
export function rowsFrom(first: number): RowOrigin {
  return { unit: 'row', numberAt: (position) => first + position };
}

/** `rows` less `removed`; both ascend. */
export function without(rows: Selection, removed: ArrayLike<number>): Selection {
  if (removed.length === 0) return rows;
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let index = 0, next = 0; index < rows.length; index++) {
    const position = rows[index];
    while (next < removed.length && removed[next] < position) next++;
    if (next === removed.length || removed[next] !== position) kept[count++] = position;
  }
  return kept.subarray(0, count);
}
