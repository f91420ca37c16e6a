export const LF = 10;
export const CR = 13;
export const SPACE = 32;
const TAB = 9;
const DOS_END_OF_FILE = 26;

/** What a row may hold, besides delimiters, and still be empty. */
export function isPadding(code: number): boolean {
  return code === SPACE || code === TAB || code === DOS_END_OF_FILE;
}

/** A view with Node's native searches. */
export function asBuffer(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The pieces in a buffer of their own, never Node's shared pool, so that it can be transferred. */
export function joined(pieces: readonly Uint8Array[], capacity?: number): Uint8Array {
  const length = pieces.reduce((sum, piece) => sum + piece.length, 0);
  const bytes = new Uint8Array(Buffer.allocUnsafeSlow(capacity ?? length).buffer, 0, length);
  pieces.reduce((offset, piece) => (bytes.set(piece, offset), offset + piece.length), 0);
  return bytes;
}

/** Where each line starts, and then where the last one ends. LF, CRLF and CR each end a line. */
export function lineStarts(bytes: Uint8Array, mostLines = Infinity): number[] {
  const buffer = asBuffer(bytes);
  const starts = [0];
  let [lf, cr] = [buffer.indexOf(LF), buffer.indexOf(CR)];
  while (lf >= 0 || cr >= 0) {
    const next = (cr < 0 || (lf >= 0 && lf <= cr + 1) ? lf : cr) + 1;
    if (starts.push(next) > mostLines) return starts;
    if (lf >= 0 && lf < next) lf = buffer.indexOf(LF, next);
    if (cr >= 0 && cr < next) cr = buffer.indexOf(CR, next);
  }
  if (starts.at(-1) !== bytes.length) starts.push(bytes.length);
  return starts;
}

/** Where the text of the line that ends at `end` stops, before its line end. */
export function beforeLineEnd(bytes: Uint8Array, start: number, end: number): number {
  const beforeLf = end > start && bytes[end - 1] === LF ? end - 1 : end;
  return beforeLf > start && bytes[beforeLf - 1] === CR ? beforeLf - 1 : beforeLf;
}

/** Just past the last line end before `limit`, or 0. A final CR does not count: its LF may follow. */
export function lastLineEnd(bytes: Uint8Array, limit = bytes.length): number {
  const buffer = asBuffer(bytes);
  const afterLf = buffer.subarray(0, limit).lastIndexOf(LF) + 1;
  const mayBeSplit = limit === bytes.length || bytes[limit] === LF;
  return (
    afterLf + buffer.subarray(afterLf, Math.max(afterLf, mayBeSplit ? limit - 1 : limit)).lastIndexOf(CR) + 1
  );
}

export function occurrences(text: string, part: string): number {
  let count = 0;
  for (let index = text.indexOf(part); index >= 0; index = text.indexOf(part, index + part.length)) count++;
  return count;
}

export function withLineFeeds(text: string): string {
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
