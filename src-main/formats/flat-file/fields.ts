import Papa from 'papaparse';
import type { Dialect } from './layout.ts';
import { countLineFeeds } from './lines.ts';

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

/** Drops the space after each delimiter, and all the spaces before an opening quote, but none inside quotes. */
function withoutSpacing(text: string, dialect: Dialect): string {
  const [delimiter, quote] = [RegExp.escape(dialect.delimiter), RegExp.escape(dialect.quote || NO_QUOTE)];
  const quotedField = `${quote}[^${quote}]*(?:${quote}${quote}[^${quote}]*)*(?:${quote}|$)`;
  return text.replace(new RegExp(`(?<=^|\\n|${delimiter}) *(${quotedField})|(?<=${delimiter}) `, 'g'), '$1');
}

/** Widths count characters, and the padding is not part of a value. Text past the last width is one more field. */
function cutLine(line: string, widths: readonly number[]): string[] {
  const characters = /[\ud800-\udbff]/.test(line) ? Array.from(line) : undefined;
  const length = (characters ?? line).length;
  const slice = (start: number, end: number): string =>
    (characters?.slice(start, end).join('') ?? line.slice(start, end)).trim();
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
        .map((line) => cutLine(line, widths)),
    };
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
  return { rows: rows.slice(0, error.row), fault: { kind, line: countLineFeeds(text, error.index) } };
}

export function linesSpanned(fields: readonly string[]): number {
  let count = 1;
  for (const field of fields) count += countLineFeeds(field);
  return count;
}
