import type { Key } from '../../../src-shared/flow/components/keys.ts';
import { Fields } from './fields.ts';
import { isKeyOf } from './key-table.ts';
import { isText } from './keys.ts';
import { byKeys, mergeRuns } from './merge-runs.ts';
import type { Results } from './page-feed.ts';
import { ascendingIndexes, sortByNumbers } from './radix-sort.ts';
import { ranksOf } from './ranks.ts';
import { Records } from './records.ts';
import { fillsBatch, Run, Spill, type Work } from './spill.ts';

/** The memory that sorting takes beside a record, and beside a text key that may be the only one of its kind. */
const BYTES_A_ROW = 40;
const BYTES_A_TEXT = 160;
/** Few enough for the processor to remember where they all are. */
const PREFETCHED_ROWS = 64;

export interface Sorting {
  readonly keys: readonly Key[];
  readonly locale?: string;
  readonly memory: number;
  /** Where there is one, only the first record of each key is kept, and it hears of each other. */
  readonly drop?: () => void;
}

/** Sorts records stably. What outgrows memory is sorted a run at a time, and the runs are merged. */
export class Sorter implements Results {
  size = 0;
  share = 0;
  readonly #sorting: Sorting;
  readonly #mostBytes: number;
  readonly #bytesARow: number;
  readonly #spill: Spill;
  readonly #runs: Run[] = [];
  #records: Records;

  constructor(sorting: Sorting) {
    const { keys, memory } = sorting;
    this.#sorting = sorting;
    this.#mostBytes = Math.floor(memory / 2);
    this.#bytesARow = BYTES_A_ROW + (keys.some(({ type }) => isText(type)) ? BYTES_A_TEXT : 0);
    this.#spill = new Spill(memory, memory / 4);
    this.#records = Records.growingTo(this.#mostBytes);
  }

  add(records: Records): void {
    this.#records.appendAll(records);
    this.size += records.size;
  }

  *spillIfFull(): Work {
    const { size, count } = this.#records;
    if (size + count * this.#bytesARow > this.#mostBytes) yield* this.#writeRun();
  }

  *pages(): Generator<Records | undefined> {
    const { drop } = this.#sorting;
    const last = new Records();
    for (const page of this.#sorted()) {
      this.share += (page?.size ?? 0) / this.size;
      yield page && drop ? withoutRepeats(page, last, drop) : page;
    }
  }

  close(): void {
    this.#spill.close();
  }

  *#sorted(): Generator<Records | undefined> {
    if (this.#runs.length === 0) yield* gather(this.#records, yield* this.#order());
    else yield* this.#writeRun();
    this.#records = new Records();
    yield* mergeRuns(this.#runs, byKeys(this.#sorting.keys, this.#sorting.locale), this.#spill);
  }

  *#writeRun(): Work {
    const run = new Run(this.#spill);
    for (const page of gather(this.#records, yield* this.#order())) {
      run.addPage(page);
      yield;
    }
    this.#runs.push(run);
    this.#records.clear();
  }

  /** One stable pass for each key, the last first. */
  *#order(): Work<Uint32Array> {
    const { keys, locale } = this.#sorting;
    const fields = Fields.ofKeys(this.#records, keys.length);
    const order = ascendingIndexes(fields.size);
    for (const [field, { type, descending }] of [...keys.entries()].reverse()) {
      const numbers =
        fields.numbers(field) ?? (yield* ranksOf(this.#records, fields.places(field), type, locale));
      sortByNumbers(order, numbers, descending);
      yield;
    }
    return order;
  }
}

/** Copies of the records at `order`, a page at a time. */
function* gather(records: Records, order: Uint32Array): Generator<Records> {
  for (let done = 0, page = new Records(); done < order.length; done += page.count) {
    page = Records.like(page);
    fill(page, records, order.subarray(done));
    yield page;
  }
}

function fill(page: Records, records: Records, order: Uint32Array): void {
  for (let row = 0; row < order.length && !fillsBatch(row, page.size); row++) {
    if (row % PREFETCHED_ROWS === 0) records.prefetch(order.subarray(row, row + PREFETCHED_ROWS));
    page.append(records, order[row]);
  }
}

/** `last` carries the last record that was kept from one page to the next. */
function withoutRepeats(page: Records, last: Records, drop: () => void): Records {
  const kept = new Records();
  for (let index = 0; index < page.count; index++) {
    const before = kept.count > 0 ? kept : last;
    if (
      before.count > 0 &&
      isKeyOf(before, before.count - 1, page.bytes, page.keyStart(index), page.bodyStart(index))
    )
      drop();
    else kept.append(page, index);
  }
  last.clear();
  last.append(page, page.count - 1);
  return kept;
}
