import type { FlatFileSettings } from '../../../src-shared/flow/connections.ts';
import { findHeader, usualWidth, type LeadingRow } from '../cells/header.ts';
import { isNumber } from '../cells/number-cells.ts';
import { linesSpanned, splitFields, type QuoteFault } from './fields.ts';
import { dialectOf, spelledDelimiter, type Dialect } from './layout.ts';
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
const SPACING_SAMPLE = 8 * 1024;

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

/** Whether the first line is the only column's name, and the delimiters below it are part of the values. */
function isOneColumn(rows: readonly HeadRow[], dialect: Dialect, hasHeader: boolean): boolean {
  if (rows[0].cells.length > 1) return false;
  const divided = rows.filter(({ cells }) => cells.length > 1);
  const areNumbers = divided.every(({ cells }) => isNumber(cells.join(spelledDelimiter(dialect))));
  if (!hasHeader) return areNumbers || divided.length * 2 <= rows.length;
  const { index, role } = findHeader(rows);
  const { cells, followsGap } = rows[index];
  if (cells.length === 1 || (areNumbers && role !== 'names')) return true;
  if (role === 'names' || followsGap) return false;
  const table = rows.slice(index);
  const isProse = spelledDelimiter(dialect) === ', ';
  return isProse || table.length < 2 || shareOf(table, (row) => row.cells.length === cells.length) < 0.9;
}

/** Whether nearly every delimiter outside quotes has a space after it. One before a quote may go without. */
function isSpaced({ text }: Head, { delimiter, quote }: Dialect): boolean {
  const start = text.slice(0, SPACING_SAMPLE);
  const unquoted =
    quote === ''
      ? start
      : start
          .split(quote)
          .filter((_, index) => index % 2 === 0)
          .join(quote);
  const followers = unquoted
    .split(delimiter)
    .slice(1)
    .map((field) => field.charAt(0));
  const telling = followers.filter((next) => next !== '' && next !== '\n' && next !== quote);
  const lineCount = unquoted.split('\n').filter((line) => line.includes(delimiter)).length;
  return (
    delimiter !== '\t' && telling.length * 2 > lineCount && shareOf(telling, (next) => next === ' ') > 0.9
  );
}

/** The dialect that the settings give, with the delimiter found from the first rows where they give none. */
export function detectDialect(head: Head, settings: FlatFileSettings): Dialect {
  if (settings.widths || settings.delimiter !== undefined)
    return dialectOf(settings, settings.delimiter ?? '');
  const candidates = DELIMITERS.filter((each) => each !== settings.quote && head.text.includes(each));
  const trials = candidates.map((delimiter) => {
    const plain = dialectOf(settings, delimiter);
    const dialect = { ...plain, isSpaced: isSpaced(head, plain) };
    const rows = headRows(head, dialect);
    return { dialect, rows, score: scoreOf(rows) };
  });
  const best = trials
    .filter(({ score }) => score > -Infinity)
    .sort((a, b) => b.score - a.score)
    .at(0);
  const isDivided = best && !isOneColumn(best.rows, best.dialect, settings.header !== false);
  return isDivided ? best.dialect : dialectOf(settings, '');
}
