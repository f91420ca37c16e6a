import { type Batch, batchOf, rowsFrom } from '../../../src-shared/data/batch.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import type { RowsLayout } from './describe-rows.ts';
import type { Database } from './open.ts';
import { quoteName } from './sql-text.ts';
import { StoredVector } from './stored-vector.ts';
import { TablePage } from './table-page.ts';

export interface RowsRead {
  /** Its vectors may load from the database, and so last only until the next batch is asked for. */
  readonly batch: Batch;
  /** How far the reading has come, from 0 to 1, where that is known. */
  readonly share?: number;
}

/** `isolated` first copies the rows aside, for a connection that will be written while they are read. */
export function* readRows(database: Database, layout: RowsLayout, isolated = false): Generator<RowsRead> {
  if (isolated) yield* readCopy(database, layout);
  else if (layout.rowidTable === undefined) yield* readStream(database, layout);
  else {
    const names = layout.columns.map((column) => column.name);
    yield* readPages(database, layout, { schema: 'main', table: layout.rowidTable, names });
  }
}

function* readStream(database: Database, layout: RowsLayout): Generator<RowsRead> {
  const statement = database.prepare<unknown[], StoredValue[]>(layout.sql).raw().safeIntegers();
  let first = 1;
  const batchFrom = (rows: readonly StoredValue[][]): RowsRead => {
    const vectors = layout.columns.map(
      ({ type }, index) => new StoredVector(type, () => rows.map((row) => row[index])),
    );
    return { batch: batchOf(vectors, rows.length, rowsFrom((first += rows.length) - rows.length)) };
  };
  let rows: StoredValue[][] = [];
  for (const row of statement.iterate(...layout.parameters)) {
    if (rows.push(row) < layout.batchRows) continue;
    yield batchFrom(rows);
    rows = [];
  }
  if (rows.length > 0) yield batchFrom(rows);
}

const COPY = 'sluice_source_copy';

function* readCopy(database: Database, layout: RowsLayout): Generator<RowsRead> {
  const names = layout.columns.map((_, index) => `c${index}`);
  database.exec(`DROP TABLE IF EXISTS temp.${COPY}; CREATE TEMP TABLE ${COPY} (${names.join(', ')})`);
  database.prepare(`INSERT INTO temp.${COPY} SELECT * FROM (${layout.sql}\n)`).run(...layout.parameters);
  yield* readPages(database, layout, { schema: 'temp', table: COPY, names });
  database.exec(`DROP TABLE temp.${COPY}`);
}

function* readPages(
  database: Database,
  layout: RowsLayout,
  { schema, table, names }: { schema: 'main' | 'temp'; table: string; names: readonly string[] },
): Generator<RowsRead> {
  const from = `${schema}.${quoteName(table)}`;
  const rowid = (sql: string) => database.prepare<unknown[], bigint | null>(sql).pluck().safeIntegers();
  const least = rowid(`SELECT min(_rowid_) FROM ${from}`).get();
  const most = rowid(`SELECT max(_rowid_) FROM ${from}`).get();
  if (least == null || most == null) return;
  const later = rowid(`SELECT _rowid_ FROM ${from} WHERE _rowid_ >= ? ORDER BY _rowid_ LIMIT 1 OFFSET ?`);
  const count = rowid(`SELECT count(*) FROM ${from} WHERE _rowid_ >= ?`);
  let start: bigint | null | undefined = least;
  for (let first = 1; start != null; first += layout.batchRows) {
    const next: bigint | null | undefined = later.get(start, BigInt(layout.batchRows));
    const size = next == null ? Number(count.get(start)) : layout.batchRows;
    const end = next == null ? most : next - 1n;
    const page = new TablePage({ database, schema, table, start, end, size });
    const vectors = layout.columns.map(({ type }, index) => page.column(names[index], type));
    yield {
      batch: batchOf(vectors, size, rowsFrom(first)),
      share: Number(end - least + 1n) / Number(most - least + 1n),
    };
    start = next;
  }
}
