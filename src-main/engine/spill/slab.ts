import { KeyTable } from './key-table.ts';
import type { Records } from './records.ts';
import { fillsBatch, type Work } from './spill.ts';

const STRETCH = 8192;

/** A join's right rows in memory. The table finds the first with a key, and `next` leads on to the others. */
export interface Slab {
  readonly table: KeyTable;
  readonly next: Int32Array;
  readonly hasPartner: Uint8Array;
}

/** Pairs by the indexes of their left and right records, with -1 for a missing side. */
export interface Matches {
  readonly records: readonly [Records, Records];
  readonly indexes: readonly [number[], number[]];
}

export function* slabOf(records: Records): Work<Slab> {
  const slab = {
    table: new KeyTable(records),
    next: new Int32Array(records.count),
    hasPartner: new Uint8Array(records.count),
  };
  for (let end = records.count; end > 0; end -= STRETCH) {
    enterBackwards(slab, Math.max(0, end - STRETCH), end);
    yield;
  }
  return slab;
}

function enterBackwards({ table, next }: Slab, start: number, end: number): void {
  const { records } = table;
  const hashes = table.prepare(records, start, end);
  for (let index = end - 1; index >= start; index--) {
    if (!records.hasKey(index)) continue;
    next[index] = table.findKeyOf(records, index, hashes[index - start]);
    table.enter(index);
  }
}

/** The pairs with equal keys. A left row that could end up with none is followed by a stand-in, paired with -1. */
export function* candidates(page: Records, { table, next }: Slab, isFiltered: boolean): Generator<Matches> {
  const records = [page, table.records] as const;
  const partners = table.findAll(page);
  let left = 0;
  const nextBatch = (): Matches => {
    const [lefts, rights]: number[][] = [[], []];
    for (let bytes = 0; left < page.count && !fillsBatch(lefts.length, bytes);) {
      const right = partners[left];
      lefts.push(left);
      rights.push(right);
      bytes += page.sizeOf(left) + (right < 0 ? 0 : table.records.sizeOf(right));
      if (right < 0 || ((partners[left] = next[right]) < 0 && !isFiltered)) left++;
    }
    return { records, indexes: [lefts, rights] };
  };
  while (left < page.count) yield nextBatch();
}
