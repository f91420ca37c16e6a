import { type Batch, batchOf, rowsFrom } from '../../../src-shared/data/batch.ts';
import { type DataType, INT64 } from '../../../src-shared/data/types.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import type { Database } from './open.ts';
import { quoteName } from './sql-text.ts';
import { StoredVector } from './stored-vector.ts';
import { mayBeUndecodable, requireDecodable, textBytesSql } from './undecodable-text.ts';

/** A table that can be read by rowid, with the columns to read. */
export interface RowidTable {
  /** As SQL names it on the connection that cut its pages. */
  readonly table: string;
  readonly columns: readonly { readonly name: string; readonly type: DataType }[];
  /** The database file that the run writes through that same connection, if any. */
  readonly writtenFile?: string;
}

/** A range of a table's rows. Plain data. */
export interface Page {
  readonly source: RowidTable;
  /** The first and the last rowid. */
  readonly start: bigint;
  readonly end: bigint;
  readonly size: number;
  /** How far into the table it ends, from 0 to 1. */
  readonly share: number;
}

export function* cutPages(database: Database, source: RowidTable, pageRows: number): Generator<Page> {
  const integer = (sql: string, ...parameters: bigint[]): bigint | undefined =>
    database
      .prepare<bigint[], bigint | null>(sql)
      .pluck()
      .safeIntegers()
      .get(...parameters) ?? undefined;
  const from = `FROM ${source.table}`;
  const [least, most] = [integer(`SELECT min(_rowid_) ${from}`), integer(`SELECT max(_rowid_) ${from}`)];
  if (least === undefined || most === undefined) return;
  const rows = BigInt(pageRows);
  let hasGaps: boolean | undefined;
  for (let start: bigint | undefined = least, next: bigint | undefined; start !== undefined; start = next) {
    // Counting the table takes a fraction of stepping through it, but more than a preview of one page should.
    if (start > least) hasGaps ??= integer(`SELECT count(*) ${from}`) !== most - least + 1n;
    if (hasGaps === false) next = start + rows <= most ? start + rows : undefined;
    else
      next = integer(
        `SELECT _rowid_ ${from} WHERE _rowid_ >= ? ORDER BY _rowid_ LIMIT 1 OFFSET ?`,
        start,
        rows,
      );
    const size =
      next === undefined ? Number(integer(`SELECT count(*) ${from} WHERE _rowid_ >= ?`, start)) : pageRows;
    const end = next === undefined ? most : next - 1n;
    yield { source, start, end, size, share: Number(end - least + 1n) / Number(most - least + 1n) };
  }
}

/** Fetches one expression for each row of a page. */
type Fetch = (expression: string) => StoredValue[];

/** A column of a page, fetched when it is first needed. */
export class PageVector extends StoredVector {
  readonly page: Page;
  readonly name: string;
  readonly rowids: Pick<StoredVector, 'stored'>;

  constructor(page: Page, index: number, fetch: Fetch, rowids: StoredVector) {
    const { name, type } = page.source.columns[index];
    super(type, () => fetch(quoteName(name)));
    this.page = page;
    this.name = name;
    this.rowids = rowids;
  }
}

/** `table` is what `database` calls the page's table, where that is another connection. */
export function pageBatch(
  database: Database,
  page: Page,
  firstRow: number,
  table = page.source.table,
): Batch {
  const fetch: Fetch = (expression) =>
    database
      .prepare<[bigint, bigint], StoredValue>(
        `SELECT ${expression} FROM ${table} WHERE _rowid_ BETWEEN ? AND ? ORDER BY _rowid_`,
      )
      .pluck()
      .safeIntegers()
      .all(page.start, page.end);
  const fetchExactly: Fetch = (column) => {
    const cells = fetch(column);
    if (cells.some(mayBeUndecodable)) requireDecodable(database, () => fetch(textBytesSql(column)), firstRow);
    return cells;
  };
  const rowids = new StoredVector(INT64, () => fetch('_rowid_'));
  return batchOf(
    page.source.columns.map((_, index) => new PageVector(page, index, fetchExactly, rowids)),
    page.size,
    rowsFrom(firstRow),
  );
}
