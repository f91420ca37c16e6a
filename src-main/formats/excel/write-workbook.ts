import { statSync } from 'node:fs';
import { UserError } from '../../../src-shared/user-error.ts';
import { formatCount, quoted } from '../../../src-shared/wording.ts';
import { spell } from './sheet-table.ts';
import { type SheetCell, withWorkbook, xlsx } from './workbook.ts';

export const MOST_SHEET_ROWS = 1_048_576;
export const MOST_CELL_CHARACTERS = 32_767;

export interface Sheet {
  readonly name: string;
  rows: SheetCell[][];
}

export interface ExistingWorkbook {
  readonly sheets: Sheet[];
  /** Sluice saved it last, so it holds plain values alone and can be written again with nothing lost. */
  readonly isOwn: boolean;
}

/** Any other program that saves the workbook changes these. */
const OWN_MARK = { lastModifiedBy: 'Sluice', modified: new Date(Date.UTC(2000, 0, 1)) };

export function requireSheetName(name: string): void {
  if (name === '') throw new UserError('Name the sheet to write.');
  if (name.length > 31 || /[\\/?*[\]:\p{Cc}]|^'|'$|^history$/iu.test(name)) {
    throw new UserError(
      `Excel does not allow a sheet called ${quoted(name)}. Use up to 31 characters, and none of \\ / ? * [ ] :`,
    );
  }
}

export function overflowMessage(): string {
  return `A sheet is limited to ${formatCount(MOST_SHEET_ROWS)} rows. Write to a CSV file or a SQLite table instead.`;
}

export async function readExistingWorkbook(path: string): Promise<ExistingWorkbook> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return { sheets: [], isOwn: true };
  const { sheets, properties } = await withWorkbook(path, async (bytes) => (await xlsx()).readXlsx(bytes));
  const isOwn =
    properties?.lastModifiedBy === OWN_MARK.lastModifiedBy &&
    Number(properties.modified) === Number(OWN_MARK.modified);
  return { sheets: sheets.map(({ name, rows }) => ({ name, rows })), isOwn };
}

export async function workbookBytes(sheets: readonly Sheet[]): Promise<Uint8Array> {
  const written = sheets.map(({ name, rows }) => {
    const cells = new Map<string, { richText: { text: string }[] }>();
    const asText = (cell: SheetCell, row: number, column: number): SheetCell => {
      if (typeof cell !== 'string') return cell;
      // The file format reads _x0041_ as an escape, and the library would write #N/A as an error.
      const text = cell.replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
      if (/^#[A-Z]/.test(text)) cells.set(`${row},${column}`, { richText: [{ text }] });
      return text;
    };
    const columns = Array.from(rows.at(0) ?? [], (_, column) => columnLook(rows, column));
    return {
      name,
      rows: rows.map((row, at) => row.map((cell, column) => asText(cell, at, column))),
      cells,
      columns,
    };
  });
  return (await xlsx()).writeXlsx({ sheets: written, properties: OWN_MARK });
}

/** Wide enough to show the first rows: Excel shows a date that does not fit as ####. */
function columnLook(rows: readonly SheetCell[][], column: number): { width: number; numFmt?: string } {
  const longest = Math.max(...rows.slice(0, 200).map((row) => spell(row[column]).length));
  const dates = rows.map((row) => row[column]).filter((cell) => cell instanceof Date);
  if (dates.length === 0) return { width: Math.min(60, Math.max(10, longest + 2)) };
  const numFmt = dates.some((date) => Number(date) % 86_400_000 !== 0) ? 'yyyy-mm-dd hh:mm:ss' : 'yyyy-mm-dd';
  return { width: Math.max(longest, numFmt.length) + 2, numFmt };
}
