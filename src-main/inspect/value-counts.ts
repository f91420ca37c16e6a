import type { Batch, Column } from '../../src-shared/data/batch.ts';
import { formatter } from '../../src-shared/data/format.ts';
import { type Value, valueAt } from '../../src-shared/data/values.ts';
import { literalFor } from '../../src-shared/expression/index.ts';
import type { ColumnValues, ValueCount } from '../../src-shared/ipc/live-counts.ts';
import { LIMITS } from '../../src-shared/limits.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { quoted } from '../../src-shared/wording.ts';
import type { TapRequest } from '../engine/data-flow/tap.ts';
import { type WatchControls, watchRows } from './watch-rows.ts';

/** Past this many, a new value is passed over. The counts of those that are kept stay exact. */
const MOST_KEPT = 50_000;
const LONGEST_KEPT = 1000;

/** Counts the values of one column, taking as one those that `==` does. */
export class ValueTally {
  rows = 0;
  readonly #column: Column;
  readonly #index: number;
  readonly #kept = new Map<Value, { readonly value: Value; rows: number }>();

  constructor(columns: readonly Column[], index: number) {
    this.#column = columns[index];
    this.#index = index;
  }

  add({ vectors, rows }: Batch): void {
    const [values, misfits] = [vectors[this.#index].values(), vectors[this.#index].misfits?.()];
    const format = formatter(this.#column.type);
    this.rows += rows.length;
    for (const position of rows) {
      const value = valueAt(values, position);
      if (value === null && misfits?.has(position)) continue;
      const isObject = typeof value === 'object' && value !== null;
      const key = isObject ? ('instant' in value ? value.instant : format(value)) : value;
      const entry = this.#kept.get(key) ?? this.#admit(key, value);
      if (entry) entry.rows++;
    }
  }

  mostFrequent(most: number): ValueCount[] {
    const { type } = this.#column;
    const format = formatter(type);
    return [...this.#kept.values()]
      .sort((a, b) => b.rows - a.rows)
      .slice(0, most)
      .map(({ value, rows }) => ({
        text: value === null ? null : format(value),
        literal: literalFor(value, type),
        rows,
      }));
  }

  #admit(spelled: Value, value: Value): { rows: number } | undefined {
    if (typeof spelled === 'string' && spelled.length > LONGEST_KEPT) return undefined;
    const key = typeof spelled === 'string' ? spelled.normalize() : spelled;
    const known = this.#kept.get(key);
    if (known || this.#kept.size >= MOST_KEPT) return known;
    // A copy, since a slice would keep its whole block of the file alive.
    const entry = { value: structuredClone(value), rows: 0 };
    this.#kept.set(structuredClone(key), entry);
    return entry;
  }
}

/** The values of a column over a whole output: as many as a split can have cases. */
export function countValues(
  request: TapRequest & { readonly column: string },
  controls: WatchControls<ColumnValues> = {},
): Promise<ColumnValues> {
  return watchRows(
    request,
    (start) => {
      const index = start.columns.findIndex(({ name }) => name === request.column);
      if (index < 0) throw new UserError(`There is no column ${quoted(request.column)}. Choose another.`);
      const tally = new ValueTally(start.columns, index);
      return {
        reads: [start.columns[index]],
        take: (batch) => tally.add(batch),
        answer(isComplete) {
          const values = tally.mostFrequent(LIMITS.splitCases);
          const otherRows = values.reduce((rest, { rows }) => rest - rows, tally.rows);
          return { values, otherRows, rows: tally.rows, isComplete, share: start.share() };
        },
      };
    },
    controls,
  );
}
