import { Records } from './records.ts';

/** A slot is a hash and an entry's index plus one. */
const SLOT = 2;

export function hashOf(view: DataView, start: number, end: number): number {
  let hash = end - start;
  for (let at = start; at < end; at += 4) {
    const word = view.getInt32(at, true) << (Math.max(0, at + 4 - end) * 8);
    hash = Math.imul(hash ^ word, 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return mixed(hash);
}

export function hashOfKey(records: Records, index: number): number {
  return hashOf(records.view, records.keyStart(index), records.bodyStart(index));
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
  find(bytes: Uint8Array, start: number, end: number, hash: number): number {
    const { slots, records } = this;
    const mask = slots.length - SLOT;
    let slot = Math.imul(hash, SLOT) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + SLOT) & mask) {
      if (slots[slot] === hash && isKeyOf(records, slots[slot + 1] - 1, bytes, start, end)) break;
    }
    this.#slot = slot;
    this.#hash = hash;
    return slots[slot + 1] - 1;
  }

  findKeyOf(keys: Records, index: number, hash = hashOfKey(keys, index)): number {
    return this.find(keys.bytes, keys.keyStart(index), keys.bodyStart(index), hash);
  }

  /** For each of `keys`, the index of the record with that key, or -1. */
  findAll(keys: Records): Int32Array {
    const found = this.prepare(keys);
    for (let index = 0; index < found.length; index++)
      found[index] = this.findKeyOf(keys, index, found[index]);
    return found;
  }

  /** Gives the hashes of `keys` from `start` to `end`, and fetches what a search for them will look at. */
  prepare(keys: Records, start = 0, end = keys.count): Int32Array {
    const hashes = new Int32Array(end - start);
    for (let index = start; index < end; index++) hashes[index - start] = hashOfKey(keys, index);
    this.prefetch(hashes);
    return hashes;
  }

  prefetch(hashes: Int32Array): void {
    const { slots } = this;
    const mask = slots.length - SLOT;
    const likely = new Int32Array(hashes.length);
    for (let row = 0; row < hashes.length; row++)
      likely[row] = slots[(Math.imul(hashes[row], SLOT) & mask) + 1] - 1;
    for (let row = 0; row < hashes.length; row++)
      if (slots[Math.imul(hashes[row], SLOT) & mask] !== hashes[row]) likely[row] = -1;
    this.records.prefetch(likely);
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
      let slot = Math.imul(old[from], SLOT) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + SLOT) & mask;
      slots[slot] = old[from];
      slots[slot + 1] = old[from + 1];
    }
  }
}
