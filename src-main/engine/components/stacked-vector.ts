import type { Vector } from '../../../src-shared/data/batch.ts';
import { converter } from '../../../src-shared/data/convert.ts';
import { attempt, ValueFault } from '../../../src-shared/data/faults.ts';
import { type DataType, familyOf, isSameType } from '../../../src-shared/data/types.ts';
import { type StoredValue, type Value, valueAt } from '../../../src-shared/data/values.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { toStored } from '../../formats/sqlite/cell-writer.ts';
import { cellTexts } from '../cell-texts.ts';

/** One input's share of a stacked column: its cell at `from[i]` goes to `to[i]`. With no vector, NULLs. */
export interface Layer {
  readonly vector?: Vector;
  readonly type: DataType;
  readonly from: ArrayLike<number>;
  readonly to: ArrayLike<number>;
}

type CellSource<Cell> = (position: number) => Cell;

/** A column of `type` made of the cells of several, which keep their spelling and their storage class. */
export function stackedVector(layers: readonly Layer[], type: DataType, size: number): Vector {
  const stack = <Cell>(
    blank: Cell,
    sourceOf: (vector: Vector, from: DataType) => CellSource<Cell>,
  ): (() => Cell[]) => {
    let cells: Cell[] | undefined;
    return () => {
      if (cells) return cells;
      cells = Array<Cell>(size).fill(blank);
      for (const { vector, type: fromType, from, to } of layers) {
        const cellAt = vector && sourceOf(vector, fromType);
        for (let index = 0; cellAt && index < from.length; index++) cells[to[index]] = cellAt(from[index]);
      }
      return cells;
    };
  };
  const stacked: Vector = { values: stack<Value>(null, (vector, from) => valueSource(vector, from, type)) };
  if (familyOf(type) !== 'text' && layers.some(({ vector }) => vector?.spellings !== undefined)) {
    stacked.spellings = stack('', (vector, from) => {
      const textAt = cellTexts(vector, from);
      return (position) => textAt(position) ?? '';
    });
  }
  if (layers.some(({ vector }) => vector?.stored !== undefined)) {
    stacked.stored = stack<StoredValue>(null, (vector, from) => {
      const stored = vector.stored?.();
      if (stored) return (position) => stored[position];
      const valueOf = valueSource(vector, from, type);
      return (position) => toStored(valueOf(position), type);
    });
    stacked.misfits = () => stackedMisfits(layers);
  }
  return stacked;
}

function valueSource(vector: Vector, from: DataType, to: DataType): CellSource<Value> {
  if (familyOf(to) === 'text') return cellTexts(vector, from);
  const values = vector.values();
  if (isSameType(from, to)) return (position) => valueAt(values, position);
  const [convert, back] = [converter(from, to), converter(to, from)];
  return (position) => {
    const value = valueAt(values, position);
    const converted = value === null ? null : attempt(() => convert(value));
    const isRounded =
      typeof value === 'bigint' && typeof converted === 'number' && attempt(() => back(converted)) !== value;
    if (!(converted instanceof ValueFault) && !isRounded) return converted;
    const shown = cellTexts(vector, from)(position);
    throw new UserError(
      `${shown} does not fit a type that all the inputs share. Convert their columns to one type.`,
    );
  };
}

function stackedMisfits(layers: readonly Layer[]): Map<number, string> {
  const stacked = new Map<number, string>();
  for (const { vector, from, to } of layers) {
    const misfits = vector?.stored && vector.misfits?.();
    for (let index = 0; misfits?.size && index < from.length; index++) {
      const reason = misfits.get(from[index]);
      if (reason !== undefined) stacked.set(to[index], reason);
    }
  }
  return stacked;
}
