import type { Batch, Column } from '../../../src-shared/data/batch.ts';
import { converter } from '../../../src-shared/data/convert.ts';
import { ERROR_CODES, type RowFault } from '../../../src-shared/data/faults.ts';
import { describeValue } from '../../../src-shared/data/format.ts';
import { composed, textComparer } from '../../../src-shared/data/text-order.ts';
import { type DataType, familyOf, isSameType, scaleOf } from '../../../src-shared/data/types.ts';
import {
  type OffsetTimestamp,
  type Value,
  valueAt,
  type Values,
  type Whole,
} from '../../../src-shared/data/values.ts';
import { multiply, powerOfTen } from '../../../src-shared/data/whole.ts';
import type { Key } from '../../../src-shared/flow/components/keys.ts';
import { RowFailure } from '../failure.ts';
import { CellSource, isVerbatim, narrowSpansOf } from './cell-source.ts';
import { Fields } from './fields.ts';
import type { Records } from './records.ts';

/** A value in the one form that all the values equal to it share. */
export type KeyValue = Whole | string;

type Comparer = (a: KeyValue, b: KeyValue) => number;

/** Compares row `i` of one set of key columns with row `j` of another. */
type RowComparer = (a: readonly Values[], i: number, b: readonly Values[], j: number) => number;

const SECONDS_A_DAY = 86_400;

export function isText(type: DataType): boolean {
  return familyOf(type) === 'text' || type.kind === 'DT_TEXT' || type.kind === 'DT_NTEXT';
}

/** Whether a column with no values stands for NULLs of `type`. As text it keeps its empty cells. */
export function isAllNull(column: Column, type: DataType): boolean {
  return column.isBlank === true && !isSameType(column.type, type) && !isText(type);
}

/** Key values are identical exactly when `==` holds in an expression, but for what the key ignores. */
export function keyMaker(key: Key, locale: string | undefined): (value: NonNullable<Value>) => KeyValue {
  const [from, to] = [key.column.type, key.type];
  if (isText(to)) return textKeyMaker(key, locale) as (value: Value) => KeyValue;
  switch (familyOf(to)) {
    case 'float':
      if (familyOf(from) === 'float') return (value) => (value as number) + 0;
      return familyOf(from) === 'integer' && to.kind === 'DT_R8'
        ? Number
        : (converter(from, to) as () => number);
    case 'decimal':
    case 'temporal': {
      const perUnit = from.kind === 'DT_DBDATE' && to.kind !== 'DT_DBDATE' ? SECONDS_A_DAY : 1;
      const factor = multiply(perUnit, powerOfTen(scaleOf(to) - scaleOf(from)));
      const hasOffset = from.kind === 'DT_DBTIMESTAMPOFFSET';
      return (value) => multiply(hasOffset ? (value as OffsetTimestamp).instant : (value as Whole), factor);
    }
    case 'boolean':
      return Number;
    case 'bytes':
    case 'blob':
      return (value) => Buffer.from(value as Uint8Array).toString('latin1');
    default:
      return (value) => (value === 0 ? 0 : (value as KeyValue));
  }
}

function textKeyMaker(
  { ignoreCase, ignoreDiacritics }: Key,
  locale: string | undefined,
): (text: string) => string {
  if (!ignoreCase && !ignoreDiacritics) return composed;
  const isTurkic = /^(?:tr|az)\b/i.test(locale ?? '');
  return (text) => {
    let folded = composed(text);
    // By way of capitals, so that ß meets ss, and ς meets σ.
    if (ignoreCase)
      folded = isTurkic ? folded.toLocaleLowerCase('tr') : folded.toLowerCase().toUpperCase().toLowerCase();
    if (ignoreDiacritics && /[\xc0-\uffff]/.test(folded))
      folded = folded.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
    return composed(folded);
  };
}

