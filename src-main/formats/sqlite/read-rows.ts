import { type Batch, batchOf, rowsFrom } from '../../../src-shared/data/batch.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import { TypesChanged } from '../types-changed.ts';
import type { RowsLayout } from './describe-rows.ts';
import type { Database } from './open.ts';
import { quoteName } from './sql-text.ts';
import { StoredVector } from './stored-vector.ts';
import { cutPages, pageBatch, type RowidTable } from './table-page.ts';
import { mayBeUndecodable, requireDecodable, textBytesSql } from './undecodable-text.ts';

/** The layout's table where it can be read by rowid, on a connection that has its database as `schema`. */
export function rowidTableOf({ rowidTable, columns }: RowsLayout, schema = 'main'): RowidTable | undefined {
  if (rowidTable === undefined) return undefined;
  return {
    table: `${schema}.${quoteName(rowidTable)}`,
    columns: columns.map(({ name, type }) => ({ name, type })),
  };
}

/** Every row, in batches whose vectors may load from the database and so last only while it is open. */
export function* readRows(database: Database, layout: RowsLayout): Generator<Batch> {
  const source = rowidTableOf(layout);
  let first = 1;
  if (source) {
    for (const page of cutPages(database, source, layout.batchRows)) {
      yield pageBatch(database, page, first);
      first += page.size;
    }
    return;
  }
  const statement = database.prepare<unknown[], StoredValue[]>(layout.sql).raw().safeIntegers();
  const decodable = new Set<number>();
  const columnOf = (rows: readonly StoredValue[][], index: number): StoredValue[] => {
    const cells = rows.map((row) => row[index]);
    if (decodable.has(index) || !cells.some(mayBeUndecodable)) return cells;
    requireDecodable(database, () => textBytesOf(database, layout, index));
    decodable.add(index);
    return cells;
  };
  const batchFrom = (rows: readonly StoredValue[][]): Batch => {
    const vectors = layout.columns.map(
      ({ type }, index) => new StoredVector(type, () => columnOf(rows, index)),
    );
    return batchOf(vectors, rows.length, rowsFrom(first));
  };
  let rows: StoredValue[][] = [];
  for (const row of statement.iterate(...layout.parameters)) {
    if (rows.push(row) < layout.batchRows) continue;
    yield batchFrom(rows);
    [first, rows] = [first + rows.length, []];
  }
  if (rows.length > 0) yield batchFrom(rows);
}

/** Runs the layout's query again, for the bytes of one column. */
function textBytesOf(
  database: Database,
  { sql, columns, parameters }: RowsLayout,
  index: number,
): Iterable<StoredValue> {
  const names = columns.map((_, at) => `c${at}`);
  return database
    .prepare<unknown[], StoredValue>(
      `WITH sluice_rows(${names.join()}) AS (${sql}\n) SELECT ${textBytesSql(names[index])} FROM sluice_rows`,
    )
    .pluck()
    .iterate(...parameters);
}

/** Copies the rows to a temporary table, in place of any earlier copy. */
export function copyAside(database: Database, layout: RowsLayout): RowidTable {
  const table = 'temp.sluice_source_copy';
  const columns = layout.columns.map(({ type }, index) => ({ name: `c${index}`, type }));
  database.exec(
    `DROP TABLE IF EXISTS ${table}; CREATE TABLE ${table} (${columns.map(({ name }) => name).join(', ')})`,
  );
  database.prepare(`INSERT INTO ${table} SELECT * FROM (${layout.sql}\n)`).run(...layout.parameters);
  return { table, columns };
}

/** Throws `TypesChanged` where cells past the sample would give one of the `needed` columns another type. */
export function verifyTypes(
  { settled, columns }: RowsLayout,
  needed: readonly number[],
  { vectors }: Batch,
): void {
  const isBelied = (index: number): boolean =>
    Boolean(
      columns[index].isBlank
        ? vectors[index].stored?.().some((cell) => cell !== null)
        : vectors[index].misfits?.().size,
    );
  if (!settled && needed.some(isBelied)) throw new TypesChanged();
}
