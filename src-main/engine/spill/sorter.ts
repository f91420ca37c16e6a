import type { Values } from '../../../src-shared/data/values.ts';
import type { Key } from '../../../src-shared/flow/components/keys.ts';
import { everyRecord, Fields } from './fields.ts';
import { isText, keyColumns, rowComparer } from './keys.ts';
import { mergeRuns, type RunOrder } from './merge-runs.ts';
import { ascendingIndexes, sortByNumbers } from './radix-sort.ts';
import { ranksOf, type Work } from './ranks.ts';
import { type Picked, Records } from './records.ts';
import { fillsBatch, Run, Spill } from './spill.ts';

/** The memory that sorting takes beside a record, and beside a text key that may be the only one of its kind. */
const BYTES_A_ROW = 40;
const BYTES_A_TEXT = 160;

export function keyOrder(keys: readonly Key[], locale: string | undefined): RunOrder<Values[]> {
  return { keysOf: (page) => keyColumns(page, keys), compare: rowComparer(keys, locale) };
}

/** Sorts records stably. What outgrows memory is sorted a run at a time, and the runs are merged. */
export class Sorter {
  readonly #keys: readonly Key[];
  readonly #locale?: string;
  readonly #mostBytes: number;
  readonly #bytesARow: number;
  readonly #spill: Spill;
  readonly #runs: Run[] = [];
  #records: Records;

  constructor(keys: readonly Key[], locale: string | undefined, memory: number) {
    this.#keys = keys;
    this.#locale = locale;
    this.#mostBytes = Math.floor(memory / 2);
    this.#bytesARow = BYTES_A_ROW + (keys.some(({ type }) => isText(type)) ? BYTES_A_TEXT : 0);
    this.#spill = new Spill(memory, memory / 4);
    this.#records = Records.growingTo(this.#mostBytes);
  }

  add(records: Records): void {
    this.#records.appendAll(records);
  }

  *spillIfFull(): Work {
    const { size, count } = this.#records;
    if (size + count * this.#bytesARow > this.#mostBytes) yield* this.#writeRun();
  }

  /** A batch at a time. Undefined is a pause. */
  *sorted(): Generator<Picked | undefined> {
    if (this.#runs.length === 0) yield* inBatches(this.#records, yield* this.#order());
    else yield* this.#writeRun();
    this.#records = new Records();
    for (const page of mergeRuns(this.#runs, keyOrder(this.#keys, this.#locale), this.#spill)) {
      yield page && everyRecord(page);
    }
  }

  close(): void {
    this.#spill.close();
  }

  *#writeRun(): Work {
    const run = new Run(this.#spill);
    for (const picked of inBatches(this.#records, yield* this.#order())) {
      run.addEach(picked);
      yield;
    }
    this.#runs.push(run.end());
    this.#records.clear();
  }

  /** One stable pass for each key, the last first. */
  *#order(): Work<Uint32Array> {
    const fields = Fields.ofKeys(this.#records, this.#keys.length);
    const order = ascendingIndexes(fields.size);
    for (const [field, { type, descending }] of [...this.#keys.entries()].reverse()) {
      const numbers =
        fields.numbers(field) ?? (yield* ranksOf(this.#records, fields.places(field), type, this.#locale));
      sortByNumbers(order, numbers, descending);
      yield;
    }
    return order;
  }
}

/** The records at `order`, cut into batches. */
export function* inBatches(records: Records, order: Uint32Array): Generator<Picked> {
  for (let start = 0, end = 0; start < order.length; start = end) {
    end = batchEnd(records, order, start);
    records.prefetch(order.subarray(start, end));
    yield { records, indexes: order.subarray(start, end) };
  }
}

function batchEnd(records: Records, order: Uint32Array, start: number): number {
  let end = start;
  for (let bytes = 0; end < order.length && !fillsBatch(end - start, bytes); end++)
    bytes += records.sizeOf(order[end]);
  return end;
}
