import * as z from 'zod';
import { type Connection, connection } from '../../flow/connections.ts';
import type { Outlet } from '../../flow/wiring.ts';
import { takes } from '../call.ts';
import { filePath } from '../fields.ts';
import { arrangement, type Listing, type Profile } from '../listing.ts';
import type { Cell, Row } from '../page.ts';
import { writtenBySchema } from '../written-by.ts';

/** Each pane has a process of its own, so that stopping a query costs the open table nothing. */
const pane = z.enum(['table', 'console']);
const index = z.int().min(0);
/** A connection whose path is absolute. */
const file = connection.refine(({ path }) => filePath.safeParse(path).success, 'Expected an absolute path.');
const source = z.object({ file, table: z.string() });
const listed = z.object({ pane, id: z.string() });

const exportFormat = z.enum(['spreadsheetCsv', 'exactCsv', 'workbook']);

export type Pane = z.infer<typeof pane>;
export type Source = z.infer<typeof source>;
export type ExportFormat = z.infer<typeof exportFormat>;

export interface TableOutline {
  readonly name: string;
  readonly kind: 'table' | 'view' | 'sheet' | 'file';
  /** Empty where they are known only once the rows are read. */
  readonly columns: readonly string[];
}

export interface FileOutline {
  readonly file: Connection;
  readonly tables: readonly TableOutline[];
}

export interface ScriptResult {
  /** The rows of the last statement that gave any. */
  readonly listing?: Listing;
  readonly changes: number;
}

/** A row's index in an output of a data flow, or why that is not certain. */
export type RowPlace =
  { readonly task: string; readonly outlet: Outlet; readonly index: number } | { readonly whyNot: string };

/** Looking into data files. Null means that the listing is gone, and must be loaded again. */
export const browse = {
  outline: takes(z.object({ path: filePath, connection: connection.optional() })).gives<FileOutline>(),
  /** Null for a view that is broken or takes too long. */
  count: takes(source).gives<number | null>(),
  /** Pages can be read as soon as there is progress. Cancelling keeps the rows read so far. */
  load: takes(source).gives<Listing, Listing>(),
  /** In a text file or workbook, `table` is the one table that the SQL sees. */
  runSql: takes(source.extend({ sql: z.string(), mayWrite: z.boolean() })).gives<ScriptResult, Listing>(),
  arrange: takes(listed.extend({ arrangement })).gives<Listing | null>(),
  page: takes(listed.extend({ start: index, count: index.max(1000) })).gives<{
    rows: Row[];
    hasFileChanged: boolean;
  } | null>(),
  /** Far more of one cell than a page holds. */
  cell: takes(listed.extend({ row: index, column: index })).gives<Cell>(),
  clipboardText: takes(
    listed.extend({
      range: z.object({ top: index, bottom: z.int(), left: index, right: index }),
      withNames: z.boolean(),
    }),
  ).gives<string>(),
  /** Progress is a share, from 0 to 1. */
  profile: takes(listed.extend({ column: index })).gives<Profile, number>(),
  export: takes(listed.extend({ path: filePath, format: exportFormat })).gives<void, number>(),
  placeRow: takes(listed.extend({ row: index, run: writtenBySchema })).gives<RowPlace>(),
  /** Ends the processes, and with them all scratch data. */
  close: takes(z.void()).gives(),
};
