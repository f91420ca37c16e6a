import Papa from 'papaparse';
import { checkColumnCount } from '../cells/column-names.ts';
import type { Dialect } from './layout.ts';
import { occurrences } from './lines.ts';

export interface QuoteFault {
  readonly kind: 'unclosed' | 'misclosed';
  /** Where the field opened, counted from 0. */
  readonly line: number;
}

export interface Fields {
  /** The rows before any fault. */
  readonly rows: string[][];
  readonly fault?: QuoteFault;
}

/** papaparse must have a delimiter and a quote. Decoded text never has a low surrogate first, or two running. */
const NO_QUOTE = '\udc00';
const NO_DELIMITER = '\udc00\udc00';

const LONG_LINE = 1024 * 1024;

/** Drops the space after each delimiter, and all the spaces before an opening quote, but none inside quotes. */
function withoutSpacing(text: string, dialect: Dialect): string {
  const [delimiter, quote] = [RegExp.escape(dialect.delimiter), RegExp.escape(dialect.quote || NO_QUOTE)];
  const quotedField = `${quote}[^${quote}]*(?:${quote}${quote}[^${quote}]*)*(?:${quote}|$)`;
  return text.replace(new RegExp(`(?<=^|\\n|${delimiter}) *(${quotedField})|(?<=${delimiter}) `, 'g'), '$1');
}

/** Widths count characters. Text past the last width is one more field. */
function cutLine(line: string, widths: readonly number[], keepsPadding = false): string[] {
  const characters = /[\ud800-\udbff]/.test(line) ? Array.from(line) : undefined;
  const length = (characters ?? line).length;
  const slice = (start: number, end: number): string => {
    const text = characters?.slice(start, end).join('') ?? line.slice(start, end);
    return keepsPadding ? text : text.trim();
  };
  const fields: string[] = [];
  let start = 0;
  for (const width of widths) {
    if (
      start > length ||
      (start === length && start > 0 && width < Infinity && fields.length < widths.length - 1)
    )
      return fields;
    fields.push(slice(start, (start += width)));
  }
  const surplus = slice(start, length);
  return surplus === '' ? fields : [...fields, surplus];
}

/** Refuses a line of millions of fields before they are made. Only up to the first quote is a count certain. */
function checkFieldCounts(text: string, { delimiter, quote }: Dialect): void {
  if (text.length < LONG_LINE || delimiter === '') return;
  const [unquoted] = text.split(quote || NO_QUOTE, 1);
  for (let start = 0; start < unquoted.length;) {
    const end = unquoted.indexOf('\n', start) + 1 || unquoted.length;
    const count = end - start > LONG_LINE ? occurrences(unquoted.slice(start, end), delimiter) : 0;
    if (count > LONG_LINE / 2) checkColumnCount(count + 1);
    start = end;
  }
}

/** Splits text whose lines end in LF into rows of fields; with `mostRows`, only the first of them. */
export function splitFields(lines: string, dialect: Dialect, mostRows?: number): Fields {
  const ended = lines === '' || lines.endsWith('\n') ? lines : `${lines}\n`;
  const { widths } = dialect;
  if (widths)
    return {
      rows: ended
        .split('\n')
        .slice(0, -1)
        .slice(0, mostRows)
        .map((line) => cutLine(line, widths, dialect.keepsPadding)),
    };
  checkFieldCounts(ended, dialect);
  const text = dialect.isSpaced ? withoutSpacing(ended, dialect) : ended;
  const parser = new Papa.Parser({
    delimiter: dialect.delimiter || NO_DELIMITER,
    quoteChar: dialect.quote || NO_QUOTE,
    newline: '\n',
    fastMode: false,
    preview: mostRows,
  });
  const { data: rows, errors, meta } = parser.parse(text, 0, false) as Papa.ParseResult<string[]>;
  const error = errors.at(0);
  if (!error) {
    // Past the final line end, papaparse sees one more row.
    if (!meta.truncated) rows.pop();
    return { rows };
  }
  const kind = error.code === 'MissingQuotes' ? 'unclosed' : 'misclosed';
  return {
    rows: rows.slice(0, error.row),
    fault: { kind, line: occurrences(text.slice(0, error.index), '\n') },
  };
}

export function linesSpanned(fields: readonly string[]): number {
  let count = 1;
  for (const field of fields) count += occurrences(field, '\n');
  return count;
}
