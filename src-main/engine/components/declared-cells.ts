import type { Batch, Column, Vector } from '../../../src-shared/data/batch.ts';
import { converter } from '../../../src-shared/data/convert.ts';
import { attempt, ERROR_CODES, type RowFault, ValueFault } from '../../../src-shared/data/faults.ts';
import { parseDecimal } from '../../../src-shared/data/number-text.ts';
import { BYTES, type DataType, familyOf, formatType, scaleOf, TEXT } from '../../../src-shared/data/types.ts';
import type { StoredValue, Value } from '../../../src-shared/data/values.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { storedText } from '../../formats/sqlite/cell-reader.ts';
import { EXACT_DIGITS } from '../../formats/sqlite/declared-types.ts';

/** Whatever a cell's storage class, the function gives its value in `type` or throws a `ValueFault`. */
function declaredReader(type: DataType): (cell: NonNullable<StoredValue>) => Value {
  const family = familyOf(type);
  const isExact = family === 'integer' || family === 'decimal';
  const isText = family === 'text' || family === 'blob';
  const fromText = converter(TEXT, type);
  return (cell) => {
    if (cell instanceof Uint8Array) {
      if (family === 'bytes' || type.kind === 'DT_IMAGE') return converter(BYTES, type)(cell);
      throw new ValueFault(ERROR_CODES.failedCast, `A BLOB is not a ${formatType(type)}.`);
    }
    if (cell === '' && !isText) return null;
    // Arithmetic on REALs leaves noise past their last sure digit.
    const text = storedText(
      isExact && typeof cell === 'number' ? Number(cell.toPrecision(EXACT_DIGITS)) : cell,
    );
    const value = fromText(text);
    if (isExact ? parseDecimal(text, scaleOf(type))?.isCut : family === 'text' && value !== text) {
      throw new ValueFault(
        ERROR_CODES.truncation,
        `${quoted(text)} holds more than ${formatType(type)} keeps.`,
        value,
      );
    }
    return value;
  };
}

/** Converts a SQLite source's cells in the columns at `indexes`. `cells` has every column as text, for bad rows. */
export function declaredCells(
  columns: readonly Column[],
  indexes: readonly number[],
): (stored: Batch) => { batch: Batch; faults: RowFault[]; cells: Vector[] } {
  const readers = new Map(indexes.map((index) => [index, declaredReader(columns[index].type)]));
  return (stored) => {
    const faults: RowFault[] = [];
    const vectors = stored.vectors.map((vector, index): Vector => {
      const read = readers.get(index);
      if (!read) return vector;
      const values = (vector.stored?.() ?? []).map((cell, position) => {
        const value = cell === null ? null : attempt(() => read(cell));
        if (!(value instanceof ValueFault)) return value;
        faults.push({
          kind: value.kind,
          code: value.code,
          message: value.message,
          position,
          column: columns[index].name,
        });
        return value.shortened;
      });
      return { values: () => values };
    });
    const cells = stored.vectors.map((vector): Vector => {
      let texts: Value[] | undefined;
      return {
        values: () =>
          (texts ??= (vector.stored?.() ?? []).map((cell) => (cell === null ? null : storedText(cell)))),
      };
    });
    return { batch: { ...stored, vectors }, faults, cells };
  };
}
