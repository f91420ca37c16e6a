import type { Values } from '../../../src-shared/data/values.ts';
import type { Key } from '../../../src-shared/flow/components/keys.ts';
import { keyColumns, rowComparer } from './keys.ts';
import { Records } from './records.ts';
import { fillsBatch, Run, type Spill } from './spill.ts';

/** Each run that is being merged has a page in memory. */
const MOST_MERGED = 128;

/** How records are ordered: `keysOf` reads a page once, for `compare`. */
interface RunOrder<Keys> {
  keysOf(page: Records): Keys;
  compare(a: Keys, i: number, b: Keys, j: number): number;
}

export const BY_SEQUENCE: RunOrder<Records> = {
  keysOf: (page) => page,
  compare: (a, i, b, j) => a.sequence(i) - b.sequence(j),
};

export function byKeys(keys: readonly Key[], locale: string | undefined): RunOrder<Values[]> {
  return { keysOf: (page) => keyColumns(page, keys), compare: rowComparer(keys, locale) };
}

interface Cursor<Keys> {
  readonly run: number;
  readonly pages: Iterator<Records, undefined>;
  page: Records;
  keys: Keys;
  index: number;
}

/** Merges runs that are each in order. Of equal records, an earlier run's come first. Undefined is a pause. */
export function* mergeRuns<Keys>(
  runs: readonly Run[],
  order: RunOrder<Keys>,
  spill: Spill,
): Generator<Records | undefined, void> {
  if (runs.length <= MOST_MERGED) return yield* mergeAtOnce(runs, order);
  const longer: Run[] = [];
  for (let first = 0; first < runs.length; first += MOST_MERGED) {
    const run = new Run(spill);
    for (const page of mergeAtOnce(runs.slice(first, first + MOST_MERGED), order)) {
      run.addPage(page);
      yield;
    }
    longer.push(run);
  }
  yield* mergeRuns(longer, order, spill);
}

function* mergeAtOnce<Keys>(runs: readonly Run[], order: RunOrder<Keys>): Generator<Records, void> {
  const heap = runs.flatMap((each, run): Cursor<Keys>[] => {
    const pages = each.take() as Iterator<Records, undefined>;
    const { value: page } = pages.next();
    return page ? [{ run, pages, page, keys: order.keysOf(page), index: 0 }] : [];
  });
  const compare = (a: Cursor<Keys>, b: Cursor<Keys>): number =>
    order.compare(a.keys, a.index, b.keys, b.index) || a.run - b.run;
  heap.sort(compare);
  for (let merged = new Records(); heap.length > 0;) {
    merged = Records.like(merged);
    fill(merged, heap, order, compare);
    yield merged;
  }
}

function fill<Keys>(
  merged: Records,
  heap: Cursor<Keys>[],
  order: RunOrder<Keys>,
  compare: (a: Cursor<Keys>, b: Cursor<Keys>) => number,
): void {
  while (heap.length > 0 && !fillsBatch(merged.count, merged.size)) {
    let cursor = heap[0];
    merged.append(cursor.page, cursor.index);
    if (++cursor.index === cursor.page.count) {
      const { value: page } = cursor.pages.next();
      if (page) Object.assign(cursor, { page, keys: order.keysOf(page), index: 0 });
      else cursor = heap.pop() as Cursor<Keys>;
      if (heap.length === 0) return;
    }
    let at = 0;
    for (let child = 1; child < heap.length; child = 2 * at + 1) {
      if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0) child++;
      if (compare(cursor, heap[child]) < 0) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = cursor;
  }
}
