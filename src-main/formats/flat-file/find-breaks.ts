/** The bytes that one 32-bit mask describes. */
const STRIDE = 32;
const ONES = 0x01010101;
const LOW_BITS = 0x7f7f7f7f;
const HIGH_BITS = 0x80808080 | 0;

let scratch = new Int32Array(0);

export interface Breaks {
  /** 0, and the offset just past each delimiter and each byte from LF to CR. */
  readonly breaks: Int32Array;
  /** How many of them are not delimiters. */
  readonly lineEndBytes: number;
}

/** Tests four bytes at once, with sums that carry into the top bit of each. `delimiter` is ASCII, and not NUL. */
export function findBreaks(bytes: Uint8Array, delimiter: number): Breaks {
  if (scratch.length <= bytes.length) scratch = new Int32Array(bytes.length * 2 + 1);
  const breaks = scratch;
  const { length } = bytes;
  const delimiters = Math.imul(delimiter, ONES);
  const whole = new DataView(bytes.buffer, bytes.byteOffset, length);
  const tail = new DataView(new ArrayBuffer(STRIDE));
  new Uint8Array(tail.buffer).set(bytes.subarray(length - (length % STRIDE)));
  let count = 1;
  let lineEndBytes = 0;
  for (let start = 0; start < length; start += STRIDE) {
    const view = start + STRIDE <= length ? whole : tail;
    const offset = view === whole ? start : 0;
    let mask = 0;
    let lineEnds = 0;
    for (let at = 0; at < STRIDE; at += 4) {
      const word = view.getInt32(offset + at, true);
      const low = word & LOW_BITS;
      const isAscii = ~word & HIGH_BITS;
      const isLineEnd = ((low + 0x76767676) & ~(low + 0x72727272) & isAscii) >>> 7;
      const isDelimiter = (~((low ^ delimiters) + LOW_BITS) & isAscii) >>> 7;
      // The product gathers the four flags into its top four bits.
      mask |= (Math.imul(isLineEnd | isDelimiter, 0x10204080) >>> 28) << at;
      lineEnds = (lineEnds + isLineEnd) | 0;
    }
    lineEndBytes += Math.imul(lineEnds, ONES) >>> 24;
    for (; mask !== 0; mask &= mask - 1) breaks[count++] = start + STRIDE - Math.clz32(mask & -mask);
  }
  return { breaks: breaks.slice(0, count), lineEndBytes };
}
