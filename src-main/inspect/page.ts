import type { Batch, Vector } from '../../src-shared/data/batch.ts';
import { formatBytes } from '../../src-shared/data/format.ts';
import type { DataType } from '../../src-shared/data/types.ts';
import { type StoredValue, valueAt } from '../../src-shared/data/values.ts';
import type { Cell, Page } from '../../src-shared/ipc/page.ts';
import { cellTexts } from '../engine/cell-texts.ts';
import { storedText } from '../formats/sqlite/cell-reader.ts';

const LONGEST_TEXT = 2000;

/** `longest` is the most characters that are sent. */
export function cellOf(value: StoredValue, longest = LONGEST_TEXT): Cell {
  if (value === null) return null;
  if (value instanceof Uint8Array)
    return { kind: 'blob', start: formatBytes(value.subarray(0, longest / 2)), size: value.length };
  const text = storedText(value);
  return text.length > longest ? { kind: 'text', start: text.slice(0, longest), size: text.length } : text;
}

function cellsOf(vector: Vector, type: DataType): (position: number) => Cell {
  const stored = vector.stored?.();
  if (stored) return (position) => cellOf(stored[position]);
  const [textAt, values, misfits] = [cellTexts(vector, type), vector.values(), vector.misfits?.()];
  return (position) => {
    const value = valueAt(values, position);
    if (value === null && !misfits?.has(position)) return null;
    return cellOf(value instanceof Uint8Array ? value : textAt(position));
  };
}

/** The first `most` selected rows of a batch, each cell spelled as its source had it. */
export function pageOf(
  batch: Batch,
  columns: readonly { readonly name: string; readonly type: DataType }[],
  most = Infinity,
): Page {
  const cells = columns.map(({ type }, index) => cellsOf(batch.vectors[index], type));
  return {
    columns: columns.map(({ name, type }) => ({ name, type })),
    rows: Array.from(batch.rows.subarray(0, most), (position) => cells.map((cellAt) => cellAt(position))),
  };
}
