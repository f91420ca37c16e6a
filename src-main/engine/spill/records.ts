import type { CellSource } from './cell-source.ts';
import * as tags from './cell-tags.ts';

/** A record's size, the size of its key, and its sequence number. */
const HEADER = 16;
/** Copies go four bytes at a time, and may overshoot. */
export const SLACK = 4;
const ROOM_FOR_SHORT = 1 + tags.LONGEST_SHORT + SLACK;
const MOST_DOUBLED = 4 * 1024 * 1024;

/** Keeps the compiler from dropping reads that are made for their effect on the cache. */
const prefetched = new Int32Array(1);

/** Records on their way to a file or another thread. */
export interface RecordBytes {
  readonly bytes: Uint8Array;
  readonly starts?: Int32Array;
}

/**
 * Rows as bytes, which cost the garbage collector nothing, take exactly the memory that they count, and move to
 * a file or a thread as they are. A record is a key and a body, each a series of cells.
 */
export class Records {
  bytes: Uint8Array;
  view: DataView;
  /** Where each record starts and, after the last, where that ends. */
  starts: Int32Array = new Int32Array(64);
  count = 0;
  #at = 0;
  #mostBytes = 0;

  constructor(bytes: Uint8Array = new Uint8Array(1024)) {
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  /** Once large, these take `mostBytes` in one step. Memory that is not written yet costs nothing. */
  static growingTo(mostBytes: number): Records {
    const records = new Records();
    records.#mostBytes = mostBytes;
    return records;
  }

  /** With room for about as much as `other` holds. */
  static like(other: Records): Records {
    const records = new Records(
      new Uint8Array(Math.min(MOST_DOUBLED, other.size + (other.size >>> 3) + 1024)),
    );
    records.starts = new Int32Array(other.count + 64);
    return records;
  }

  static from({ bytes, starts }: RecordBytes): Records {
    const records = new Records(bytes);
    if (starts) [records.starts, records.count] = [starts, starts.length - 1];
    else while (records.size < bytes.length - SLACK) records.#note(records.view.getInt32(records.size, true));
    return records;
  }

  get size(): number {
    return this.starts[this.count];
  }

  /** Shares this object's memory. */
  toBytes(): Required<RecordBytes> {
    return {
      bytes: this.bytes.subarray(0, this.size + SLACK),
      starts: this.starts.subarray(0, this.count + 1),
    };
  }

  keyStart(index: number): number {
    return this.starts[index] + HEADER;
  }

  bodyStart(index: number): number {
    const start = this.starts[index];
    return start + HEADER + this.view.getInt32(start + 4, true);
  }

  end(index: number): number {
    return this.starts[index + 1];
  }

  sizeOf(index: number): number {
    return this.starts[index + 1] - this.starts[index];
  }

  hasKey(index: number): boolean {
    return this.bodyStart(index) > this.keyStart(index);
  }

  /** The place of a record's row in its input, by which spilled rows return to their order. */
  sequence(index: number): number {
    return this.view.getFloat64(this.starts[index] + 8, true);
  }

  numberFrom(first: number): void {
    for (let index = 0; index < this.count; index++) {
      this.view.setFloat64(this.starts[index] + 8, first + index, true);
    }
  }

  /**
   * Fetches records that are about to be used into the processor's cache. Here the waits for memory overlap,
   * where in the loops that use the records they come one after another.
   */
  prefetch(indexes: ArrayLike<number>): void {
    const { bytes, starts } = this;
    let seen = 0;
    for (let row = 0; row < indexes.length; row++) {
      const index = indexes[row];
      if (index < 0) continue;
      const start = starts[index];
      const last = starts[index + 1] - 1;
      seen |= bytes[start] | bytes[(start + last) >>> 1] | bytes[last];
    }
    prefetched[0] = seen;
  }

  clear(): void {
    this.count = 0;
  }

  /** Starts a record. Its key follows, then `endKey`, its body and `finish`. */
  begin(sequence = 0): void {
    this.#at = this.size;
    this.#reserve(HEADER);
    this.view.setFloat64(this.#at + 8, sequence, true);
    this.#at += HEADER;
  }

  endKey(): void {
    this.view.setInt32(this.size + 4, this.#at - this.size - HEADER, true);
  }

  finish(): void {
    const size = this.#at - this.size;
    this.view.setInt32(this.size, size, true);
    this.#note(size);
  }

  append(from: Records, index: number): void {
    this.#at = this.size;
    this.copy(from, from.starts[index], from.end(index));
    this.#note(from.sizeOf(index));
  }

  appendAll(from: Records): void {
    this.#at = this.size;
    this.copy(from, 0, from.size);
    for (let index = 0; index < from.count; index++) this.#note(from.sizeOf(index));
  }

  /** Adds whole cells of other records to the record in hand. */
  copy(from: Records, start: number, end: number): void {
    const length = end - start;
    this.#reserve(length);
    const at = this.#at;
    if (length > 256) this.bytes.set(from.bytes.subarray(start, end), at);
    else tags.copyWords(from.view, start, this.view, at, length);
    this.#at = at + length;
  }

  /** Puts the cell at `position` of each of `sources`. */
  putRow(sources: readonly CellSource[], position: number): void {
    let { view } = this;
    let at = this.#at;
    let limit = this.bytes.length - ROOM_FOR_SHORT;
    for (let index = 0; index < sources.length; index++) {
      const { numbers, spans, cells } = sources[index];
      const bound = spans ? spans.first + position * spans.stride : 0;
      const start = spans ? spans.bounds[bound] : 0;
      const length = spans ? spans.bounds[bound + 1] - 1 - start : 0;
      if (cells || at > limit || length > tags.LONGEST_SHORT) {
        this.#at = at;
        this.put(
          cells ? cells[position] : spans ? spans.text.slice(start, start + length) : numbers?.[position],
        );
        view = this.view;
        at = this.#at;
        limit = this.bytes.length - ROOM_FOR_SHORT;
      } else if (numbers) at = tags.writeNumber(view, at, numbers[position]);
      else if (spans) {
        view.setUint8(at, tags.SHORT + length);
        tags.copyWords(spans.view, start, view, at + 1, length);
        at += 1 + length;
      } else view.setUint8(at++, tags.ABSENT);
    }
    this.#at = at;
  }

  /** NaN is NULL. Equal cells give equal bytes, but for 0 and -0. */
  put(cell: tags.Cell): void {
    if (typeof cell === 'string') return this.#putText(cell);
    this.#reserve(9);
    if (typeof cell === 'number') this.#at = tags.writeNumber(this.view, this.#at, cell);
    else if (cell === undefined) this.bytes[this.#at++] = tags.ABSENT;
    else if (cell === null) this.bytes[this.#at++] = tags.NULL;
    else if (typeof cell === 'boolean') this.bytes[this.#at++] = cell ? tags.TRUE : tags.FALSE;
    else if (typeof cell === 'bigint') this.#putBig(cell);
    else if (cell instanceof Uint8Array) this.#putBytes(cell);
    else if ('misfit' in cell) this.#putWide(tags.MISFIT, cell.misfit);
    else this.#putWide(tags.OFFSET_TIMESTAMP, `${cell.instant} ${cell.offsetMinutes}`);
  }

  #putBig(value: bigint): void {
    if (BigInt.asIntN(64, value) !== value) return this.#putWide(tags.BIG, String(value));
    this.bytes[this.#at] = tags.INT64;
    this.view.setBigInt64(this.#at + 1, value, true);
    this.#at += 9;
  }

  #putBytes(bytes: Uint8Array): void {
    const at = this.#open(tags.BYTES, bytes.length);
    this.bytes.set(bytes, at);
  }

  #putText(text: string): void {
    const { length } = text;
    const start = this.#at;
    let at = start + 1;
    if (length > tags.LONGEST_SHORT) at = this.#open(tags.NARROW, length);
    else {
      this.#reserve(length + 1);
      this.bytes[start] = tags.SHORT + length;
      this.#at = at + length;
    }
    const { bytes } = this;
    let bits = 0;
    for (let index = 0; index < length; index++) bits |= bytes[at + index] = text.charCodeAt(index);
    if (bits < 256) return;
    this.#at = start;
    this.#putWide(tags.WIDE, text);
  }

  #putWide(tag: number, text: string): void {
    const at = this.#open(tag, text.length * 2);
    for (let index = 0; index < text.length; index++)
      this.view.setUint16(at + index * 2, text.charCodeAt(index), true);
  }

  /** Makes room for a cell with a length, and says where its data goes. */
  #open(tag: number, length: number): number {
    this.#reserve(length + 5);
    this.bytes[this.#at] = tag;
    this.view.setInt32(this.#at + 1, length, true);
    this.#at += length + 5;
    return this.#at - length;
  }

  #reserve(length: number): void {
    if (this.#at + length + SLACK > this.bytes.length) this.#grow(this.#at + length + SLACK);
  }

  #grow(needed: number): void {
    const bytes = new Uint8Array(
      Math.max(needed * 2, needed > MOST_DOUBLED ? this.#mostBytes + MOST_DOUBLED : 0),
    );
    bytes.set(this.bytes.subarray(0, this.#at));
    this.bytes = bytes;
    this.view = new DataView(bytes.buffer);
  }

  #note(size: number): void {
    const { count } = this;
    if (count + 2 > this.starts.length) this.starts = withRoom(this.starts, count + 2);
    this.starts[count + 1] = this.starts[count] + size;
    this.count = count + 1;
  }
}

/** `array`, or a longer copy of it, with at least `length` places. */
export function withRoom<Numbers extends Int32Array | Float64Array>(array: Numbers, length: number): Numbers {
  if (length <= array.length) return array;
  const longer = array instanceof Int32Array ? new Int32Array(length * 2) : new Float64Array(length * 2);
  longer.set(array);
  return longer as Numbers;
}

/** Some of `records`, in the order of `indexes`. -1 stands for a row of NULLs. */
export interface Picked {
  readonly records: Records;
  readonly indexes: ArrayLike<number>;
}
