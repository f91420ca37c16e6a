import {
  type Batch,
  type Column,
  type Selection,
  type Vector,
  without,
} from '../../../src-shared/data/batch.ts';
import { ERROR_CODES, type RowFault, ValueFault } from '../../../src-shared/data/faults.ts';
import { formatter } from '../../../src-shared/data/format.ts';
import { type DataType, familyOf, isNumeric, scaleOf } from '../../../src-shared/data/types.ts';
import { type StoredValue, valueAt } from '../../../src-shared/data/values.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { explainDoubt } from '../cells/reading.ts';
import { isBlank } from '../cells/text-cells.ts';
import { storedText } from './cell-reader.ts';
import { affinityGuard, storer } from './cell-writer.ts';
import { type Affinity, EXACT_DIGITS } from './declared-types.ts';

/** One string with the end of each cell crosses threads much faster than a string a cell. NULL ends at ~end. */
export interface JoinedText {
  readonly text: string;
  readonly ends: Int32Array;
}

/** In a `Float64Array` NaN stands for NULL, which is how SQLite binds it. */
export type PackedColumn = Float64Array | JoinedText | readonly StoredValue[];

/** Rows that are ready to bind, so that the writing thread has nothing else to do. */
export interface PackedRows {
  /** Where each row is in its batch. */
  readonly positions: Selection;
  readonly columns: readonly PackedColumn[];
}

export interface PackTarget extends Pick<Column, 'whyText' | 'hasUnclearNumbers'> {
  /** The index and name of the batch's column. */
  readonly source: number;
  readonly name: string;
  readonly type: DataType;
  readonly affinity: Affinity;
  /** The table's column holds numbers, dates or Booleans, where blank text stands for NULL. */
  readonly isTyped?: boolean;
}

/** Rows with a value that SQLite would round are left out, each with its fault. */
export interface Packing {
  readonly rows: PackedRows;
  readonly faults: readonly RowFault[];
}

type Refuse = (position: number, fault: ValueFault) => void;

export function createRowPacker(targets: readonly PackTarget[]): (batch: Batch) => Packing {
  const packers = targets.map(columnPacker);
  return (batch) => {
    const refused = new Map<number, RowFault>();
    const pack = (positions: Selection): PackedRows => ({
      positions,
      columns: targets.map(({ source, name }, index) =>
        packers[index](batch.vectors[source], positions, (position, { kind, code, message }) => {
          if (!refused.has(position)) refused.set(position, { kind, code, message, position, column: name });
        }),
      ),
    });
    const rows = pack(batch.rows.slice());
    if (refused.size === 0) return { rows, faults: [] };
    const faults = [...refused.values()].sort((a, b) => a.position - b.position);
    return {
      rows: pack(
        without(
          batch.rows,
          faults.map((fault) => fault.position),
        ),
      ),
      faults,
    };
  };
}

export function buffersOf({ positions, columns }: PackedRows): ArrayBuffer[] {
  const arrays = columns.flatMap((column): (Float64Array | Int32Array)[] => {
    if (column instanceof Float64Array) return [column];
    return 'ends' in column ? [column.ends] : [];
  });
  return [positions, ...arrays].map((array) => array.buffer as ArrayBuffer);
}

function columnPacker({
  type,
  affinity,
  isTyped,
  whyText,
  hasUnclearNumbers,
}: PackTarget): (vector: Vector, rows: Selection, refuse: Refuse) => PackedColumn {
  const guard = isTyped && hasUnclearNumbers ? refuseUnclear : affinityGuard(affinity, whyText !== undefined);
  const family = familyOf(type);
  const isSpelled = affinity === 'text' && (isNumeric(type) || family === 'boolean');
  const store = isSpelled ? formatter(type) : storer(type);
  const isExact = family === 'integer' || family === 'decimal';
  // A whole number binds as a double, which any numeric affinity turns back.
  const bindsDoubles =
    affinity !== 'text' &&
    (type.kind === 'DT_R8' || (isExact && affinity !== 'none' && scaleOf(type) <= EXACT_DIGITS));
  const isSafe = family === 'temporal' || (affinity === 'text' && family === 'text');
  const blankIsNull = isTyped && family === 'text';
  return (vector, rows, refuse) => {
    const stored = vector.stored?.();
    const values = stored ?? vector.values();
    const doubles = bindsDoubles && !stored ? pickDoubles(values, rows) : undefined;
    if (doubles && (family !== 'decimal' || scaleDown(doubles, scaleOf(type)))) return doubles;
    const spellings = isSpelled ? vector.spellings?.() : undefined;
    const cells = new Array<StoredValue>(rows.length);
    for (let index = 0; index < rows.length; index++) {
      const position = rows[index];
      const value = valueAt(values, position);
      try {
        if (value === null) cells[index] = null;
        else if (stored) cells[index] = guard(value as NonNullable<StoredValue>);
        else if (blankIsNull && isBlank(value as string)) cells[index] = null;
        else cells[index] = isSafe ? store(value) : guard(spellings?.[position] ?? store(value));
      } catch (fault) {
        if (!(fault instanceof ValueFault)) throw fault;
        cells[index] = null;
        refuse(position, fault);
      }
    }
    return joinText(cells) ?? cells;
  };
}

/** SQLite would take the point of `1.234` for a decimal one, and keep `1,234` as text among numbers. */
function refuseUnclear(cell: NonNullable<StoredValue>): StoredValue {
  const text = storedText(cell);
  if (!/[.,]/.test(text)) return cell;
  throw new ValueFault(ERROR_CODES.failedCast, `${quoted(text)} ${explainDoubt('separator')}`);
}

function pickDoubles(values: ArrayLike<unknown>, rows: Selection): Float64Array | undefined {
  const doubles = new Float64Array(rows.length);
  if (values instanceof Float64Array) {
    for (let index = 0; index < rows.length; index++) doubles[index] = values[rows[index]];
    return doubles;
  }
  for (let index = 0; index < rows.length; index++) {
    const value = values[rows[index]] ?? NaN;
    if (typeof value !== 'number') return undefined;
    doubles[index] = value;
  }
  return doubles;
}

/** Turns counts of 10^-scale into numbers, unless one has more digits than a double keeps. */
function scaleDown(doubles: Float64Array, scale: number): boolean {
  const [unit, limit] = [Number(`1e${scale}`), Number(`1e${EXACT_DIGITS}`)];
  for (let index = 0; index < doubles.length; index++) {
    if (Math.abs(doubles[index]) >= limit) return false;
    doubles[index] /= unit;
  }
  return true;
}

function joinText(cells: readonly StoredValue[]): JoinedText | undefined {
  const ends = new Int32Array(cells.length);
  let end = 0;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index];
    if (cell !== null && typeof cell !== 'string') return undefined;
    ends[index] = cell === null ? ~end : (end += cell.length);
  }
  return { text: cells.join(''), ends };
}
