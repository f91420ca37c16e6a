import type { Batch, Selection, Vector } from '../../../src-shared/data/batch.ts';
import type { Database } from './open.ts';
import { quoteName } from './sql-text.ts';
import { type Page, pageBatch, PageVector } from './table-page.ts';

/** Two offsets of this many bits fit one JSON number exactly. */
const OFFSET_BITS = 26;

/** Rows that SQLite can copy by itself, several times faster than reading and binding their cells. Plain data. */
export interface PageCopy {
  readonly page: Page;
  /** The page's columns to copy, and the positions of its rows. */
  readonly names: readonly string[];
  readonly positions: Selection;
  /** A JSON list with a number for each run of neighbouring rows: its first and last rowid, less the page's first. */
  readonly runs: string;
}

/** Undefined unless all `vectors` are columns of one page that the connection to `file` can see. */
export function pageCopyOf(vectors: readonly Vector[], rows: Selection, file: string): PageCopy | undefined {
  const [first] = vectors;
  if (!(first instanceof PageVector) || first.page.source.writtenFile !== file) return undefined;
  const { page } = first;
  const columns = vectors
    .filter((vector) => vector instanceof PageVector)
    .filter((vector) => vector.page === page);
  const span = Number(page.end - page.start + 1n);
  if (columns.length < vectors.length || span > 2 ** OFFSET_BITS) return undefined;
  const rowids = span === page.size ? undefined : first.rowids.stored();
  const offsetAt = (position: number): number =>
    rowids ? Number((rowids[position] as bigint) - page.start) : position;
  const runs: number[] = [];
  for (let index = 0; index < rows.length; index++) {
    const from = rows[index];
    while (rows[index + 1] === rows[index] + 1) index++;
    runs.push(offsetAt(from) * 2 ** OFFSET_BITS + offsetAt(rows[index]));
  }
  return {
    page,
    names: columns.map(({ name }) => name),
    positions: rows.slice(),
    runs: JSON.stringify(runs),
  };
}

/** A SELECT of the copy's rows in their order, and its parameters. */
export function selectionOf({ page, names, runs }: PageCopy): { sql: string; parameters: unknown[] } {
  const sql = `SELECT ${names.map((name) => `t.${quoteName(name)}`).join(', ')}
    FROM json_each(?) run CROSS JOIN ${page.source.table} t
    WHERE t._rowid_ BETWEEN ? + (run.value >> ${OFFSET_BITS}) AND ? + (run.value & ${2 ** OFFSET_BITS - 1})`;
  return { sql, parameters: [runs, page.start, page.start] };
}

/** The copy's rows as a batch, with a vector for each of its `names`. */
export function batchOfCopy(database: Database, { page, names, positions }: PageCopy): Batch {
  const batch = pageBatch(database, page, 1);
  const vectors = names.map(
    (name) => batch.vectors[page.source.columns.findIndex((column) => column.name === name)],
  );
  return { ...batch, vectors, rows: positions };
}
