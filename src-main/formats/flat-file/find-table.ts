import { isUtf8 } from 'node:buffer';
import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import { LIMITS } from '../../../src-shared/limits.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { countOf, quoted } from '../../../src-shared/wording.ts';
import { checkColumnCount } from '../cells/column-names.ts';
import { findHeader, usualWidth } from '../cells/header.ts';
import { setting } from '../cells/rules.ts';
import { isBlank } from '../cells/text-cells.ts';
import { detectDialect, headRows, type Head, type HeadRow } from './detect-dialect.ts';
import { decodeUtf8, notText, utf8Chunks } from './file-text.ts';
import type { RowLayout, RowShape, Storage } from './layout.ts';
import { joined, lastLineEnd, lineStarts, withLineFeeds } from './lines.ts';
import { badQuote, rowTooLong } from './split-rows.ts';

/** Where a file's table starts, and what is above its rows. */
export interface Table {
  readonly layout: RowLayout;
  readonly mostColumns: number;
  /** Undefined where there is none. */
  readonly header?: readonly string[];
  readonly skipRows: number;
  readonly notes: readonly string[];
}

const HEAD_BYTES = 64 * 1024;
const ENOUGH_ROWS = 20;
const BYTE_ORDER_MARK = '\ufeff';
const SEPARATOR_LINE = /^sep=([^\n])\1*[,;]*(?:\n|$)/i;
const MARKUP = /^\s*<(?:\?xml|!doctype|html)/i;
const JSON_TEXT = /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:|^\s*\[\s*\n|^\[\[/;

function checkIsText(bytes: Uint8Array): void {
  const start = bytes.subarray(0, 4096);
  const nul = start.indexOf(0);
  if (nul < 0 || (nul >= lineStarts(start)[1] && isUtf8(bytes))) return;
  throw notText(
    `binary data, or UTF-16 text with no byte-order mark. For that, set ${setting('encoding')} to utf-16le`,
  );
}

function extentOf(cells: readonly string[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

function shapeOf(
  header: readonly string[] | undefined,
  rows: readonly HeadRow[],
  { columnNames, padShortRows: padsShortRows = false, restInLastColumn }: FlatFileSettings,
  fixedCount: number | undefined,
): { shape: RowShape; mostColumns: number } {
  const usual = usualWidth(rows);
  const widest =
    header?.length ?? (padsShortRows ? Math.max(0, ...rows.map(({ cells }) => cells.length)) : usual);
  const body = rows.filter(({ cells }) => cells.length === usual);
  const filled = Math.max(0, ...body.map(({ cells }) => extentOf(cells)));
  const unnamed = padsShortRows && !header ? widest : Math.min(filled, widest);
  const found = fixedCount ?? Math.max(extentOf(header ?? []), unnamed, 1);
  const columnCount = columnNames?.length ?? found;
  const room = fixedCount ?? (padsShortRows || rows.length === 0 ? Infinity : Math.max(widest, usual));
  const keepsRest = restInLastColumn && columnNames !== undefined && fixedCount === undefined;
  if ((columnCount < found && !keepsRest) || columnCount > room) {
    throw new UserError(
      `${setting('columnNames')} has ${countOf(columnCount, 'name')}, but the file has ${countOf(found, 'column')}.`,
    );
  }
  // One row with a spare field may have a delimiter in a value. Only a habit of the file excuses it.
  const isHabit = usual <= widest || (filled <= columnCount && body.length * 2 > rows.length);
  const mostFields = fixedCount ?? Math.max(columnCount, header?.length ?? 0, isHabit ? usual : 0);
  const mostColumns =
    (fixedCount ?? columnNames) ? columnCount : Math.max(columnCount, Math.min(widest, usual));
  return { shape: { columnCount, mostFields, padsShortRows, keepsRest }, mostColumns };
}

function describeSkipped(rows: readonly HeadRow[], lineCount: number, delimiter: string): string {
  const first = quoted(rows[0].cells.slice(0, extentOf(rows[0].cells)).join(delimiter));
  return `Skipped ${countOf(lineCount, 'line')} above the table, starting with ${first}. Set ${setting('skipRows')} to change that.`;
}

/** Undefined while the bytes hold too few rows to tell. */
function tableIn(
  bytes: Uint8Array,
  isWholeFile: boolean,
  storage: Storage,
  settings: FlatFileSettings,
): Table | undefined {
  checkIsText(bytes);
  const decoded = decodeUtf8(bytes, 1);
  const markBytes = decoded.startsWith(BYTE_ORDER_MARK) ? Buffer.byteLength(BYTE_ORDER_MARK) : 0;
  const text = withLineFeeds(markBytes > 0 ? decoded.slice(1) : decoded);
  if (settings.delimiter === undefined && !settings.widths) {
    const kind = MARKUP.test(text) ? 'XML or HTML' : JSON_TEXT.test(text) ? 'JSON' : undefined;
    if (kind) throw notText(`${kind}. Export it as CSV, or set ${setting('delimiter')} to read it as it is`);
  }
  const separator = settings.widths ? undefined : SEPARATOR_LINE.exec(text)?.[1];
  const passed = Math.max(settings.skipRows ?? 0, separator ? 1 : 0);
  const head: Head = { text: passed > 0 ? text.split('\n').slice(passed).join('\n') : text, isWholeFile };
  const dialect = detectDialect(head, { ...settings, delimiter: settings.delimiter ?? separator });
  const rows = headRows(head, dialect);
  const isEnough =
    isWholeFile || rows.length >= ENOUGH_ROWS || (rows.length >= 2 && bytes.length > 16 * HEAD_BYTES);
  if (!isEnough && bytes.length <= LIMITS.rowBytes) return undefined;
  if (rows.length === 0 && !isWholeFile) throw rowTooLong(passed + 1);
  if (rows.length === 0 && !(settings.header === false && (settings.columnNames ?? settings.widths))) {
    const cause = passed === 0 ? 'is empty' : `has no rows after line ${passed}`;
    throw new UserError(
      `The file ${cause}. It needs a header at least${settings.skipRows ? `; check ${setting('skipRows')}` : ''}.`,
    );
  }
  checkColumnCount(Math.max(extentOf(rows.at(0)?.cells ?? []), dialect.widths?.length ?? 0));

  const { index, role } =
    settings.header === false
      ? { index: 0, role: 'data' }
      : findHeader(rows, settings.skipRows === undefined);
  const header = (settings.header ?? role !== 'data') ? rows[index] : undefined;
  if (header?.fault) throw badQuote(header.fault, passed + 1);
  const skipRows = passed + (header || index > 0 ? rows[index].line : 0);
  const dataLine = header ? passed + header.nextLine : skipRows;
  const body = rows.slice(header ? index + 1 : index);
  const fixedCount = dialect.widths?.length ?? (dialect.delimiter === '' ? 1 : undefined);
  const { shape, mostColumns } = shapeOf(header?.cells, body, settings, fixedCount);

  const notes = [];
  if (separator) notes.push('Skipped the sep= line, which names the delimiter.');
  if (index > 0) notes.push(describeSkipped(rows, rows[index].line, dialect.delimiter));
  if (settings.header === undefined && role === 'data') {
    notes.push(
      `Line ${passed + rows[index].line + 1} looks like data, so there is no header. Set ${setting('header')} if it holds the names.`,
    );
  } else if (settings.header === undefined && role === 'series') {
    notes.push(
      `The numbers on line ${skipRows + 1} are taken as the column names. If they are data, turn off ${setting('header', 'no-header')}.`,
    );
  }
  const dataOffset = Math.max(lineStarts(bytes).at(dataLine) ?? bytes.length, markBytes);
  const layout = { ...storage, dialect, shape, dataOffset, firstDataLine: dataLine + 1 };
  return { layout, mostColumns, header: header?.cells, skipRows, notes };
}

/** Reads as much of a file's start as it takes to see a few rows. */
export async function findTable(path: string, storage: Storage, settings: FlatFileSettings): Promise<Table> {
  const pieces: Uint8Array[] = [];
  let [length, wanted] = [0, HEAD_BYTES];
  for await (const chunk of utf8Chunks(path, storage, HEAD_BYTES)) {
    pieces.push(joined([chunk.bytes]));
    length += chunk.bytes.length;
    if (length <= wanted) continue;
    const bytes = joined(pieces);
    const end = lastLineEnd(bytes, wanted);
    if (end === 0) checkIsText(bytes);
    if (wanted - end > LIMITS.rowBytes) throw rowTooLong(lineStarts(bytes.subarray(0, end)).length);
    const table = tableIn(bytes.subarray(0, end), false, storage, settings);
    if (table) return table;
    wanted = wanted <= LIMITS.rowBytes ? Math.min(wanted * 4, LIMITS.rowBytes + 16 * HEAD_BYTES) : wanted * 2;
  }
  return tableIn(joined(pieces), true, storage, settings) as Table;
}
