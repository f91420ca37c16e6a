import { randomUUID } from 'node:crypto';
import { familyOf, isNumeric } from '../../../src-shared/data/types.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import type { Arrangement, Listing } from '../../../src-shared/ipc/listing.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoteName } from '../../formats/sqlite/sql-text.ts';
import { type Condition, conditionFor } from './filter-sql.ts';
import { breathe, type RowStore } from './row-store.ts';

const FILTERED_CELLS = 200_000;
const STREAMED_CELLS = 16_384;
const STREAMED_MILLISECONDS = 20;

/** A store's rows by position. Unless rowids serve as positions, a temporary table lists them in order. */
export class RowOrder {
  readonly id = randomUUID();
  readonly store: RowStore;
  readonly #list?: string;
  #listed = 0;
  #isDropped = false;

  private constructor(store: RowStore, hasList: boolean) {
    this.store = store;
    if (!hasList) return;
    this.#list = `temp.${quoteName(this.id)}`;
    store.database.exec(`CREATE TABLE ${this.#list} (id INTEGER)`);
  }

  /** All the rows, in the store's own order. */
  static of(store: RowStore): RowOrder {
    const order = new RowOrder(store, store.firstRowid === undefined);
    if (order.#list) order.#fill(`FROM ${store.table} t ORDER BY t._rowid_`);
    return order;
  }

  get count(): number {
    return this.#list ? this.#listed : this.store.count;
  }

  get listing(): Listing {
    const { columns, shortfall } = this.store;
    return {
      id: this.id,
      columns: columns.map(({ name, type }) => ({ name, type })),
      count: this.count,
      shortfall,
    };
  }

  /** `expressions` for each row from position `start`. The database is locked until the iteration ends. */
  read(expressions: readonly string[], start: number, count: number): IterableIterator<StoredValue[]> {
    const sql = `SELECT ${expressions.join(', ')} ${this.#range(start, count)} ORDER BY ${this.#position}`;
    return this.store.database.prepare<[], StoredValue[]>(sql).raw().safeIntegers().iterate();
  }

  /** Like `read`, in pieces between which nothing is locked and other calls get their turn. */
  async *stream(
    expressions: readonly string[],
    signal: AbortSignal,
    { start = 0, end = this.count } = {},
  ): AsyncGenerator<StoredValue[][]> {
    while (start < end) {
      if (this.#isDropped || !this.store.database.open)
        throw new UserError('The rows were sorted, filtered or read again in the meantime. Try again.');
      const rows: StoredValue[][] = [];
      const due = performance.now() + STREAMED_MILLISECONDS;
      const wanted = Math.min(end - start, Math.ceil(STREAMED_CELLS / expressions.length));
      let isCutShort = false;
      for (const row of this.read(expressions, start, wanted)) {
        isCutShort = rows.push(row) % 16 === 0 && performance.now() > due;
        if (isCutShort) break;
      }
      start += isCutShort ? rows.length : wanted;
      yield rows;
      await breathe(signal);
    }
  }

  /** How many rows come before the one at `position` in the store's own order. */
  storedIndexOf(position: number): number {
    const { database, table, firstRowid } = this.store;
    const [[rowid]] = [...this.read(['t._rowid_'], position, 1)] as bigint[][];
    if (firstRowid !== undefined) return Number(rowid - firstRowid);
    return database.prepare(`SELECT count(*) FROM ${table} WHERE _rowid_ < ?`).pluck().get(rowid) as number;
  }

  /** These rows filtered and sorted. Equal ones keep their order. */
  async arranged(arrangement: Arrangement, signal: AbortSignal): Promise<RowOrder> {
    const condition = conditionFor(this.store, arrangement);
    const filtered = condition ? await this.#filtered(condition, signal) : this;
    if (!arrangement.sort) return filtered;
    const { value, type } = this.store.columns[arrangement.sort.column];
    const direction = arrangement.sort.order === 'ascending' ? 'ASC' : 'DESC';
    // A decimal too long for a double is stored as text.
    const keys = [
      ...(type && familyOf(type) === 'decimal' ? [`CAST(${value} AS REAL)`] : []),
      type && isNumeric(type) ? value : `${value} COLLATE NOCASE`,
    ];
    const order = [...keys.map((key) => `${key} ${direction}`), 't._rowid_'].join(', ');
    const sorted = new RowOrder(this.store, true);
    try {
      sorted.#fill(`${filtered.#range(0, filtered.count)} ORDER BY ${order}`);
      return sorted;
    } finally {
      if (filtered !== this) filtered.drop();
    }
  }

  drop(): void {
    this.#isDropped = true;
    const { database } = this.store;
    if (this.#list && database.open) database.exec(`DROP TABLE ${this.#list}`);
  }

  async #filtered({ sql, values }: Condition, signal: AbortSignal): Promise<RowOrder> {
    const filtered = new RowOrder(this.store, true);
    const step = Math.ceil(FILTERED_CELLS / this.store.columns.length);
    try {
      for (let start = 0; start < this.count; start += step) {
        filtered.#fill(`${this.#range(start, step)} AND ${sql} ORDER BY ${this.#position}`, values);
        await breathe(signal);
      }
      return filtered;
    } catch (error) {
      filtered.drop();
      throw error;
    }
  }

  get #position(): string {
    return this.#list ? 'o._rowid_' : 't._rowid_';
  }

  #range(start: number, count: number): string {
    const { table, join, firstRowid = 1n } = this.store;
    const rows = this.#list ? `${this.#list} o CROSS JOIN ${table} t ON t._rowid_ = o.id` : `${table} t`;
    const first = (this.#list ? 1n : firstRowid) + BigInt(start);
    const last = first + BigInt(Math.min(count, this.count - start) - 1);
    return `FROM ${rows} ${join} WHERE ${this.#position} BETWEEN ${first} AND ${last}`;
  }

  /** Adds the rows of a FROM clause to the list. */
  #fill(from: string, values: object = {}): void {
    this.#listed += this.store.database
      .prepare(`INSERT INTO ${this.#list} SELECT t._rowid_ ${from}`)
      .run(values).changes;
  }
}
