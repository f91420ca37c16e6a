import { allRows } from '../../../src-shared/data/batch.ts';
import { toWhole } from '../../../src-shared/data/values.ts';
import * as tags from './cell-tags.ts';
import type { Picked, Records } from './records.ts';

const SCRATCH_BYTES = 1024 * 1024;

let scratch: Buffer | undefined;

/** Reads the cells of some records column by column, each when it is first wanted. */
export class Fields {
  readonly size: number;
  readonly #records: Records;
  readonly #starts: Int32Array;
  readonly #width: number;
  #places?: Int32Array;

  /** Each row has `width` cells from its place in `starts`. A row at -1 is all NULL. */
  constructor(records: Records, starts: Int32Array, width: number) {
    this.size = starts.length;
    this.#records = records;
    this.#starts = starts;
    this.#width = width;
  }

  static ofKeys(records: Records, width: number): Fields {
    const starts = new Int32Array(records.count);
    for (let index = 0; index < starts.length; index++) starts[index] = records.keyStart(index);
    return new Fields(records, starts, width);
  }

  static ofBodies({ records, indexes }: Picked, width: number): Fields {
    const starts = new Int32Array(indexes.length);
    for (let row = 0; row < starts.length; row++)
      starts[row] = indexes[row] < 0 ? -1 : records.bodyStart(indexes[row]);
    return new Fields(records, starts, width);
  }

  /** Where each row's cell starts. */
  places(field: number): Int32Array {
    this.#places ??= this.#findPlaces();
    return this.#places.subarray(field * this.size, (field + 1) * this.size);
  }

  /** With NaN for NULL; undefined unless every cell is one or the other. */
  numbers(field: number): Float64Array | undefined {
    const { bytes, view } = this.#records;
    const places = this.places(field);
    const numbers = new Float64Array(places.length);
    for (let row = 0; row < places.length; row++) {
      const at = places[row];
      const tag = at < 0 ? tags.NULL : bytes[at];
      if (tag === tags.INT32) numbers[row] = view.getInt32(at + 1, true);
      else if (tag === tags.DOUBLE) numbers[row] = view.getFloat64(at + 1, true);
      else if (tag === tags.NULL) numbers[row] = NaN;
      else return undefined;
    }
    return numbers;
  }

  cells(field: number): tags.Cell[] {
    const { bytes, view } = this.#records;
    const places = this.places(field);
    const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    const shortTexts = joinShortTexts(this.#records, places);
    const cells = new Array<tags.Cell>(places.length);
    for (let row = 0, end = 0; row < places.length; row++) {
      const at = places[row];
      const tag = at < 0 ? tags.NULL : bytes[at];
      if (tag >= tags.SHORT) cells[row] = shortTexts.slice(end, (end += tag - tags.SHORT));
      else if (tag >= tags.NARROW) cells[row] = longCell(tag, buffer, at + 5, tags.cellEnd(view, at));
      else cells[row] = fixedCell(tag, view, at + 1);
    }
    return cells;
  }

  #findPlaces(): Int32Array {
    const { view } = this.#records;
    const { size } = this;
    const places = new Int32Array(size * this.#width).fill(-1);
    for (let row = 0; row < size; row++) {
      for (let at = this.#starts[row], place = row; at >= 0 && place < places.length; place += size) {
        places[place] = at;
        at = tags.cellEnd(view, at);
      }
    }
    return places;
  }
}

export function everyRecord(records: Records): Picked {
  return { records, indexes: allRows(records.count) };
}

/** Decoding once and slicing costs a fraction of decoding each cell. */
function joinShortTexts({ bytes, view }: Records, places: Int32Array): string {
  let end = 0;
  for (let row = 0; row < places.length; row++) {
    if (places[row] >= 0) end += Math.max(0, bytes[places[row]] - tags.SHORT);
  }
  const text =
    end + 4 > SCRATCH_BYTES
      ? Buffer.allocUnsafeSlow(end + 4)
      : (scratch ??= Buffer.allocUnsafeSlow(SCRATCH_BYTES));
  const target = new DataView(text.buffer);
  for (let row = 0, to = 0; to < end; row++) {
    const at = places[row];
    const length = at < 0 ? 0 : Math.max(0, bytes[at] - tags.SHORT);
    tags.copyWords(view, at + 1, target, to, length);
    to += length;
  }
  return text.toString('latin1', 0, end);
}

function fixedCell(tag: number, view: DataView, at: number): tags.Cell {
  if (tag === tags.ABSENT) return undefined;
  if (tag === tags.NULL) return null;
  if (tag === tags.INT32) return view.getInt32(at, true);
  if (tag === tags.DOUBLE) return view.getFloat64(at, true);
  return tag === tags.INT64 ? view.getBigInt64(at, true) : tag === tags.TRUE;
}

function longCell(tag: number, buffer: Buffer, start: number, end: number): tags.Cell {
  if (tag === tags.BYTES) return new Uint8Array(buffer.subarray(start, end));
  const text = buffer.toString(tag === tags.NARROW ? 'latin1' : 'utf16le', start, end);
  if (tag === tags.BIG) return BigInt(text);
  if (tag === tags.MISFIT) return { misfit: text };
  if (tag !== tags.OFFSET_TIMESTAMP) return text;
  const [instant, offsetMinutes] = text.split(' ');
  return { instant: toWhole(BigInt(instant)), offsetMinutes: Number(offsetMinutes) };
}
