import { didYouMean, indexOfName } from '../../../src-shared/names.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted, quotedList } from '../../../src-shared/wording.ts';
import { setting } from '../cells/rules.ts';
import { isEmptyCell, listSheets, readSheetRows, type SheetRow } from './workbook.ts';

const ROWS_LOOKED_AT = 30;

/** The sheet called `wanted`, or else the only one that holds a table. */
export async function chooseSheet(path: string, wanted?: string): Promise<{ name: string; notes: string[] }> {
  const sheets = await listSheets(path);
  const names = sheets.map(({ name }) => name);
  if (wanted) {
    const index = indexOfName(names, wanted);
    if (index >= 0) return { name: names[index], notes: [] };
    throw new UserError(
      `The workbook has no sheet ${quoted(wanted)}.${didYouMean(names, wanted) || ` It has ${quotedList(names)}.`}`,
    );
  }
  if (names.length === 1) return { name: names[0], notes: [] };
  const filled: { name: string; rows: SheetRow[] }[] = [];
  for (const { name } of sheets.filter(({ isHidden }) => !isHidden)) {
    const rows = await readSheetRows(path, name, { most: ROWS_LOOKED_AT });
    if (rows.length > 0) filled.push({ name, rows });
  }
  if (filled.length === 0) throw new UserError('The workbook is empty. It needs a header at least.');
  // A cover or a page of notes has a cell or so on each line. A one-column table does too, but goes on for longer.
  const tables = filled.filter(
    ({ rows }) =>
      rows.length > 5 || rows.some(({ cells }) => cells.filter((cell) => !isEmptyCell(cell)).length > 1),
  );
  const candidates = (tables.length > 0 ? tables : filled).map(({ name }) => name);
  if (candidates.length > 1) {
    throw new UserError(
      `Several sheets hold rows: ${quotedList(candidates, 30)}. Choose one with ${setting('sheet')}.`,
    );
  }
  return {
    name: candidates[0],
    notes: [`Read the sheet ${quoted(candidates[0])}. Set ${setting('sheet')} for another.`],
  };
}
