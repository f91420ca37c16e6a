import { clipboardLine } from '../../src-shared/data/spreadsheet-text.ts';
import {
  type Cell,
  type CellRange,
  type PageColumn,
  type Row,
  wholeText,
} from '../../src-shared/ipc/page.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { api } from '../ipc/api.ts';
import type { RowSource } from './row-source.ts';

function exactText(cell: Cell): string | null {
  const text = wholeText(cell);
  if (text !== undefined) return text;
  throw new UserError(
    'A preview holds only the start of a very long value. Copy it from the file in the browser.',
  );
}

export async function copyCells(
  columns: readonly PageColumn[],
  rows: readonly Row[] | RowSource,
  range: CellRange,
  withNames: boolean,
): Promise<void> {
  if ('load' in rows) return api.desktop.copyText(await rows.textOf(range, withNames));
  const names = withNames ? [columns.map(({ name }) => name)] : [];
  const lines = [...names, ...rows.slice(range.top, range.bottom + 1)].map((row) =>
    clipboardLine(row.slice(range.left, range.right + 1).map(exactText)),
  );
  return api.desktop.copyText(lines.join('\n'));
}
