import type { Column, Vector } from '../../../src-shared/data/batch.ts';
import { formatter } from '../../../src-shared/data/format.ts';
import { familyOf, isNumeric } from '../../../src-shared/data/types.ts';
import { type StoredValue, type Value, valueAt, type Values } from '../../../src-shared/data/values.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { FieldVector } from '../../formats/flat-file/block-parser.ts';
import { storedText } from '../../formats/sqlite/cell-reader.ts';
import { toStored } from '../../formats/sqlite/cell-writer.ts';
import { StoredVector } from '../../formats/sqlite/stored-vector.ts';
import { CellSource, isVerbatim, narrowSpansOf } from './cell-source.ts';
import type { Cell, Misfit } from './cell-tags.ts';
import type { Fields } from './fields.ts';

/** A held column takes three cells: its value, its spelling and its stored form. */
export const CELLS_A_COLUMN = 3;

/** Flags for what some row of a held column has. */
const SPELLED = 1;
const STORED = 2;
const MISFITTING = 4;

/** The three cells of each row by position, and the flags that they raise. */
export function cellsToHold(
  vector: Vector,
  column: Column,
  isRead: boolean,
): { cells: CellSource[]; forms: number } {
  const spellings = respelledRejects(vector, column) ?? narrowSpansOf(vector) ?? vector.spellings?.();
  const stored = vector.stored?.();
  const holding = (values?: Values | Cell[], more = 0): ReturnType<typeof cellsToHold> => ({
    cells: [values, spellings, stored].map((cells) => new CellSource(cells)),
    forms: (spellings ? SPELLED : 0) | (stored ? STORED : 0) | more,
  });
  // Unless something reads the column, its type is not verified, and converting it could go wrong.
  if (stored || (spellings && (familyOf(column.type) === 'text' ? isVerbatim(vector) : !isRead)))
    return holding();
  const misfits = vector.misfits?.();
  if (!misfits?.size) return holding(vector.values());
  const marked: Cell[] = Array.from(vector.values());
  for (const [position, misfit] of misfits) marked[position] = { misfit };
  return holding(marked, MISFITTING);
}

/** A cell whose fault its source ignored goes on as NULL or shortened, and not as it was spelled. */
function respelledRejects(vector: Vector, { type }: Column): string[] | undefined {
  if (!(vector instanceof FieldVector) || vector.rejected().size === 0) return undefined;
  const [spellings, format] = [vector.spellings().slice(), formatter(type)];
  for (const position of vector.rejected().keys()) {
    const value = valueAt(vector.values(), position);
    spellings[position] = value === null ? '' : format(value);
  }
  return spellings;
}

/** Gives back a column held from field `first` on. A row that lacks one of its `forms` gets it from another. */
export function heldVector(fields: Fields, first: number, { name, type }: Column, forms: number): Vector {
  const [own, spelled, kept] = [0, 1, 2].map((cell) => once(() => fields.cells(first + cell)));
  const fromStore = new StoredVector(type, () => kept().map((cell) => (cell ?? null) as StoredValue));
  const isText = familyOf(type) === 'text';
  const holdsNumbers =
    isNumeric(type) || (familyOf(type) === 'temporal' && type.kind !== 'DT_DBTIMESTAMPOFFSET');

  const values = once((): Values => {
    const numbers = holdsNumbers ? fields.numbers(first) : undefined;
    if (numbers) return numbers;
    const cells = own();
    if (!(forms & MISFITTING) && !cells.includes(undefined)) return cells as Value[];
    const [stored, texts] = [forms & STORED ? kept() : [], isText ? spelled() : []];
    const read = forms & STORED ? fromStore.values() : [];
    return cells.map((cell, row) => {
      if (cell !== undefined) return isMisfit(cell) ? null : cell;
      if (row < stored.length && stored[row] !== undefined) return read[row];
      if (isText) return texts[row] as string;
      throw new Error(`No component declared that it reads ${quoted(name)}.`);
    });
  });

  const spellings = once(() => {
    const format = formatter(type);
    return spelled().map((spelling, row) => {
      if (typeof spelling === 'string') return spelling;
      // Only a row that is missing altogether has NULL for a spelling.
      if (spelling === null) return '';
      const [cell, stored] = [own()[row] ?? null, (kept()[row] ?? null) as StoredValue];
      if (stored !== null) return storedText(stored);
      return cell === null || isMisfit(cell) ? '' : format(cell);
    });
  });

  const stored = once(() =>
    kept().map((cell, row) =>
      cell === undefined ? toStored(valueAt(values(), row), type) : (cell as StoredValue),
    ),
  );

  const misfits = once(() => {
    const found = new Map(forms & STORED ? fromStore.misfits() : []);
    if (forms & MISFITTING) own().forEach((cell, row) => isMisfit(cell) && found.set(row, cell.misfit));
    return found;
  });

  return {
    values,
    spellings: forms & SPELLED ? spellings : undefined,
    stored: forms & STORED ? stored : undefined,
    misfits: forms & (STORED | MISFITTING) ? misfits : undefined,
  };
}

function isMisfit(cell: Cell): cell is Misfit {
  return typeof cell === 'object' && cell !== null && 'misfit' in cell;
}

function once<Result>(compute: () => Result): () => Result {
  let result: Result | undefined;
  return () => (result ??= compute());
}
