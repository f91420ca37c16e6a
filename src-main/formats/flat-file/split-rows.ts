import { LIMITS } from '../../../src-shared/limits.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { setting } from '../cells/rules.ts';
import { cellsOf, isBlank } from '../cells/text-cells.ts';
import type { Block } from './blocks.ts';
import { linesSpanned, splitFields, type QuoteFault } from './fields.ts';
import { decodeUtf8 } from './file-text.ts';
import { type Dialect, type RowLayout, type RowShape, spelledDelimiter } from './layout.ts';
import {
  asBuffer,
  beforeLineEnd,
  isPadding,
  joined,
  lastLineEnd,
  lineStarts,
  occurrences,
  SPACE,
  withLineFeeds,
} from './lines.ts';
import { plainRows } from './plain-rows.ts';
import type { MisshapenRow, Rows } from './rows.ts';

export function rowTooLong(line: number): UserError {
  return new UserError(
    `The row on line ${line} is longer than the limit of ${LIMITS.rowBytes / 2 ** 20} MB. ` +
      'Look there for a quote that is never closed, or for missing line ends.',
  );
}

export function badQuote({ kind, line }: QuoteFault, firstLine: number): UserError {
  const cause =
    kind === 'unclosed' ? 'is never closed' : 'is not closed just before a delimiter or a line end';
  return new UserError(
    `The quote that opens on line ${firstLine + line} ${cause}. Close it and double any quote inside it, ` +
      `or set ${setting('quote')} to "" if quotes are ordinary text in this file.`,
  );
}

export function isBlankRow(fields: readonly string[]): boolean {
  return fields.every(
    (field) =>
      field === '' ||
      (field.charCodeAt(0) <= SPACE && [...field].every((each) => isPadding(each.charCodeAt(0)))),
  );
}

/** The writer quotes the first field of a row of blanks and no other that it need not, unlike any spreadsheet. */
function isWrittenBlank(line: string, fields: readonly string[], { quote, delimiter }: Dialect): boolean {
  const needQuotes = fields.slice(1).filter((field) => field.includes(delimiter)).length;
  return quote !== '' && line.startsWith(quote) && occurrences(line, quote) === 2 * (1 + needQuotes);
}

function fitsShape(fields: readonly string[], { columnCount, mostFields, padsShortRows }: RowShape): boolean {
  if (fields.length < columnCount) return padsShortRows;
  return fields.length <= mostFields && fields.slice(columnCount).every(isBlank);
}

/** papaparse saw LF for every line end. This gives those inside quotes their own spelling back. */
function restoreLineEnds(
  fields: string[],
  bytes: Uint8Array,
  starts: readonly number[],
  firstLine: number,
): void {
  let line = firstLine;
  const nextLineEnd = (): string => {
    const [start, end] = [starts[line], starts[++line]];
    return String.fromCharCode(...bytes.subarray(beforeLineEnd(bytes, start, end), end));
  };
  fields.forEach((field, index) => {
    if (field.includes('\n')) fields[index] = field.replaceAll('\n', nextLineEnd);
  });
}

/** Takes any block apart, with papaparse. */
export function parsedRows(block: Block, text: string, layout: RowLayout, firstLine: number): Rows {
  const { bytes } = block;
  const { dialect, shape } = layout;
  const { columnCount } = shape;
  const lineFed = withLineFeeds(text);
  const { rows, fault } = splitFields(lineFed, dialect);
  if (fault && (fault.kind === 'misclosed' || block.isLast)) throw badQuote(fault, firstLine);
  const offsets = lineStarts(bytes, fault && fault.line + 1);
  const hasLineBreaks = fault !== undefined || rows.length !== offsets.length - 1;
  const [starts, ends, lines] = [
    new Int32Array(rows.length),
    new Int32Array(rows.length),
    new Int32Array(rows.length),
  ];
  const kept: string[][] = [];
  const misshapen: MisshapenRow[] = [];
  let line = 0;
  for (const fields of rows) {
    const first = line;
    line += hasLineBreaks ? linesSpanned(fields) : 1;
    const start = offsets[first];
    const end = beforeLineEnd(bytes, offsets[line - 1], offsets[line]);
    if (end - start > LIMITS.rowBytes) throw rowTooLong(firstLine + first);
    const isRegular = fields.length === columnCount;
    if (
      isBlankRow(fields) &&
      !(isRegular && isWrittenBlank(asBuffer(bytes).toString('utf8', start, end), fields, dialect))
    )
      continue;
    if (line - first > 1 && lineFed !== text) restoreLineEnds(fields, bytes, offsets, first);
    if (shape.keepsRest && fields.length > columnCount)
      fields.push(fields.splice(columnCount - 1).join(spelledDelimiter(dialect)));
    const position = kept.push(fields) - 1;
    if (!isRegular && !fitsShape(fields, shape)) misshapen.push({ position, fields });
    starts[position] = start;
    ends[position] = isRegular ? end : -1;
    lines[position] = first;
  }
  if (bytes.length - offsets[line] > LIMITS.rowBytes) throw rowTooLong(firstLine + line);
  return {
    size: kept.length,
    lineCount: line,
    blankCount: rows.length - kept.length,
    lines,
    misshapen,
    original: { bytes, dialect, columnCount, starts, ends },
    rest: fault && joined([bytes.subarray(offsets[line])]),
    column: (index) => cellsOf(kept.map((fields) => (index < fields.length ? fields[index] : ''))),
  };
}

/** Throws a `UserError` where no row after the fault can be trusted: bad bytes, bad quotes, or the row limit. */
export function splitRows(block: Block, layout: RowLayout, firstLine: number): Rows {
  const { bytes } = block;
  if (block.isGathering) {
    return { ...parsedRows({ ...block, bytes: new Uint8Array(0) }, '', layout, firstLine), rest: bytes };
  }
  const unended = bytes.length > LIMITS.rowBytes ? lastLineEnd(bytes) : 0;
  if (bytes.length - unended > LIMITS.rowBytes) {
    // Before decoding, since such a line may have been cut inside a character.
    throw rowTooLong(firstLine + lineStarts(bytes.subarray(0, unended)).length - 1);
  }
  const text = decodeUtf8(bytes, firstLine);
  return (
    plainRows(bytes, text, layout.dialect, layout.shape.columnCount) ??
    parsedRows(block, text, layout, firstLine)
  );
}
