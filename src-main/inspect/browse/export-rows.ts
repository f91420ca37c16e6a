import { statSync } from 'node:fs';
import { type Batch, batchOf, rowsFrom } from '../../../src-shared/data/batch.ts';
import { defused } from '../../../src-shared/data/spreadsheet-text.ts';
import { type DataType, TEXT } from '../../../src-shared/data/types.ts';
import type { StoredValue } from '../../../src-shared/data/values.ts';
import type { ExportFormat } from '../../../src-shared/ipc/subjects/browse.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import type { Transaction } from '../../engine/transaction/transaction.ts';
import { sheetCells } from '../../formats/excel/sheet-cells.ts';
import type { SheetCell } from '../../formats/excel/workbook.ts';
import {
  MOST_CELL_CHARACTERS,
  MOST_SHEET_ROWS,
  overflowMessage,
  workbookBytes,
} from '../../formats/excel/write-workbook.ts';
import { createRowEncoder } from '../../formats/flat-file/index.ts';
import { StoredVector } from '../../formats/sqlite/stored-vector.ts';
import type { RowOrder } from './row-order.ts';

interface Exporting {
  readonly transaction: Transaction;
  readonly signal: AbortSignal;
  readonly report: (share: number) => void;
}

/** By any name or link, and also the files that SQLite keeps beside a database. */
export function refuseToOverwrite(source: string, target: string): void {
  const written = statSync(target, { bigint: true, throwIfNoEntry: false });
  const isTarget = (path: string): boolean => {
    const read = statSync(path, { bigint: true, throwIfNoEntry: false });
    return (
      path === target || (written !== undefined && read?.ino === written.ino && read.dev === written.dev)
    );
  };
  if (['', '-wal', '-shm', '-journal'].some((suffix) => isTarget(source + suffix)))
    throw new UserError('The export would overwrite the file that it reads. Choose another name.');
}

/** The rows as batches whose vectors keep each cell as it is stored. */
async function* batchesOf(
  order: RowOrder,
  columns: readonly { readonly sql: string; readonly type: DataType }[],
  change: (cell: StoredValue) => StoredValue,
  { signal, report }: Exporting,
): AsyncGenerator<Batch> {
  let done = 0;
  for await (const rows of order.stream(
    columns.map(({ sql }) => sql),
    signal,
  )) {
    const vectors = columns.map(
      ({ type }, index) => new StoredVector(type, () => rows.map((row) => change(row[index]))),
    );
    yield batchOf(vectors, rows.length, rowsFrom(done + 1));
    report((done += rows.length) / order.count);
  }
}

async function* csvBytes(
  order: RowOrder,
  isForSpreadsheet: boolean,
  exporting: Exporting,
): AsyncGenerator<Uint8Array> {
  const safe = <Cell>(cell: Cell): Cell | string =>
    isForSpreadsheet && typeof cell === 'string' ? defused(cell) : cell;
  const columns = order.store.columns.map(({ name, shown }) => ({
    name: safe(name),
    sql: shown,
    type: TEXT,
    component: '',
  }));
  const encoder = createRowEncoder(columns, {});
  // Without the mark, Excel reads UTF-8 in the machine's code page.
  if (isForSpreadsheet) yield Buffer.from('\ufeff');
  yield encoder.header;
  for await (const batch of batchesOf(order, columns, safe, exporting)) yield encoder.encode(batch);
}

async function* workbookBytesOf(order: RowOrder, exporting: Exporting): AsyncGenerator<Uint8Array> {
  if (order.count >= MOST_SHEET_ROWS) throw new UserError(overflowMessage());
  const columns = order.store.columns.map(({ name, value, type = TEXT }) => ({ name, sql: value, type }));
  const rows: SheetCell[][] = [columns.map(({ name }) => name)];
  for await (const batch of batchesOf(order, columns, (cell) => cell, exporting)) {
    const cells = columns.map(({ type }, index) => sheetCells(batch.vectors[index], type));
    for (const position of batch.rows) {
      const row = cells.map((cellAt) => cellAt(position));
      const long = row.findIndex((cell) => typeof cell === 'string' && cell.length > MOST_CELL_CHARACTERS);
      if (long >= 0)
        throw new UserError(
          `Row ${rows.length} is too long for a workbook in ${quoted(columns[long].name)}. Export a CSV file instead.`,
        );
      rows.push(row);
    }
  }
  yield await workbookBytes([{ name: 'Rows', rows }]);
}

/** Writes the rows into a transaction, which the caller publishes. */
export async function exportRows(
  order: RowOrder,
  file: string,
  format: ExportFormat,
  exporting: Exporting,
): Promise<void> {
  const pieces =
    format === 'workbook'
      ? workbookBytesOf(order, exporting)
      : csvBytes(order, format === 'spreadsheetCsv', exporting);
  exporting.transaction.replaceFile(file);
  for await (const bytes of pieces) exporting.transaction.append(file, bytes);
}
