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
  readonly pages: Iterator<Records, undefined>;
  /** Undefined once the run has ended. */
  head?: { readonly page: Records; readonly keys: Keys };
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
  if (runs.length === 0) return;
  const tournament = new Tournament(runs, order);
  let page = tournament.fill(new Records());
  for (; page.count > 0; page = tournament.fill(Records.like(page))) yield page;
}

/** A tree of matches between the first records of runs. Each next record takes one comparison a level. */
class Tournament<Keys> {
  readonly #order: RunOrder<Keys>;
  readonly #cursors: readonly Cursor<Keys>[];
  /** The run that lost at each node. The leaves follow the nodes, and node 0 has the winner. */
  readonly #losers: Int32Array;

  constructor(runs: readonly Run[], order: RunOrder<Keys>) {
    this.#order = order;
    this.#cursors = runs.map((run) => ({ pages: run.take(), head: undefined, index: 0 }));
    for (const cursor of this.#cursors) this.#turnPage(cursor);
    this.#losers = new Int32Array(runs.length);
    this.#losers[0] = this.#winnerAt(1);
  }

  fill(merged: Records): Records {
    const losers = this.#losers;
    while (!fillsBatch(merged.count, merged.size)) {
      let winner = losers[0];
      const cursor = this.#cursors[winner];
      if (!cursor.head) break;
      merged.append(cursor.head.page, cursor.index);
      if (++cursor.index === cursor.head.page.count) this.#turnPage(cursor);
      for (let node = (winner + losers.length) >> 1; node > 0; node >>= 1) {
        const rival = losers[node];
        if (!this.#beats(rival, winner)) continue;
        losers[node] = winner;
        winner = rival;
      }
      losers[0] = winner;
    }
    return merged;
  }

  #winnerAt(node: number): number {
    if (node >= this.#losers.length) return node - this.#losers.length;
    const [a, b] = [this.#winnerAt(2 * node), this.#winnerAt(2 * node + 1)];
    const [winner, loser] = this.#beats(a, b) ? [a, b] : [b, a];
    this.#losers[node] = loser;
    return winner;
  }

  #beats(run: number, other: number): boolean {
    const a = this.#cursors[run];
    const b = this.#cursors[other];
    if (!a.head || !b.head) return a.head !== undefined;
    return (this.#order.compare(a.head.keys, a.index, b.head.keys, b.index) || run - other) < 0;
  }

  #turnPage(cursor: Cursor<Keys>): void {
    const { value: page } = cursor.pages.next();
    cursor.head = page && { page, keys: this.#order.keysOf(page) };
    cursor.index = 0;
  }
}
