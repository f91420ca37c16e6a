import { Records } from './records.ts';

/** A slot is a hash and an entry's index plus one. */
const SLOT = 2;

export function hashOf(bytes: Uint8Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ bytes[at], 0x01000193);
  return mixed(hash);
}

/** Spreads every bit of `hash` over all the others. */
export function mixed(hash: number): number {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export function isKeyOf(
  records: Records,
  index: number,
  bytes: Uint8Array,
  start: number,
  end: number,
): boolean {
  const shift = records.keyStart(index) - start;
  if (records.bodyStart(index) !== end + shift) return false;
  const own = records.bytes;
  let at = start;
  while (at < end && own[at + shift] === bytes[at]) at++;
  return at === end;
}

/** Finds records by their key. */
export class KeyTable {
  readonly records: Records;
  slots: Int32Array;
  #entries = 0;
  /** Of the last search. */
  #slot = 0;
  #hash = 0;

  constructor(records = new Records(), slots: Int32Array = new Int32Array(64 * SLOT)) {
    this.records = records;
    this.slots = slots;
  }

  /** The memory in use. Twice the slots are counted, for they are about to double when it matters. */
  get size(): number {
    return this.records.size + this.records.starts.byteLength + this.slots.byteLength * 2;
  }

  /** The index of the record whose key is these bytes, or -1. */
  find(bytes: Uint8Array, start: number, end: number): number {
    const { slots, records } = this;
    const hash = hashOf(bytes, start, end);
    const mask = slots.length - SLOT;
    let slot = (hash * SLOT) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + SLOT) & mask) {
      if (slots[slot] === hash && isKeyOf(records, slots[slot + 1] - 1, bytes, start, end)) break;
    }
    this.#slot = slot;
    this.#hash = hash;
    return slots[slot + 1] - 1;
  }

  findKeyOf(records: Records, index: number): number {
    return this.find(records.bytes, records.keyStart(index), records.bodyStart(index));
  }

  /** Makes record `index` the one that the last search finds from now on. */
  enter(index: number): void {
    const isNew = this.slots[this.#slot + 1] === 0;
    this.slots[this.#slot] = this.#hash;
    this.slots[this.#slot + 1] = index + 1;
    if (isNew && ++this.#entries * SLOT > this.slots.length * 0.65) this.#grow();
  }

  /** Copies in a record whose key the last search missed, and gives its index. */
  add(from: Records, index: number): number {
    this.records.append(from, index);
    this.enter(this.records.count - 1);
    return this.records.count - 1;
  }

  #grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(old.length * 2));
    const mask = slots.length - SLOT;
    for (let from = 0; from < old.length; from += SLOT) {
      if (old[from + 1] === 0) continue;
      let slot = (old[from] * SLOT) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + SLOT) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
