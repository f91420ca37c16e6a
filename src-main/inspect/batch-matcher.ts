import type { Batch, Selection } from '../../src-shared/data/batch.ts';
import type { Value } from '../../src-shared/data/values.ts';
import type { ConditionTest } from '../engine/components/split-routing.ts';

interface Groups {
  /** The first row of each distinct value. */
  readonly firsts: Selection;
  /** By position, the next row with the same value, or -1. */
  readonly next: Int32Array;
}

function groupsOf({ vectors, rows, size }: Batch, column: number): Groups | undefined {
  if (vectors[column].misfits?.().size) return undefined;
  const values = vectors[column].values();
  const next = new Int32Array(size);
  const firsts = new Map<Value, number>();
  for (let index = rows.length - 1; index >= 0; index--) {
    const position = rows[index];
    next[position] = firsts.get(values[position]) ?? -1;
    firsts.set(values[position], position);
  }
  return { firsts: Uint32Array.from(firsts.values()).sort(), next };
}

/** Finds the rows of a batch that meet a condition. One that reads a single column is tested once for each value. */
export class BatchMatcher {
  readonly #batch: Batch;
  readonly #groups = new Map<number, Groups | undefined>();

  constructor(batch: Batch) {
    this.#batch = batch;
  }

  each(test: ConditionTest, soleColumn: number | undefined, visit: (position: number) => void): void {
    if (soleColumn !== undefined && !this.#groups.has(soleColumn))
      this.#groups.set(soleColumn, groupsOf(this.#batch, soleColumn));
    const groups = this.#groups.get(soleColumn ?? -1);
    for (const first of test({ ...this.#batch, rows: groups?.firsts ?? this.#batch.rows }).matched) {
      for (let position = first; position >= 0; position = groups ? groups.next[position] : -1)
        visit(position);
    }
  }
}
