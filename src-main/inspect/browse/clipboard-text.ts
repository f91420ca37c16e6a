import { clipboardLine } from '../../../src-shared/data/spreadsheet-text.ts';
import type { CellRange } from '../../../src-shared/ipc/page.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { storedText } from '../../formats/sqlite/cell-reader.ts';
import type { RowOrder } from './row-order.ts';

const MOST_CHARACTERS = 20_000_000;

export async function clipboardText(
  order: RowOrder,
  { top, bottom, left, right }: CellRange,
  withNames: boolean,
  signal: AbortSignal,
): Promise<string> {
  const columns = order.store.columns.slice(left, right + 1);
  const lines = withNames ? [clipboardLine(columns.map(({ name }) => name))] : [];
  const shown = columns.map((column) => column.shown);
  let characters = 0;
  for await (const rows of order.stream(shown, signal, { start: top, end: bottom + 1 })) {
    for (const row of rows) {
      const line = clipboardLine(row.map((cell) => (cell === null ? null : storedText(cell))));
      characters += line.length + 1;
      lines.push(line);
    }
    if (characters > MOST_CHARACTERS)
      throw new UserError('That is too much for the clipboard. Select fewer cells, or export the rows.');
  }
  return lines.join('\n');
}
