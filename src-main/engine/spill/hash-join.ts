import { Fields } from './fields.ts';
import { BY_SEQUENCE, mergeRuns } from './merge-runs.ts';
import type { Results } from './page-feed.ts';
import { Records } from './records.ts';
import { candidates, type Matches, type Slab, slabOf } from './slab.ts';
import { fillsBatch, Partitions, Run, Spill, type Work } from './spill.ts';

/** The memory that finding a record takes beside the record. */
const BYTES_A_ROW = 40;
const MOST_PARTITIONS = 128;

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

/**
 * Pairs records with equal keys: in left order, the partners of one row in right order, and right rows with no
 * partner last. Where the right side outgrows memory, it joins partitions and merges their pairs into that order.
 */
export class HashJoin implements Results {
  share = 0;
  readonly #rules: JoinRules;
  readonly #spill: Spill;
  readonly #sides: readonly [Run, Run];
  readonly #slabBytes: number;
  #last = new Records();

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

  get size(): number {
    return this.#sides[0].size + this.#sides[1].size;
  }

  /** A pair is a record with the left body for its key and the right body for its own. */
  *pages(): Generator<Records | undefined> {
    for (const page of this.#pairs()) {
      if (page?.count) this.share = Math.min(1, page.sequence(0) / Math.max(1, this.#sides[0].count));
      yield page;
    }
  }

  close(): void {
    this.#spill.close();
  }

  *#pairs(): Generator<Records | undefined> {
    const [left, right] = this.#sides;
    const slabs = (right.size + right.count * BYTES_A_ROW) / this.#slabBytes;
    if (slabs <= 1) {
      for (const matches of this.#join(left, right)) yield matches && this.#recordsOf(matches);
      return;
    }
    // Small partitions are also quick ones, as they stay in the processor's cache.
    const count = Math.min(MOST_PARTITIONS, Math.ceil(slabs * 8));
    const [lefts, rights] = [yield* this.#partition(left, count), yield* this.#partition(right, count)];
    const runs: Run[] = [];
    for (let index = 0; index < count; index++) yield* this.#joinInto(runs, lefts[index], rights[index]);
    yield* mergeRuns(runs, BY_SEQUENCE, this.#spill);
  }

  *#partition(run: Run, count: number): Work<readonly Run[]> {
    const partitions = new Partitions(this.#spill, count);
    for (const page of run.take()) {
      for (let index = 0; index < page.count; index++) partitions.add(page, index);
      yield;
    }
    return partitions.end();
  }

  /** Each slab gives a run. */
  *#joinInto(runs: Run[], left: Run, right: Run): Work {
    let slab: Records | undefined;
    for (const matches of this.#join(left, right)) {
      yield;
      if (!matches) continue;
      if (matches.records[1] !== slab) {
        runs.at(-1)?.end();
        runs.push(new Run(this.#spill));
        slab = matches.records[1];
      }
      runs[runs.length - 1].addEach(this.#recordsOf(matches));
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
      const slab = yield* slabOf(records);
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
      const byte = Math.floor(row / 8);
      const bit = 1 << (row & 7);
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

  #recordsOf({ records: [ours, theirs], indexes: [lefts, rights] }: Matches): Records {
    const page = Records.like(this.#last);
    for (let pair = 0; pair < lefts.length; pair++) {
      const left = lefts[pair];
      const right = rights[pair];
      page.begin(left < 0 ? this.#sides[0].count + theirs.sequence(right) : ours.sequence(left));
      if (left >= 0) page.copy(ours, ours.bodyStart(left), ours.end(left));
      page.endKey();
      if (right >= 0) page.copy(theirs, theirs.bodyStart(right), theirs.end(right));
      page.finish();
    }
    return (this.#last = page);
  }
}

/** Reads a page of a join's results. */
export function pairsOf(page: Records, widths: readonly number[]): Pairs {
  const [lefts, rights] = [new Int32Array(page.count), new Int32Array(page.count)];
  for (let index = 0; index < page.count; index++) {
    lefts[index] = page.hasKey(index) ? page.keyStart(index) : -1;
    rights[index] = page.bodyStart(index) < page.end(index) ? page.bodyStart(index) : -1;
  }
  return [new Fields(page, lefts, widths[0]), new Fields(page, rights, widths[1])];
}

interface LeftProgress {
  /** A bit for each left row. */
  readonly hasPartner: Uint8Array;
  /** The number of the page's first row. */
  readonly first: number;
  /** Whether no slab is to come that could hold a partner. */
  readonly isLast: boolean;
}

function positionsOfPairs(rights: readonly number[]): Uint32Array {
  const positions = new Uint32Array(rights.length);
  let count = 0;
  for (let pair = 0; pair < rights.length; pair++) if (rights[pair] >= 0) positions[count++] = pair;
  return positions.subarray(0, count);
}
