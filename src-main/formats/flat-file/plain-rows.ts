import { cellsOfSpans } from '../cells/text-cells.ts';
import type { Dialect } from './layout.ts';
import { CR, isPadding, LF } from './lines.ts';
import type { Rows } from './rows.ts';

/** The offsets take up to four times the room of the block. */
const LARGEST_BLOCK = 4 * 1024 * 1024;

let scratch = new Int32Array(0);

/** Offset 0, and the offset just past each delimiter, CR and LF. The loop has no branch to mispredict. */
function findBreaks(bytes: Uint8Array, delimiter: number): { breaks: Int32Array; lineEndBytes: number } {
  if (scratch.length < bytes.length + 2) scratch = new Int32Array(bytes.length * 2 + 2);
  const breaks = scratch;
  // Bit 0 is set for a break, and bit 1 too for a line end.
  const kinds = new Uint8Array(256);
  kinds[delimiter] = 1;
  kinds[CR] = kinds[LF] = 3;
  const { length } = bytes;
  let count = 1;
  let lineEndBytes = 0;
  for (let index = 0; index < length;) {
    const kind = kinds[bytes[index]];
    breaks[count] = index = (index + 1) | 0;
    count = (count + (kind & 1)) | 0;
    lineEndBytes = (lineEndBytes + (kind >> 1)) | 0;
  }
  return { breaks: breaks.slice(0, count), lineEndBytes };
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
  const { breaks, lineEndBytes } = findBreaks(bytes, delimiter);

  // CRLF reads as one more field, an empty one, so that every row has the same number of breaks.
  const endLength = bytes.at(-2) === CR ? 2 : 1;
  const stride = columnCount + endLength - 1;
  const size = (breaks.length - 1) / stride;
  if (!Number.isInteger(size) || lineEndBytes !== size * endLength) return undefined;
  const [starts, ends, lines] = [new Int32Array(size), new Int32Array(size), new Int32Array(size)];
  for (let row = 0, start = 0; row < size; row++) {
    const next = breaks[(row + 1) * stride];
    const end = next - endLength;
    const isEnded = bytes[next - 1] === LF && (endLength === 1 || bytes[end] === CR);
    if (!isEnded || isBlankLine(bytes, start, end, delimiter)) return undefined;
    starts[row] = start;
    ends[row] = end;
    lines[row] = row;
    start = next;
  }
  if (text.length !== bytes.length) toTextOffsets(bytes, breaks);
  return {
    size,
    lineCount: size,
    blankCount: 0,
    lines,
    misshapen: [],
    original: { bytes, dialect, columnCount, starts, ends },
    column: (index) => cellsOfSpans({ text, bounds: breaks, first: index, stride }, size),
  };
}
