import { type Batch, type Column, type Selection, without } from '../../src-shared/data/batch.ts';
import type { ConditionResult } from '../../src-shared/expression/index.ts';
import type { ConditionalSplit } from '../../src-shared/flow/components/conditional-split.ts';
import { tolerantSplit } from '../../src-shared/flow/tolerant-split.ts';
import type { CaseCount, SplitCounts } from '../../src-shared/ipc/live-counts.ts';
import { formatCount } from '../../src-shared/wording.ts';
import { RowFaults } from '../engine/components/row-faults.ts';
import {
  type Handling,
  handlingOf,
  NULL_CONDITION,
  routeRows,
  type RoutingCase,
} from '../engine/components/split-routing.ts';
import { noCounts } from '../engine/counts.ts';
import { BatchMatcher } from './batch-matcher.ts';
import type { Condition, Conditions } from './conditions.ts';

interface TalliedCase {
  /** Its place among all the cases, valid or not. */
  readonly index: number;
  readonly condition: Condition;
  readonly handling: Handling;
  /** By the earlier case's place among the valid ones. */
  readonly lost: Float64Array;
  rows: number;
  nulls: number;
  faults: number;
  nearMisses: number;
  failure?: string;
}

/** Counts where a split sends rows. A row that would fail a run is set aside, so that the rest still count. */
export class SplitTally {
  readonly #split: ConditionalSplit;
  readonly #columns: readonly Column[];
  readonly #cases: readonly TalliedCase[];
  readonly #routing: readonly RoutingCase[];
  readonly #totals = { rows: 0, defaultRows: 0, errorRows: 0 };

  constructor(split: ConditionalSplit, conditions: Conditions) {
    this.#split = split;
    this.#columns = conditions.scope.columns;
    this.#cases = split.cases.flatMap((each, index) => {
      const handling = handlingOf(split, each);
      const condition = conditions.get(each.condition, handling.onTruncation === 'ignore');
      const zeros = { rows: 0, nulls: 0, faults: 0, nearMisses: 0, lost: new Float64Array(index) };
      return condition ? [{ index, condition, handling, ...zeros }] : [];
    });
    const tolerant = tolerantSplit(split);
    this.#routing = this.#cases.map(({ condition, index }) => ({
      ...handlingOf(tolerant, tolerant.cases[index]),
      subject: '',
      test: condition.test,
      soleColumn: condition.soleColumn,
    }));
  }

  get reads(): Column[] {
    return this.#cases.flatMap(({ condition }) => condition.reads);
  }

  add(batch: Batch): void {
    const { match } = this.#split;
    const faults = new RowFaults(noCounts(0));
    const { routed, unmatched } = routeRows({ match, cases: this.#routing }, batch, faults, (result, at) =>
      noteResult(this.#cases[at], result, batch),
    );
    this.#totals.rows += batch.rows.length;
    this.#totals.defaultRows += unmatched.length;
    this.#totals.errorRows += batch.rows.length - faults.kept(batch.rows).length;
    const leftOver = new BatchMatcher({ ...batch, rows: unmatched });
    this.#cases.forEach((each, at) => {
      const { relaxed, soleColumn } = each.condition;
      each.rows += routed[at].length;
      if (relaxed) leftOver.each(relaxed.test, soleColumn, () => each.nearMisses++);
    });
    if (match !== 'all') this.#addLosses(batch, routed, unmatched);
  }

  counts(isComplete: boolean): SplitCounts {
    const cases = this.#split.cases.map((): CaseCount | null => null);
    for (const { index, condition, lost, rows, nulls, faults, failure, nearMisses } of this.#cases) {
      const lostTo = this.#cases.flatMap((earlier, at) =>
        lost[at] > 0 ? [{ index: earlier.index, rows: lost[at] }] : [],
      );
      const nearMiss =
        condition.relaxed && nearMisses > 0
          ? { rows: nearMisses, condition: condition.relaxed.text }
          : undefined;
      cases[index] = { rows, nulls, faults, failure, lostTo, nearMiss };
    }
    return { ...this.#totals, cases, columns: this.#columns, isComplete };
  }

  #addLosses(batch: Batch, routed: readonly Selection[], unmatched: Selection): void {
    const taken = new BatchMatcher({ ...batch, rows: without(batch.rows, unmatched) });
    const takers = new Int32Array(batch.size).fill(-1);
    this.#cases.forEach(({ condition: { test, soleColumn }, lost }, at) => {
      const lose = (position: number): void => void (takers[position] >= 0 && lost[takers[position]]++);
      if (at > 0) taken.each(test, soleColumn, lose);
      for (const position of routed[at]) takers[position] = at;
    });
  }
}

function noteResult(
  tallied: TalliedCase,
  { nulls, faults }: Pick<ConditionResult, 'nulls' | 'faults'>,
  { origin }: Batch,
): void {
  const { onNull, onError, onTruncation } = tallied.handling;
  tallied.nulls += nulls.length;
  tallied.faults += faults.length;
  if (tallied.failure !== undefined) return;
  const [first] = [
    faults.find(({ kind }) => (kind === 'error' ? onError : onTruncation) === 'fail'),
    onNull === 'fail' && nulls.length > 0 ? { position: nulls[0], message: NULL_CONDITION } : undefined,
  ]
    .flatMap((each) => each ?? [])
    .sort((a, b) => a.position - b.position);
  if (first)
    tallied.failure = `${origin.unit} ${formatCount(origin.numberAt(first.position))}: ${first.message}`;
}
