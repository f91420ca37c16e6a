import type { Value, Values } from '../../../src-shared/data/values.ts';
import type { Measure } from '../../../src-shared/flow/components/aggregate.ts';
import { type Accumulator, accumulatorOf } from './accumulators.ts';
import { cellEnd } from './cell-tags.ts';
import { everyRecord, Fields } from './fields.ts';
import { Groups } from './groups.ts';
import { BY_SEQUENCE, mergeRuns } from './merge-runs.ts';
import type { Results } from './page-feed.ts';
import { Records } from './records.ts';
import { fillsBatch, Run, Spill, type Work } from './spill.ts';

/** Three numbers, in an array that may have just doubled. */
const BYTES_A_MEASURE = 40;

export interface Aggregation {
  readonly measures: readonly Measure[];
  /** The cells that start a record's body. One for each measure follows: its input, and in a result its value. */
  readonly width: number;
  readonly locale?: string;
  readonly memory: number;
}

/** The groups that fit in memory at one time. */
interface Pass {
  readonly groups: Groups;
  readonly accumulators: readonly Accumulator[];
}

/** Gives one record for each key, in the order in which the keys first appear. */
export class Aggregator implements Results {
  share = 0;
  readonly #aggregation: Aggregation;
  readonly #spill: Spill;
  readonly #groupBytes: number;
  readonly #distinctBytes: number;
  #pass: Pass;
  #rows = 0;

  constructor(aggregation: Aggregation) {
    const { memory, measures } = aggregation;
    const distinctCounts = measures.filter(({ operation }) => operation === 'countDistinct').length;
    this.#aggregation = aggregation;
    this.#spill = new Spill(memory, memory / 4);
    this.#groupBytes = Math.floor(memory / (distinctCounts > 0 ? 4 : 2));
    this.#distinctBytes = Math.floor(this.#groupBytes / Math.max(1, distinctCounts));
    this.#pass = this.#newPass(0);
  }

  add(records: Records): void {
    records.numberFrom(this.#rows);
    this.#rows += records.count;
    this.#accumulate(records);
  }

  get size(): number {
    const { groups } = this.#pass;
    return groups.rest().reduce((size, run) => size + run.size, groups.table.records.size);
  }

  /** A measure that overflowed has no cell. */
  *pages(): Generator<Records | undefined> {
    for (const page of this.#results()) {
      if (page) this.share = page.sequence(0) / this.#rows;
      yield page;
    }
  }

  close(): void {
    this.#spill.close();
  }

  *#results(): Generator<Records | undefined> {
    // These groups all appeared before any row was set aside.
    yield* this.#resultsOfPass();
    const runs: Run[] = [];
    yield* this.#aggregateRest(runs, 1);
    this.#pass = this.#newPass(0);
    yield* mergeRuns(runs, BY_SEQUENCE, this.#spill);
  }

  #newPass(depth: number): Pass {
    const { measures, locale } = this.#aggregation;
    const setting = { locale, spill: this.#spill, distinctBytes: this.#distinctBytes };
    return {
      groups: new Groups(this.#spill, this.#groupBytes, depth),
      accumulators: measures.map((measure) => accumulatorOf(measure, setting)),
    };
  }

  #accumulate(records: Records): void {
    const { groups, accumulators } = this.#pass;
    const { width } = this.#aggregation;
    const groupOfRow = groups.add(records);
    const fields = Fields.ofBodies(everyRecord(records), width + accumulators.length);
    let size = groups.table.size;
    accumulators.forEach((accumulator, index) => {
      accumulator.add(groupOfRow, groups.count, valuesOf(fields, width + index));
      size += groups.count * BYTES_A_MEASURE + (accumulator.size?.() ?? 0);
    });
    if (size > this.#groupBytes) groups.close();
  }

  *#aggregateRest(runs: Run[], depth: number): Work {
    for (const partition of this.#pass.groups.rest()) {
      this.#pass = this.#newPass(depth);
      for (const page of partition.take()) {
        this.#accumulate(page);
        yield;
      }
      const run = new Run(this.#spill);
      for (const page of this.#resultsOfPass()) {
        if (page) run.addEach(page);
        yield;
      }
      runs.push(run.end());
      yield* this.#aggregateRest(runs, depth + 1);
    }
  }

  *#resultsOfPass(): Generator<Records | undefined> {
    const { groups, accumulators } = this.#pass;
    for (const accumulator of accumulators) yield* accumulator.finish?.() ?? [];
    let page = new Records();
    for (let done = 0; done < groups.count; done += page.count) {
      page = Records.like(page);
      this.#putResults(page, done);
      yield page;
    }
  }

  #putResults(page: Records, firstGroup: number): void {
    const { groups, accumulators } = this.#pass;
    const firsts = groups.table.records;
    for (let group = firstGroup; group < groups.count && !fillsBatch(page.count, page.size); group++) {
      const start = firsts.bodyStart(group);
      let end = start;
      for (let cell = 0; cell < this.#aggregation.width; cell++) end = cellEnd(firsts.view, end);
      page.begin(firsts.sequence(group));
      page.endKey();
      page.copy(firsts, start, end);
      for (const accumulator of accumulators) page.put(accumulator.result(group));
      page.finish();
    }
  }
}

function valuesOf(fields: Fields, field: number): Values {
  return fields.numbers(field) ?? (fields.cells(field) as Value[]);
}
