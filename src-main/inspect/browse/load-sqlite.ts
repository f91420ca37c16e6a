import { allRows } from '../../../src-shared/data/batch.ts';
import { BYTES, type DataType, DOUBLE, INT64, TEXT } from '../../../src-shared/data/types.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import type { Source } from '../../../src-shared/ipc/subjects/browse.ts';
import { unusedName } from '../../../src-shared/names.ts';
import { describeRows } from '../../formats/sqlite/describe-rows.ts';
import { type Database, openForReading, type Statement } from '../../formats/sqlite/open.ts';
import { requireRelation } from '../../formats/sqlite/schema.ts';
import { quoteName } from '../../formats/sqlite/sql-text.ts';
import { createCopy } from './copy-store.ts';
import { breathe, type Loading, type RowStore } from './row-store.ts';

const MOST_BATCH_ROWS = 4096;
const BATCH_MILLISECONDS = 20;

/** A query's columns have no type but that of their values. */
function typeOf(cells: readonly StoredValue[]): DataType | undefined {
  const kinds = new Set(cells.filter((cell) => cell !== null).map((cell) => typeof cell));
  if (kinds.has('string')) return TEXT;
  if (kinds.has('object')) return BYTES;
  if (kinds.has('number')) return DOUBLE;
  return kinds.has('bigint') ? INT64 : undefined;
}

/** Copies a statement's rows as they come, so that the first can be seen before the last is found. */
export async function copyRowsOf(statement: Statement, { signal, grown }: Loading): Promise<void> {
  const names: string[] = [];
  for (const { name } of statement.columns()) names.push(unusedName(names, name, '_'));
  let copy: ReturnType<typeof createCopy> | undefined;
  let rows: StoredValue[][] = [];
  const flush = (): void => {
    const columns = names.map((_, index) => rows.map((row) => row[index]));
    copy ??= createCopy(names.map((name, index) => ({ name, type: typeOf(columns[index]) })));
    copy.store.count += copy.values.write({ positions: allRows(rows.length), columns }).written;
    rows = [];
    grown(copy.store);
  };
  let due = performance.now() + BATCH_MILLISECONDS;
  for (const row of statement.raw().safeIntegers().iterate()) {
    if (rows.push(row as StoredValue[]) < MOST_BATCH_ROWS && performance.now() < due) continue;
    flush();
    await breathe(signal);
    due = performance.now() + BATCH_MILLISECONDS;
  }
  flush();
}

/** Undefined for a view, or for a table whose rows cannot be fetched by rowid. */
function storeInPlace(database: Database, name: string): RowStore | undefined {
  if (!requireRelation(database, name).hasRowid) return undefined;
  const { columns, rowidTable } = describeRows(database, { table: name });
  if (rowidTable === undefined) return undefined;
  const table = `main.${quoteName(rowidTable)}`;
  const measures = ['count(*)', 'min(_rowid_)', 'max(_rowid_)'].map(
    (each) => `(SELECT coalesce(${each}, 0) FROM ${table})`,
  );
  const [count, least, most] = database
    .prepare(`SELECT ${measures.join(', ')}`)
    .raw()
    .safeIntegers()
    .get() as bigint[];
  return {
    database,
    table,
    join: '',
    columns: columns.map(({ name, type }) => ({
      name,
      type,
      value: `t.${quoteName(name)}`,
      shown: `t.${quoteName(name)}`,
    })),
    isCopy: false,
    count: Number(count),
    firstRowid: most - least + 1n === count ? least : undefined,
  };
}

/** A table is read where it is, a statement at a time, and so is never locked between two pages. */
export async function loadRelation({ file, table }: Source, loading: Loading): Promise<void> {
  const database = openForReading(file.path);
  let store: RowStore | undefined;
  try {
    store = storeInPlace(database, table);
    if (store) loading.grown(store);
    else await copyRowsOf(database.prepare(`SELECT * FROM main.${quoteName(table)}`), loading);
  } finally {
    if (!store) database.close();
  }
}
