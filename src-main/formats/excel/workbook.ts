import { readFile } from 'node:fs/promises';
import { messageOf, UserError } from '../../../src-shared/user-error.ts';
import { fileErrorReason } from '../file-errors.ts';

/** A date stands for the wall-clock time that its UTC fields show. */
export type SheetCell = string | number | boolean | Date | null;

export interface SheetRow {
  /** As Excel numbers it. */
  readonly number: number;
  readonly cells: readonly SheetCell[];
}

export interface SheetInfo {
  readonly name: string;
  readonly isHidden: boolean;
}

const OFFICE_CONTAINER = 'd0cf11e0';

/** Loaded on first use, since most runs meet no workbook. */
export function xlsx(): Promise<typeof import('hucre/xlsx')> {
  return import('hucre/xlsx');
}

export async function withWorkbook<Result>(
  path: string,
  use: (bytes: Uint8Array) => Promise<Result>,
): Promise<Result> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new UserError(`Cannot read ${path}. ${fileErrorReason(error)}`);
  });
  return use(bytes).catch((error: unknown) => {
    if (error instanceof UserError || (error instanceof Error && error.name === 'AbortError')) throw error;
    if (bytes.toString('hex', 0, 4) === OFFICE_CONTAINER) {
      throw new UserError(
        `${path} is an old .xls workbook, or has a password. Save it from Excel as .xlsx with no password.`,
      );
    }
    throw new UserError(
      `${path} is not an .xlsx workbook, or it is damaged (${messageOf(error)}). Save it from Excel as .xlsx.`,
    );
  });
}

export function listSheets(path: string): Promise<SheetInfo[]> {
  return withWorkbook(path, async (bytes) => {
    const sheets: SheetInfo[] = [];
    const note = (sheet: { name: string; hidden?: boolean; veryHidden?: boolean }): false => {
      sheets.push({ name: sheet.name, isHidden: Boolean(sheet.hidden) || Boolean(sheet.veryHidden) });
      return false;
    };
    await (await xlsx()).readXlsx(bytes, { sheets: note });
    return sheets;
  });
}

export function isEmptyCell(cell: SheetCell | undefined): boolean {
  return cell == null || (typeof cell === 'string' && cell.trim() === '');
}

/** The rows of a sheet that hold something, up to `most`. */
export function readSheetRows(
  path: string,
  sheet: string,
  { most = Infinity, signal }: { most?: number; signal?: AbortSignal } = {},
): Promise<SheetRow[]> {
  return withWorkbook(path, async (bytes) => {
    const rows: SheetRow[] = [];
    for await (const { index, values } of (await xlsx()).streamXlsxRows(bytes, { sheet })) {
      signal?.throwIfAborted();
      if (!values.every(isEmptyCell) && rows.push({ number: index + 1, cells: values }) >= most) break;
    }
    return rows;
  });
}
