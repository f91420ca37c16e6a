import type { Batch, Selection } from '../../../src-shared/data/batch.ts';
import type { Value } from '../../../src-shared/data/values.ts';

/** A batch's rows by their value in one column. A condition on that column alone is the same for a whole group. */
export interface ValueGroups {
  /** The first row of each group. */
  readonly firsts: Selection;
  /** By position, the first row of its group. */
  readonly firstOf: Int32Array;
  /** By position, the next row of its group, or -1. */
  readonly next: Int32Array;
}

/** Undefined where a cell does not fit its type, and so has no value to go by. */
export function groupByValue({ vectors, rows, size }: Batch, column: number): ValueGroups | undefined {
  if (vectors[column].misfits?.().size) return undefined;
  const values = vectors[column].values();
  const [firstOf, lastOf, next] = [new Int32Array(size), new Int32Array(size), new Int32Array(size).fill(-1)];
  const firsts = new Map<Value, number>();
  for (let index = 0; index < rows.length; index++) {
    const position = rows[index];
    const first = firsts.get(values[position]) ?? position;
    if (first === position) firsts.set(values[position], position);
    else next[lastOf[first]] = position;
    firstOf[position] = first;
    lastOf[first] = position;
  }
  return { firsts: Uint32Array.from(firsts.values()), firstOf, next };
}

/** Visits every row of the groups that start at `firsts`. */
export function eachMember(
  { next }: ValueGroups,
  firsts: Iterable<number>,
  visit: (position: number) => void,
): void {
  for (const first of firsts)
    for (let position = first; position >= 0; position = next[position]) visit(position);
}
