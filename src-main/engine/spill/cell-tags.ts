import type { Value } from '../../../src-shared/data/values.ts';

/** Why a cell does not fit its column's type. */
export interface Misfit {
  readonly misfit: string;
}

/** What a record can hold. Undefined says that there is nothing to hold. */
export type Cell = Value | Misfit | undefined;

// A cell is a tag and then its data. From NARROW to MISFIT, four bytes of length come between.
export const NULL = 0;
export const ABSENT = 1;
export const FALSE = 2;
export const TRUE = 3;
export const INT32 = 4;
export const DOUBLE = 5;
export const INT64 = 6;
/** Text of one byte a character, and of two. */
export const NARROW = 7;
export const WIDE = 8;
export const BYTES = 9;
/** These three are spelled as wide text. */
export const BIG = 10;
export const OFFSET_TIMESTAMP = 11;
export const MISFIT = 12;
/** Narrow text whose length is the tag less this. */
export const SHORT = 16;
export const LONGEST_SHORT = 255 - SHORT;

/** Writes at most nine bytes, and gives their end. NaN is NULL. */
export function writeNumber(view: DataView, at: number, value: number): number {
  if ((value | 0) === value && (value !== 0 || 1 / value > 0)) {
    view.setUint8(at, INT32);
    view.setInt32(at + 1, value, true);
    return at + 5;
  }
  view.setUint8(at, value === value ? DOUBLE : NULL);
  view.setFloat64(at + 1, value, true);
  return at + (value === value ? 9 : 1);
}

/** Faster than a call into the runtime for the few bytes of a cell or a row. It may overshoot by three. */
export function copyWords(
  source: DataView,
  from: number,
  target: DataView,
  to: number,
  length: number,
): void {
  for (let done = 0; done < length; done += 4)
    target.setInt32(to + done, source.getInt32(from + done, true), true);
}

/** Where the cell that starts at `at` ends. */
export function cellEnd(view: DataView, at: number): number {
  const tag = view.getUint8(at);
  if (tag < INT32) return at + 1;
  if (tag >= SHORT) return at + 1 + tag - SHORT;
  if (tag >= NARROW) return at + 5 + view.getInt32(at + 1, true);
  return at + (tag === INT32 ? 5 : 9);
}
