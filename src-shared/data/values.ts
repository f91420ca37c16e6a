/**
 * A whole number: a `number` while it is a safe integer and a `bigint` only past that, so small values
 * run at plain-number speed and `===` and `<` are exact across the whole range.
 */
export type Whole = number | bigint;

export interface OffsetTimestamp {
  /** UTC, counted like a DT_DBTIMESTAMP2 of the same scale. */
  readonly instant: Whole;
  readonly offsetMinutes: number;
}

/**
 * A value means something only together with its `DataType`:
 *
 * - integers are a `Whole`, and floats a finite `number`
 * - decimals are a `Whole` count of 10^-scale, so 1.50 in DT_NUMERIC,5,2 is 150
 * - DT_DBDATE counts days from 1970-01-01
 * - other dates and times are a `Whole` count of 10^-scale seconds from 1970-01-01, or from midnight
 * - text, text streams and GUIDs are a `string`; bytes and DT_IMAGE a `Uint8Array`
 */
export type Value = null | boolean | Whole | string | Uint8Array | OffsetTimestamp;

/** A column's values by position. In a `Float64Array`, NaN is NULL. */
export type Values = Float64Array | readonly Value[];

/** A cell as SQLite stores it: a `bigint` is an INTEGER and a `number` a REAL. */
export type StoredValue = null | bigint | number | string | Uint8Array;

export function valueAt(values: Values, position: number): Value {
  const value = values[position];
  return value === value ? value : null;
}

export function toWhole(value: bigint): Whole {
  const small = Number(value);
  return Number.isSafeInteger(small) ? small : value;
}
