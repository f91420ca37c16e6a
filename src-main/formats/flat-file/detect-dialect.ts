import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import { findHeader, usualWidth, type LeadingRow } from '../cells/header.ts';
import { isNumber } from '../cells/number-cells.ts';
import { linesSpanned, splitFields, type QuoteFault } from './fields.ts';
import { dialectOf, type Dialect } from './layout.ts';
import { isBlankRow } from './split-rows.ts';

/** One of a file's first rows. Lines count from 0. */
export interface HeadRow extends LeadingRow {
  readonly line: number;
  readonly nextLine: number;
  /** Its quotes are wrong, so it was split as if it had none. A title may well be like that. */
  readonly fault?: QuoteFault;
}

/** Text with LF line ends, from the start of a file. */
export interface Head {
  readonly text: string;
  readonly isWholeFile: boolean;
}

/** In order of preference: commas also turn up in text and numbers. */
const DELIMITERS = ['\t', ';', '|', ','];
const HEAD_ROWS = 120;
const MOST_FAULTS = 4;

function afterLines(text: string, count: number): string {
  let offset = 0;
  for (let line = 0; line < count; line++) {
    offset = text.indexOf('\n', offset) + 1;
    if (offset === 0) return '';
  }
  return text.slice(offset);
}

/** The first rows that are not blank. */
export function headRows(head: Head, dialect: Dialect): HeadRow[] {
  const found: HeadRow[] = [];
  let line = 0;
  const add = (cells: string[], fault?: QuoteFault): void => {
    const followsGap = line > (found.at(-1)?.nextLine ?? line);
    const row = { cells, followsGap, line, nextLine: (line += linesSpanned(cells)), fault };
    if (!isBlankRow(cells)) found.push(row);
  };
  for (let faults = 0; found.length < HEAD_ROWS && faults < MOST_FAULTS;) {
    const start = line;
    const { rows, fault } = splitFields(afterLines(head.text, start), dialect, HEAD_ROWS);
    for (const cells of rows) add(cells);
    if (!fault && rows.length === HEAD_ROWS && line < 100 * HEAD_ROWS) continue;
    if (!fault || (fault.kind === 'unclosed' && !head.isWholeFile)) break;
    faults++;
    const unquoted = splitFields(afterLines(head.text, line), { ...dialect, quote: '' }, 1);
    add(unquoted.rows[0], { ...fault, line: start + fault.line });
  }
  return found;
}

function shareOf<T>(items: readonly T[], measure: (item: T) => number | boolean): number {
  return items.reduce((sum, item) => sum + Number(measure(item)), 0) / Math.max(items.length, 1);
}

/** How strongly a row's cells suggest that some other delimiter divides them. */
function foreignness({ cells }: HeadRow): number {
  const suspects = cells.filter((cell) => /[\t;|,]/.test(cell) && !isNumber(cell));
  return suspects.some((cell) => /[\t;|]|,\S/.test(cell)) ? 1 : suspects.length > 0 ? 0.5 : 0;
}

/** Higher for a delimiter that gives the header and the rows one width, and cells that look whole. */
function scoreOf(rows: readonly HeadRow[]): number {
  const divided = rows.filter(({ cells }) => cells.length > 1);
  if (divided.length === 0) return -Infinity;
  const width = usualWidth(divided);
  const fits = ({ cells, fault }: HeadRow): boolean => cells.length === width && !fault;
  const second = rows.at(rows.findIndex(fits) + 1);
  const start = (rows[0].cells.length > 1 ? 0.3 : 0) - (second && second.cells.length === 1 ? 0.3 : 0);
  return shareOf(rows, fits) + start - shareOf(rows, foreignness) / 2;
}

function isSpaced({ cells }: HeadRow): boolean {
  return cells.slice(1).every((cell) => cell === '' || cell.startsWith(' '));
}

/** Whether the first line is the only column's name, and the delimiters below it are part of the values. */
function isOneColumn(rows: readonly HeadRow[], delimiter: string, hasHeader: boolean): boolean {
  if (rows[0].cells.length > 1) return false;
  const divided = rows.filter(({ cells }) => cells.length > 1);
  const areNumbers = divided.every(({ cells }) => isNumber(cells.join(delimiter)));
  if (!hasHeader) return areNumbers || divided.length * 2 <= rows.length;
  const { index, role } = findHeader(rows);
  const { cells, followsGap } = rows[index];
  if (cells.length === 1 || (areNumbers && role !== 'names')) return true;
  if (role === 'names' || followsGap) return false;
  const table = rows.slice(index);
  const isProse = delimiter === ',' && divided.every(isSpaced);
  return isProse || table.length < 2 || shareOf(table, (row) => row.cells.length === cells.length) < 0.9;
}

/** The dialect that the settings give, with the delimiter found from the first rows where they give none. */
export function detectDialect(head: Head, settings: FlatFileSettings): Dialect {
  if (settings.widths || settings.delimiter !== undefined)
    return dialectOf(settings, settings.delimiter ?? '');
  const trials = DELIMITERS.filter(
    (delimiter) => delimiter !== settings.quote && head.text.includes(delimiter),
  ).map((delimiter) => {
    const plain = dialectOf(settings, delimiter);
    const rows = headRows(head, plain);
    const divided = rows.filter(({ cells }) => cells.length > 1);
    const spaced = dialectOf(settings, `${delimiter} `);
    const isSpacedFile = delimiter !== '\t' && isSpacedTable(divided, plain);
    return {
      dialect: isSpacedFile ? spaced : plain,
      rows,
      score: scoreOf(isSpacedFile ? headRows(head, spaced) : rows),
    };
  });
  const best = trials.reduce((a, b) => (a && a.score >= b.score ? a : b), trials.at(0));
  const hasHeader = settings.header !== false;
  const isUndivided =
    !best || best.score === -Infinity || isOneColumn(best.rows, best.dialect.delimiter, hasHeader);
  return isUndivided ? dialectOf(settings, '') : best.dialect;
}

/** Whether nearly every row has a space after each delimiter, or before a quote, which hides the delimiters inside it. */
function isSpacedTable(rows: readonly HeadRow[], { quote }: Dialect): boolean {
  const telling = rows.filter(({ cells }) => cells.slice(1).some((cell) => cell !== ''));
  const opensQuote = (cell: string): boolean =>
    quote !== '' && cell.startsWith(' ') && cell.trimStart().startsWith(quote);
  const spaced = (row: HeadRow): boolean => isSpaced(row) || row.cells.some(opensQuote);
  return telling.length > 0 && shareOf(telling, spaced) > 0.9;
}
