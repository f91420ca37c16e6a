import type { Database, Statement } from '../../formats/sqlite/open.ts';
import { KeyTable } from './key-table.ts';
import { type Picked, type RecordBytes, Records } from './records.ts';
import { openSpillDatabase, spilling } from './spill.ts';

/** A reference in memory that every thread sees. */
export interface SharedReference extends RecordBytes {
  readonly slots: Int32Array;
}

interface Overflow {
  readonly database: Database;
  readonly insert: Statement;
  readonly select: Statement;
}

/** The first record of each key, to be found at once: in memory while there is room, and then in a temporary table. */
export class Reference {
  /** Records that were left out because an earlier one had their key. */
  repeats = 0;
  readonly #table: KeyTable;
  readonly #memory: number;
  #overflow?: Overflow;

  constructor(memory: number, table = new KeyTable(Records.growingTo(memory))) {
    this.#memory = memory;
    this.#table = table;
  }

  static from(shared: SharedReference): Reference {
    return new Reference(0, new KeyTable(Records.from(shared), shared.slots));
  }

  add(records: Records): void {
    const hashes = this.#table.prepare(records);
    for (let index = 0; index < records.count; index++) {
      if (!records.hasKey(index)) continue;
      if (this.#table.findKeyOf(records, index, hashes[index]) >= 0) this.repeats++;
      else if (!this.#overflow) this.#table.add(records, index);
      else if (!this.#setAside(records, index, this.#overflow)) this.repeats++;
    }
    if (this.#table.size > this.#memory) this.#overflow ??= openOverflow();
  }

  /** For each of `keys`, the record with that key, or -1. */
  find(keys: Records): Picked {
    const indexes = this.#table.findAll(keys);
    if (!this.#overflow) return { records: this.#table.records, indexes };
    const { select } = this.#overflow;
    const records = new Records();
    indexes.forEach((found, index) => {
      const known = records.count;
      const bytes = found < 0 && (spilling(() => select.get(keyOf(keys, index))) as Uint8Array | undefined);
      if (found >= 0) records.append(this.#table.records, found);
      else if (bytes) records.appendAll(Records.from({ bytes }));
      indexes[index] = records.count > known ? known : -1;
    });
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
    this.#overflow?.database.close();
  }

  #setAside(records: Records, index: number, { insert }: Overflow): boolean {
    const one = new Records();
    one.append(records, index);
    return spilling(() => insert.run(keyOf(records, index), one.toBytes().bytes)).changes > 0;
  }
}

function keyOf(records: Records, index: number): Uint8Array {
  return records.bytes.subarray(records.keyStart(index), records.bodyStart(index));
}

function openOverflow(): Overflow {
  const database = openSpillDatabase(
    'CREATE TABLE reference (key BLOB PRIMARY KEY, record BLOB) WITHOUT ROWID',
  );
  return {
    database,
    insert: database.prepare('INSERT OR IGNORE INTO reference VALUES (?, ?)'),
    select: database.prepare('SELECT record FROM reference WHERE key = ?').pluck(),
  };
}

function sharedCopy({ buffer, byteOffset, byteLength }: ArrayBufferView): SharedArrayBuffer {
  const copy = new SharedArrayBuffer(byteLength);
  new Uint8Array(copy).set(new Uint8Array(buffer, byteOffset, byteLength));
  return copy;
}
