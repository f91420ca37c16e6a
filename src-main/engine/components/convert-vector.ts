import type { Batch, Column, Vector } from '../../../src-shared/data/batch.ts';
import { converter } from '../../../src-shared/data/convert.ts';
import { ERROR_CODES, type RowFault, ValueFault } from '../../../src-shared/data/faults.ts';
import type { DataType } from '../../../src-shared/data/types.ts';
import { type Value, valueAt } from '../../../src-shared/data/values.ts';

export type VectorConversion = (vector: Vector, batch: Batch) => { values: Value[]; faults: RowFault[] };

/** Converts the selected cells of a column. An error leaves NULL, and a truncation the shortened value. */
export function vectorConverter(
  from: Pick<Column, 'name' | 'type'>,
  to: DataType,
  locale?: string,
): VectorConversion {
  const convert = converter(from.type, to, { locale });
  const column = from.name;
  return (vector, { size, rows }) => {
    const [source, misfits] = [vector.values(), vector.misfits?.()];
    const values = Array<Value>(size).fill(null);
    const faults: RowFault[] = [];
    for (const position of rows) {
      const value = valueAt(source, position);
      try {
        const misfit = value === null ? misfits?.get(position) : undefined;
        if (misfit !== undefined) throw new ValueFault(ERROR_CODES.failedCast, misfit);
        if (value !== null) values[position] = convert(value);
      } catch (fault) {
        if (!(fault instanceof ValueFault)) throw fault;
        values[position] = fault.shortened;
        faults.push({ kind: fault.kind, code: fault.code, message: fault.message, position, column });
      }
    }
    return { values, faults };
  };
}
