import type { Vector } from '../../src-shared/data/batch.ts';
import { formatter } from '../../src-shared/data/format.ts';
import { type DataType, familyOf } from '../../src-shared/data/types.ts';
import { valueAt } from '../../src-shared/data/values.ts';
import { FieldVector } from '../formats/flat-file/block-parser.ts';
import { storedText } from '../formats/sqlite/cell-reader.ts';

/** A column's cells as text, each as its source had it where that is known; null for NULL. */
export function cellTexts(vector: Vector, type: DataType): (position: number) => string | null {
  const stored = vector.stored?.();
  if (stored) return (position) => (stored[position] === null ? null : storedText(stored[position]));
  // Spellings serve without converting, and so also for a column whose type nothing has verified.
  const spellings = familyOf(type) === 'text' ? undefined : vector.spellings?.();
  const rejected = vector instanceof FieldVector ? vector.rejected() : undefined;
  if (spellings && !rejected?.size) return (position) => spellings[position];
  const [values, format] = [vector.values(), formatter(type)];
  return (position) => {
    // A cell whose fault was ignored goes on as its value, not as it was spelled.
    if (spellings && !rejected?.has(position)) return spellings[position];
    const value = valueAt(values, position);
    return value === null ? null : format(value);
  };
}
