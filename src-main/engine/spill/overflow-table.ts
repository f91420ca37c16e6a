import type { Database, Statement } from '../../formats/sqlite/open.ts';
import { Records, SLACK } from './records.ts';
import { openSpillDatabase, spilling } from './spill.ts';

const ROWS_A_STATEMENT = 128;

/** Records on disk, by key. A statement takes many, because a call costs more than a search. */
export class OverflowTable {
  readonly #database: Database;
  readonly #insert: Statement;
  readonly #select: Statement;

  constructor(cacheBytes: number) {
    const rows = (row: string): string => Array(ROWS_A_STATEMENT).fill(row).join();
    this.#database = openSpillDatabase(
      `PRAGMA cache_size = ${-Math.ceil(cacheBytes / 1024)}; CREATE TABLE records (key TEXT PRIMARY KEY, record TEXT) WITHOUT ROWID`,
    );
    // The NULLs that fill up a last statement are ignored too.
    this.#insert = this.#database.prepare(`INSERT OR IGNORE INTO records VALUES ${rows('(?,?)')}`);
    this.#select = this.#database
      .prepare(`SELECT group_concat(record, '') FROM records WHERE key IN (${rows('?')})`)
      .pluck();
  }

  /** Keeps the records at `indexes` whose keys are new, and says how many those are. */
  add(records: Records, indexes: readonly number[]): number {
    const text = asText(records);
    const values = indexes.flatMap((index) => [
      text.slice(records.keyStart(index), records.bodyStart(index)),
      text.slice(records.starts[index], records.end(index)),
    ]);
    return inGroups(values, ROWS_A_STATEMENT * 2).reduce(
      (added, group) => added + spilling(() => this.#insert.run(...group)).changes,
      0,
    );
  }

  /** The records that have the key of one of those at `indexes`, in any order. */
  find(keys: Records, indexes: readonly number[]): Records {
    const text = asText(keys);
    const values = indexes.map((index) => text.slice(keys.keyStart(index), keys.bodyStart(index)));
    const found = inGroups(values, ROWS_A_STATEMENT).map(
      (group) => spilling(() => this.#select.get(...group) as string | null) ?? '',
    );
    const { buffer, byteOffset, length } = Buffer.from(found.join('') + ' '.repeat(SLACK), 'latin1');
    return Records.from({ bytes: new Uint8Array(buffer, byteOffset, length) });
  }

  close(): void {
    this.#database.close();
  }
}

/** A character for each byte. Slices of it cost far less to make and to bind than BLOBs do. */
function asText({ bytes, size }: Records): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, size).toString('latin1');
}

function inGroups(values: readonly string[], size: number): (string | null)[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, group) =>
    Array.from({ length: size }, (_, index) => values[group * size + index] ?? null),
  );
}
