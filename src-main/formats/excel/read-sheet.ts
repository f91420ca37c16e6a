import { statSync } from 'node:fs';
import { type Batch, batchOf } from '../../../src-shared/data/batch.ts';
import type { RowFault } from '../../../src-shared/data/faults.ts';
import type { CellSettings } from '../../../src-shared/flow/connections.ts';
import { chooseSheet } from './choose-sheet.ts';
import { type SheetTable, tableIn } from './sheet-table.ts';
import { readSheetRows, type SheetRow } from './workbook.ts';

const BATCH_ROWS = 8192;
const MOST_REMEMBERED = 3;

interface SheetRequest {
  readonly sheet?: string;
  readonly settings: CellSettings;
  readonly locale?: string;
  readonly signal?: AbortSignal;
}

interface LoadedSheet {
  readonly name: string;
  readonly notes: readonly string[];
  readonly rows: readonly SheetRow[];
}

/** A check, a preview and a run ask for the same sheet in turn, and unpacking it is most of their work. */
const loaded = new Map<string, LoadedSheet>();

async function loadSheet(path: string, { sheet, signal }: SheetRequest): Promise<LoadedSheet> {
  const stats = statSync(path, { throwIfNoEntry: false });
  const key = JSON.stringify([path, stats?.size, stats?.mtimeMs, stats?.ctimeMs, sheet]);
  const known = loaded.get(key);
  if (known) return known;
  const chosen = await chooseSheet(path, sheet);
  if (loaded.size >= MOST_REMEMBERED) loaded.clear();
  const fresh = { ...chosen, rows: await readSheetRows(path, chosen.name, { signal }) };
  loaded.set(key, fresh);
  return fresh;
}

/** Reads a whole sheet into memory, which its limit of a million rows allows. */
export async function readSheet(
  path: string,
  request: SheetRequest,
): Promise<SheetTable & { readonly sheet: string }> {
  const { name, notes, rows } = await loadSheet(path, request);
  const table = tableIn(rows, request.settings, request.locale);
  return { ...table, sheet: name, notes: [...notes, ...table.notes] };
}

/** The table's rows, with the cells that do not fit their declared type. */
export function* sheetBatches(
  table: SheetTable,
  keepTruncated = false,
): Generator<{ batch: Batch; faults: RowFault[]; share: number }> {
  for (let start = 0; start < table.rows.length; start += BATCH_ROWS) {
    const rows = table.rows.slice(start, start + BATCH_ROWS);
    const columns = table.sources.map((source) => source(rows, keepTruncated));
    yield {
      batch: batchOf(
        columns.map(({ vector }) => vector),
        rows.length,
        { unit: 'row', numberAt: (position) => rows[position].number },
      ),
      faults: columns.flatMap(({ faults }) => faults),
      share: (start + rows.length) / table.rows.length,
    };
  }
}
