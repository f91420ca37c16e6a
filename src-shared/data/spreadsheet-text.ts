const FORMULA_START = /^\s*[=+\-@]/;
const NUMBER = /^\s*[-+]?(\d[\d.,]*|[.,]\d+)(e[-+]?\d+)?\s*$/i;

/** Puts an apostrophe before text that a spreadsheet would run as a formula. */
export function defused(text: string): string {
  return FORMULA_START.test(text) && !NUMBER.test(text) ? `'${text}` : text;
}

/** One row as spreadsheets paste it: tabs between the cells, and nothing for NULL. */
export function clipboardLine(cells: readonly (string | null)[]): string {
  return cells
    .map((cell) => defused(cell ?? ''))
    .map((text) => (/[\t\r\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text))
    .join('\t');
}
