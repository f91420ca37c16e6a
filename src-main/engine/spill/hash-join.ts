import { Fields } from './fields.ts';
import { KeyTable } from './key-table.ts';
import { BY_SEQUENCE, mergeRuns } from './merge-runs.ts';
import type { Work } from './ranks.ts';
import { Records } from './records.ts';
import { fillsBatch, Partitions, Run, Spill } from './spill.ts';

/** The memory that finding a record takes beside the record. */
const BYTES_A_ROW = 40;
const MOST_PARTITIONS = 128;
const STRETCH = 8192;

/** The bodies of the left and the right rows of some pairs. A side that a pair lacks is all NULL. */
export type Pairs = readonly [Fields, Fields];

export interface JoinRules {
  /** For each side: the cells of a record's body, and whether a row with no partner is kept. */
  readonly widths: readonly number[];
  readonly keepsUnmatched: readonly boolean[];
  /** Which of the pairs at `rows` meet the condition, where there is one. */
  readonly filter?: (pairs: Pairs, rows: Uint32Array) => Uint32Array;
  /** Hears of each row that has no partner and is not kept. */
  readonly drop: () => void;
  readonly memory: number;
}

/** Pairs by the indexes of their records, with -1 for a missing side. */
interface Matches {
  readonly records: readonly [Records, Records];
  readonly indexes: readonly [number[], number[]];
}

/**
 * Pairs records with equal keys: in left order, the partners of one row in right order, and right rows with no
 * partner last. Where the right side outgrows memory, it joins partitions and merges their pairs into that order.
 */
export class HashJoin {
  readonly #rules: JoinRules;
  readonly #spill: Spill;
  readonly #sides: readonly [Run, Run];
  readonly #slabBytes: number;

  constructor(rules: JoinRules) {
    this.#rules = rules;
    this.#spill = new Spill(rules.memory, rules.memory / 4);
    this.#sides = [new Run(this.#spill), new Run(this.#spill)];
    this.#slabBytes = Math.floor(rules.memory / 2);
  }

