import { cellsOfSpans } from '../cells/text-cells.ts';
import { findBreaks } from './find-breaks.ts';
import type { Dialect } from './layout.ts';
import { CR, isPadding, LF } from './lines.ts';
import type { Rows } from './rows.ts';

/** The offsets take up to four times the room of the block. */
const LARGEST_BLOCK = 4 * 1024 * 1024;

function isBlankLine(bytes: Uint8Array, start: number, end: number, delimiter: number): boolean {
  let index = start;
  while (index < end && (bytes[index] === delimiter || isPadding(bytes[index]))) index++;
  return index === end;
}

/** Makes ascending byte offsets UTF-16 offsets, and returns the text's codes. */
function toTextOffsets(bytes: Uint8Array, bounds: Int32Array): Uint8Array {
  const codes = new Uint8Array(bytes.length + 1);
  for (let bound = 0, index = 0, length = 0; bound < bounds.length; bound++) {
    for (const end = bounds[bound]; index < end; index++) {
      const byte = bytes[index];
      // A continuation byte starts no character, and a four-byte character is two units.
      if (byte < 0x80 || byte >= 0xc0) codes[length++] = byte;
      if (byte >= 0xf0) codes[length++] = byte;
    }
    bounds[bound] = length;
  }
  return codes;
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
  if (dialect.widths || dialect.isSpaced || !/^[\t -~]?$/.test(dialect.delimiter)) return undefined;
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
  const codes = text.length === bytes.length ? bytes : toTextOffsets(bytes, breaks);
  return {
    size,
    lineCount: size,
    blankCount: 0,
    lines,
    misshapen: [],
    original: { bytes, dialect, columnCount, starts, ends },
    column: (index) => cellsOfSpans(text, { codes, bounds: breaks, first: index, stride }, size),
  };
}
