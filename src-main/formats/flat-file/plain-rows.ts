import { cellsOfSpans } from '../cells/text-cells.ts';
import type { Dialect } from './layout.ts';
import { CR, isPadding, LF, occurrences } from './lines.ts';
import type { Rows } from './rows.ts';

/** The offsets take up to four times the room of the block. */
const LARGEST_BLOCK = 4 * 1024 * 1024;

let scratch = new Int32Array(0);

/** Notes the offset just past each delimiter and LF. It has no branch to mispredict. */
function findBreaks(bytes: Uint8Array, delimiter: number, breaks: Int32Array): number {
  const isBreak = new Uint8Array(256);
  isBreak[delimiter] = isBreak[LF] = 1;
  let count = 0;
  for (let index = 0; index < bytes.length; index++) {
    breaks[count] = index + 1;
    count += isBreak[bytes[index]];
  }
  return count;
}

function isBlankLine(bytes: Uint8Array, start: number, end: number, delimiter: number): boolean {
  let index = start;
  while (index < end && (bytes[index] === delimiter || isPadding(bytes[index]))) index++;
  return index === end;
}

/** Ascending byte offsets as UTF-16 offsets. */
function toTextOffsets(bytes: Uint8Array, bounds: Int32Array): void {
  for (let bound = 0, index = 0, surplus = 0; bound < bounds.length; bound++) {
    for (const end = bounds[bound]; index < end; index++) {
      const byte = bytes[index];
      if (byte >= 0x80) surplus += byte < 0xc0 ? 1 : byte >= 0xf0 ? -1 : 0;
    }
    bounds[bound] -= surplus;
  }
}

/**
 * The shortcut for a block with no quote in it: offsets into its text, and no string made until one is wanted.
 * Undefined when anything is irregular, which leaves the block to papaparse.
 */
export function plainRows(
  bytes: Uint8Array,
  text: string,
  dialect: Dialect,
  columnCount: number,
): Rows | undefined {
  const { quote } = dialect;
  if (dialect.widths || dialect.isSpaced || dialect.delimiter.length > 1 || dialect.delimiter > '\x7f')
    return undefined;
  if (bytes.length > LARGEST_BLOCK || bytes.at(-1) !== LF || (quote !== '' && text.includes(quote)))
    return undefined;
  const delimiter = dialect.delimiter === '' ? LF : dialect.delimiter.charCodeAt(0);
  if (scratch.length <= bytes.length) scratch = new Int32Array(bytes.length * 2);
  const breaks = scratch;
  const breakCount = findBreaks(bytes, delimiter, breaks);

  const capacity = Math.floor(breakCount / columnCount);
  const stride = columnCount + 1;
  const bounds = new Int32Array(capacity * stride);
  const [starts, ends, lines] = [
    new Int32Array(capacity),
    new Int32Array(capacity),
    new Int32Array(capacity),
  ];
  let [size, lineCount, crCount] = [0, 0, 0];
  for (let next = 0, start = 0; next < breakCount; lineCount++) {
    const first = next;
    while (bytes[breaks[next] - 1] !== LF) next++;
    const nextStart = breaks[next++];
    const hasCr = nextStart - start > 1 && bytes[nextStart - 2] === CR;
    const end = nextStart - (hasCr ? 2 : 1);
    if (hasCr) crCount++;
    if (!isBlankLine(bytes, start, end, delimiter)) {
      if (next - first !== columnCount) return undefined;
      const base = size * stride;
      bounds[base] = starts[size] = start;
      for (let field = 1; field < columnCount; field++) bounds[base + field] = breaks[first + field - 1];
      bounds[base + columnCount] = end + 1;
      ends[size] = end;
      lines[size++] = lineCount;
    }
    start = nextStart;
  }
  if (occurrences(text, '\r') !== crCount) return undefined;
  if (text.length !== bytes.length) toTextOffsets(bytes, bounds.subarray(0, size * stride));
  return {
    size,
    lineCount,
    blankCount: lineCount - size,
    lines,
    misshapen: [],
    original: { bytes, dialect, columnCount, starts, ends },
    column: (index) => cellsOfSpans({ text, bounds, first: index, stride }, size),
  };
}