/** Ascending order of the key values of `type`. */
export function keyComparer(type: DataType, locale: string | undefined): Comparer {
  if (!isText(type)) return (a, b) => (a < b ? -1 : a > b ? 1 : 0);
  return textComparer(locale) as Comparer;
}

/** NULL comes before every value. */
export function rowComparer(keys: readonly Key[], locale: string | undefined): RowComparer {
  const comparers = keys.map(({ type }) => keyComparer(type, locale));
  const signs = keys.map(({ descending }) => (descending ? -1 : 1));
  return (a, i, b, j) => {
    for (let key = 0; key < comparers.length; key++) {
      const ours = valueAt(a[key], i) as KeyValue | null;
      const theirs = valueAt(b[key], j) as KeyValue | null;
      if (ours === theirs) continue;
      return signs[key] * (ours === null ? -1 : theirs === null ? 1 : comparers[key](ours, theirs));
    }
    return 0;
  };
}

/** The key values of `records`, column by column. */
export function keyColumns(records: Records, keys: readonly Key[]): Values[] {
  const fields = Fields.ofKeys(records, keys.length);
  return keys.map((_, field) => fields.numbers(field) ?? (fields.cells(field) as Value[]));
}

/** Gives the key values of a batch's rows, by position. */
export function keyReader(key: Key, locale: string | undefined): (batch: Batch) => CellSource {
  if (isAllNull(key.column, key.type)) return ({ size }) => new CellSource(new Float64Array(size).fill(NaN));
  const keyOf = keyMaker(key, locale);
  const isPlainText = isText(key.type) && !key.ignoreCase && !key.ignoreDiacritics;
  const keepsNumbers = isSameType(key.column.type, key.type);
  return ({ vectors, rows, size }) => {
    const vector = vectors[key.index];
    // Narrow text has no combining marks, and so is composed already.
    const spans = isPlainText && isVerbatim(vector) ? narrowSpansOf(vector) : undefined;
    if (spans) return new CellSource(spans);
    const values = vector.values();
    if (keepsNumbers && values instanceof Float64Array) return new CellSource(withoutNegativeZero(values));
    const keys = new Array<KeyValue | null>(size).fill(null);
    for (let row = 0; row < rows.length; row++) {
      const value = valueAt(values, rows[row]);
      if (value !== null) keys[rows[row]] = keyOf(value);
    }
    return new CellSource(keys);
  };
}

function withoutNegativeZero(values: Float64Array): Float64Array {
  const numbers = new Float64Array(values.length);
  for (let index = 0; index < numbers.length; index++) numbers[index] = values[index] + 0;
  return numbers;
}

/** A fault for each row with a cell among `keys` that does not fit its type, in row order. */
export function misfitsAmong(keys: readonly Key[], { vectors, rows }: Batch): RowFault[] {
  const found = keys.flatMap(({ index, column }) => {
    const misfits = vectors[index].misfits?.();
    return misfits?.size ? [{ misfits, column: column.name }] : [];
  });
  if (found.length === 0) return [];
  return Array.from(rows).flatMap((position): RowFault[] => {
    const first = found.find(({ misfits }) => misfits.has(position));
    const message = first?.misfits.get(position);
    return message === undefined
      ? []
      : [{ kind: 'error', code: ERROR_CODES.failedCast, message, position, column: first?.column }];
  });
}

export function requireFitting(keys: readonly Key[], batch: Batch, columns: readonly Column[]): void {
  const fault = misfitsAmong(keys, batch).at(0);
  if (fault) throw new RowFailure(fault, 'Until then it cannot be compared or counted.', batch, columns);
}

/** The keys of a row inside a message. */
export function describeKeys(
  { vectors }: Pick<Batch, 'vectors'>,
  position: number,
  keys: readonly Key[],
): string {
  const described = keys.map(({ index, column: { name, type } }) => {
    const value = valueAt(vectors[index].values(), position);
    return `${name} = ${value === null ? 'NULL' : describeValue(value, type)}`;
  });
  return described.join(', ');
}
