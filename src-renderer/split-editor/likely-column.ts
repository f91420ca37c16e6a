import type { Column } from '../../src-shared/data/batch.ts';
import { familyOf } from '../../src-shared/data/types.ts';
import type { SampleSummary } from '../../src-shared/ipc/live-counts.ts';

const MOST_CATEGORIES = 30;

/** The index of the column that rows are most likely to be split by: one with a few repeated values, text first. */
export function likelyColumn(columns: readonly Column[], values: SampleSummary['values']): number {
  const few = [...values.keys()].filter((index) => {
    const own = values[index];
    return own.length > 1 && own.length <= MOST_CATEGORIES && own[0].rows > 1;
  });
  return few.find((index) => familyOf(columns[index].type) === 'text') ?? few.at(0) ?? 0;
}
