import { KeyTable } from './key-table.ts';
import { OverflowTable } from './overflow-table.ts';
import { type Picked, type RecordBytes, Records } from './records.ts';

/** Of its memory, for the pages of the temporary table. */
const CACHE_SHARE = 1 / 8;

/** A reference in memory that every thread sees. */
export interface SharedReference extends RecordBytes {
  readonly slots: Int32Array;
}

/** The first record of each key, to be found at once: in memory while there is room, and then in a temporary table. */
export class Reference {
  /** Records that were left out because an earlier one had their key. */
  repeats = 0;
  readonly #table: KeyTable;
  readonly #memory: number;
  #overflow?: OverflowTable;

  constructor(memory: number, table = new KeyTable(Records.growingTo(memory))) {
    this.#memory = memory;
    this.#table = table;
  }

  static from(shared: SharedReference): Reference {
    return new Reference(0, new KeyTable(Records.from(shared), shared.slots));
  }

  add(records: Records): void {
    const hashes = this.#table.prepare(records);
    const aside: number[] = [];
    for (let index = 0; index < records.count; index++) {
      if (!records.hasKey(index)) continue;
      if (this.#table.findKeyOf(records, index, hashes[index]) >= 0) this.repeats++;
      else if (this.#overflow) aside.push(index);
      else this.#table.add(records, index);
    }
    if (this.#overflow) this.repeats += aside.length - this.#overflow.add(records, aside);
    else if (this.#table.size > this.#memory * (1 - CACHE_SHARE))
      this.#overflow = new OverflowTable(this.#memory * CACHE_SHARE);
  }

  /** For each of `keys`, the record with that key, or -1. */
  find(keys: Records): Picked {
    const indexes = this.#table.findAll(keys);
    if (!this.#overflow) return { records: this.#table.records, indexes };
    const missed = [...indexes.keys()].filter((index) => indexes[index] < 0);
    const fetched = this.#overflow.find(keys, missed);
    const found = new KeyTable(Records.like(fetched));
    for (let index = 0; index < fetched.count; index++) {
      if (found.findKeyOf(fetched, index) < 0) found.add(fetched, index);
    }
    const { records } = found;
    for (let index = 0; index < indexes.length; index++) {
      if (indexes[index] < 0) indexes[index] = found.findKeyOf(keys, index);
      else {
        records.append(this.#table.records, indexes[index]);
        indexes[index] = records.count - 1;
      }
    }
    return { records, indexes };
  }

  /** Undefined where there is no room for a copy. */
  share(): SharedReference | undefined {
    if (this.#overflow || this.#table.size > this.#memory / 2) return undefined;
    const { bytes, starts } = this.#table.records.toBytes();
    return {
      bytes: new Uint8Array(sharedCopy(bytes)),
      starts: new Int32Array(sharedCopy(starts)),
      slots: new Int32Array(sharedCopy(this.#table.slots)),
    };
  }

  close(): void {
    this.#overflow?.close();
  }
}

function sharedCopy({ buffer, byteOffset, byteLength }: ArrayBufferView): SharedArrayBuffer {
  const copy = new SharedArrayBuffer(byteLength);
  new Uint8Array(copy).set(new Uint8Array(buffer, byteOffset, byteLength));
  return copy;
}