  add(side: number, records: Records): void {
    records.numberFrom(this.#sides[side].count);
    this.#sides[side].addPage(records);
  }

  /** Undefined is a pause. */
  *pairs(): Generator<Pairs | undefined> {
    const [left, right] = this.#sides;
    const slabs = (right.size + right.count * BYTES_A_ROW) / this.#slabBytes;
    if (slabs <= 1) {
      for (const matches of this.#join(left, right)) yield matches && this.#fieldsOf(matches);
      return;
    }
    // Small partitions are also quick ones, as they stay in the processor's cache.
    const count = Math.min(MOST_PARTITIONS, Math.ceil(slabs * 8));
    const [lefts, rights] = [yield* this.#partition(left, count), yield* this.#partition(right, count)];
    const runs: Run[] = [];
    for (let index = 0; index < count; index++) yield* this.#joinInto(runs, lefts[index], rights[index]);
    for (const page of mergeRuns(runs, BY_SEQUENCE, this.#spill)) yield page && this.#fieldsOfJoined(page);
  }

  close(): void {
    this.#spill.close();
  }

  *#partition(run: Run, count: number): Work<readonly Run[]> {
    const partitions = new Partitions(this.#spill, count);
    for (const page of run.take()) {
      for (let index = 0; index < page.count; index++) partitions.add(page, index);
      yield;
    }
    return partitions.end();
  }

  /** A pair becomes a record with the left body for its key and the right body for its own. Each slab gives a run. */
  *#joinInto(runs: Run[], left: Run, right: Run): Work {
    const joined = new Records();
    let slab: Records | undefined;
    for (const matches of this.#join(left, right)) {
      yield;
      if (!matches) continue;
      const [[ours, theirs], [lefts, rights]] = [matches.records, matches.indexes];
      if (theirs !== slab) {
        runs.at(-1)?.end();
        runs.push(new Run(this.#spill));
        slab = theirs;
      }
      for (let pair = 0; pair < lefts.length; pair++) {
        const [i, j] = [lefts[pair], rights[pair]];
        joined.clear();
        joined.begin(i < 0 ? this.#sides[0].count + theirs.sequence(j) : ours.sequence(i));
        if (i >= 0) joined.copy(ours, ours.bodyStart(i), ours.end(i));
        joined.endKey();
        if (j >= 0) joined.copy(theirs, theirs.bodyStart(j), theirs.end(j));
        joined.finish();
        runs[runs.length - 1].add(joined, 0);
      }
    }
  }

  /** Takes the right side a slab at a time, for the rows of one key alone may outgrow memory. */
  *#join(left: Run, right: Run): Generator<Matches | undefined> {
    const pages = right.take();
    const hasPartner = new Uint8Array(Math.ceil(left.count / 8));
    let next = pages.next();
    do {
      const records = Records.growingTo(Math.min(right.size, this.#slabBytes));
      for (
        ;
        !next.done && records.size + records.count * BYTES_A_ROW <= this.#slabBytes;
        next = pages.next()
      ) {
        records.appendAll(next.value);
        yield;
      }
      const slab = yield* indexed(records);
      const isLast = next.done === true;
      let first = 0;
      for (const page of isLast ? left.take() : left.pages()) {
        const progress = { hasPartner, first, isLast };
        for (const found of candidates(page, slab, this.#rules.filter !== undefined))
          yield this.#settle(found, slab, progress);
        first += page.count;
      }
      yield* this.#unmatchedOf(slab);
    } while (!next.done);
  }

  /** Leaves out the pairs that fail the condition, and the stand-ins for left rows that turn out to have a partner. */
  #settle(found: Matches, slab: Slab, { hasPartner, first, isLast }: LeftProgress): Matches {
    const { filter, keepsUnmatched, drop } = this.#rules;
    const [lefts, rights] = found.indexes;
    const passed = filter?.(this.#fieldsOf(found), positionsOfPairs(rights));
    let kept = 0;
    for (let pair = 0, nextPassed = 0; pair < lefts.length; pair++) {
      const row = first + lefts[pair];
      const [byte, bit] = [Math.floor(row / 8), 1 << (row & 7)];
      if (rights[pair] >= 0) {
        if (passed && passed[nextPassed] !== pair) continue;
        nextPassed++;
        hasPartner[byte] |= bit;
        slab.hasPartner[rights[pair]] = 1;
      } else if (!isLast || hasPartner[byte] & bit) continue;
      else if (!keepsUnmatched[0]) {
        drop();
        continue;
      }
      lefts[kept] = lefts[pair];
      rights[kept++] = rights[pair];
    }
    lefts.length = rights.length = kept;
    return found;
  }

  *#unmatchedOf({ table: { records }, hasPartner }: Slab): Generator<Matches> {
    for (let index = 0; index < records.count;) {
      const rights: number[] = [];
      for (let bytes = 0; index < records.count && !fillsBatch(rights.length, bytes); index++) {
        if (hasPartner[index]) continue;
        if (this.#rules.keepsUnmatched[1]) bytes += records.sizeOf(rights[rights.push(index) - 1]);
        else this.#rules.drop();
      }
      yield { records: [records, records], indexes: [rights.map(() => -1), rights] };
    }
  }

  #fieldsOf({ records, indexes }: Matches): Pairs {
    const ofSide = (side: number): Fields =>
      Fields.ofBodies({ records: records[side], indexes: indexes[side] }, this.#rules.widths[side]);
    return [ofSide(0), ofSide(1)];
  }

  #fieldsOfJoined(page: Records): Pairs {
    const [lefts, rights] = [new Int32Array(page.count), new Int32Array(page.count)];
    for (let index = 0; index < page.count; index++) {
      lefts[index] = page.hasKey(index) ? page.keyStart(index) : -1;
      rights[index] = page.bodyStart(index) < page.end(index) ? page.bodyStart(index) : -1;
    }
    return [new Fields(page, lefts, this.#rules.widths[0]), new Fields(page, rights, this.#rules.widths[1])];
  }
}

/** Right rows in memory. The table finds the first with a key, and `next` leads on to the others. */
interface Slab {
  readonly table: KeyTable;
  readonly next: Int32Array;
  readonly hasPartner: Uint8Array;
}

interface LeftProgress {
  /** A bit for each left row. */
  readonly hasPartner: Uint8Array;
  /** The number of the page's first row. */
  readonly first: number;
  /** Whether no slab is to come that could hold a partner. */
  readonly isLast: boolean;
}

function* indexed(records: Records): Work<Slab> {
  const table = new KeyTable(records);
  const next = new Int32Array(records.count);
  const enter = (start: number, end: number): void => {
    const hashes = table.prepare(records, start, end);
    for (let index = end - 1; index >= start; index--) {
      if (!records.hasKey(index)) continue;
      next[index] = table.findKeyOf(records, index, hashes[index - start]);
      table.enter(index);
    }
  };
  for (let end = records.count; end > 0; end -= STRETCH) {
    enter(Math.max(0, end - STRETCH), end);
    yield;
  }
  return { table, next, hasPartner: new Uint8Array(records.count) };
}

/** The pairs with equal keys. A left row that could end up with none is followed by a stand-in, paired with -1. */
function* candidates(page: Records, { table, next }: Slab, isFiltered: boolean): Generator<Matches> {
  const slab = table.records;
  let [lefts, rights, bytes]: [number[], number[], number] = [[], [], 0];
  const firsts = table.findAll(page);
  for (let left = 0; left < page.count; left++) {
    let right = firsts[left];
    const needsStandIn = isFiltered || right < 0;
    for (; right >= 0; right = next[right]) {
      lefts.push(left);
      rights.push(right);
      bytes += page.sizeOf(left) + slab.sizeOf(right);
      if (!fillsBatch(lefts.length, bytes)) continue;
      yield { records: [page, slab], indexes: [lefts, rights] };
      [lefts, rights, bytes] = [[], [], 0];
    }
    if (!needsStandIn) continue;
    lefts.push(left);
    rights.push(-1);
  }
  yield { records: [page, slab], indexes: [lefts, rights] };
}

function positionsOfPairs(rights: readonly number[]): Uint32Array {
  const positions = new Uint32Array(rights.length);
  let count = 0;
  for (let pair = 0; pair < rights.length; pair++) if (rights[pair] >= 0) positions[count++] = pair;
  return positions.subarray(0, count);
}
