import type { Batch } from '../../src-shared/data/batch.ts';
import type { ConditionTest } from '../engine/components/split-routing.ts';
import { eachMember, groupByValue, type ValueGroups } from '../engine/components/value-groups.ts';

/** Finds the rows of a batch that meet a condition. One that reads a single column is tested once for each value. */
export class BatchMatcher {
  readonly #batch: Batch;
  readonly #groups = new Map<number, ValueGroups | undefined>();

  constructor(batch: Batch) {
    this.#batch = batch;
  }

  each(test: ConditionTest, soleColumn: number | undefined, visit: (position: number) => void): void {
    if (soleColumn !== undefined && !this.#groups.has(soleColumn))
      this.#groups.set(soleColumn, groupByValue(this.#batch, soleColumn));
    const groups = this.#groups.get(soleColumn ?? -1);
    const { matched } = test({ ...this.#batch, rows: groups?.firsts ?? this.#batch.rows });
    if (groups) eachMember(groups, matched, visit);
    else for (const position of matched) visit(position);
  }
}
