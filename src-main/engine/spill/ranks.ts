import type { DataType } from '../../../src-shared/data/types.ts';
import { cellEnd, NULL } from './cell-tags.ts';
import { Fields } from './fields.ts';
import { hashOf, KeyTable } from './key-table.ts';
import { isText, keyComparer, type KeyValue } from './keys.ts';
import { ascendingIndexes, sortByNumbers, sortByWords } from './radix-sort.ts';
import type { Records } from './records.ts';
import type { Work } from './spill.ts';

/** So many steps go between pauses. */
const STRETCH = 65_536;
const BLOCK = 4096;
/** Fewer values than this are left to the comparer. */
const LEAST_PRESORTED = 2048;
const LEAST_REFINED = 24;

/** For the key cell at each of `places`, its rank among the distinct ones; NaN for NULL. */
export function* ranksOf(
  records: Records,
  places: Int32Array,
  type: DataType,
  locale: string | undefined,
): Work<Float64Array> {
  const table = new KeyTable();
  const ranks = new Float64Array(places.length);
  for (let first = 0; first < places.length; first += BLOCK) {
    intern(records, places.subarray(first, first + BLOCK), table, ranks.subarray(first));
    yield;
  }
  const values = Fields.ofKeys(table.records, 1).cells(0) as KeyValue[];
  const presorted = ascendingIndexes(values.length);
  if (typeof values[0] !== 'string') sortByNumbers(presorted, Float64Array.from(values, Number));
  else if (values.length >= LEAST_PRESORTED) {
    yield* presortTexts(presorted, values as string[], isText(type) ? (locale ?? 'en') : undefined);
  }
  const compare = keyComparer(type, locale);
  const order = yield* sortNearlySorted(presorted, (a, b) => compare(values[a], values[b]));
  const rankOf = new Uint32Array(order.length);
  for (let rank = 0; rank < order.length; rank++) rankOf[order[rank]] = rank;
  for (let row = 0; row < ranks.length; row++) ranks[row] = ranks[row] < 0 ? NaN : rankOf[ranks[row]];
  return ranks;
}

/** Notes in `entries` which of the table's records each cell is; -1 for NULL. */
function intern(records: Records, places: Int32Array, table: KeyTable, entries: Float64Array): void {
  const distinct = table.records;
  const hashes = places.map((start) => hashOf(records.view, start, cellEnd(records.view, start)));
  table.prefetch(hashes);
  for (let row = 0; row < places.length; row++) {
    const start = places[row];
    const end = cellEnd(records.view, start);
    entries[row] = table.find(records.bytes, start, end, hashes[row]);
    if (entries[row] >= 0 || records.bytes[start] === NULL) continue;
    entries[row] = distinct.count;
    distinct.begin();
    distinct.copy(records, start, end);
    distinct.endKey();
    distinct.finish();
    table.enter(entries[row]);
  }
}

/**
 * Orders texts letter by letter, without comparing them. That is only close to a language's order, but it
 * leaves the comparer about one call a text in place of twenty. With no `locale`, letters rank by their code.
 */
function* presortTexts(order: Uint32Array, texts: readonly string[], locale: string | undefined): Work {
  const { letterRanks, base } = yield* rankLetters(texts, locale);
  const lettersAWord = Math.floor(31.99 / Math.log2(base));
  const words = new Uint32Array(order.length);
  const ties = [[0, order.length, 0]];
  for (let tie = ties.pop(), steps = 0; tie; tie = ties.pop()) {
    const [start, end, depth] = tie;
    for (let index = start; index < end; index++) {
      words[index] = wordOf(texts[order[index]], depth, depth + lettersAWord, letterRanks, base);
    }
    sortByWords(order.subarray(start, end), words.subarray(start, end));
    for (let first = start, next = start; first < end; first = next) {
      while (next < end && words[next] === words[first]) next++;
      if (next - first >= LEAST_REFINED && words[first] % base !== 0)
        ties.push([first, next, depth + lettersAWord]);
    }
    if ((steps += end - start) < STRETCH) continue;
    steps = 0;
    yield;
  }
}

function wordOf(text: string, start: number, end: number, letterRanks: Uint32Array, base: number): number {
  let word = 0;
  for (let at = start; at < end; at++)
    word = word * base + (at < text.length ? letterRanks[text.charCodeAt(at)] : 0);
  return word;
}

/** Ranks the code units that occur, from 1 to `base` - 1. A letter shares its rank with its capital and its accented forms. */
function* rankLetters(
  texts: readonly string[],
  locale: string | undefined,
): Work<{ letterRanks: Uint32Array; base: number }> {
  const letterRanks = new Uint32Array(0x10000);
  for (let first = 0; first < texts.length; first += STRETCH) {
    markLetters(texts.slice(first, first + STRETCH), letterRanks);
    yield;
  }
  const letters = Array.from(letterRanks.keys())
    .filter((unit) => letterRanks[unit] !== 0)
    .map((unit) => String.fromCharCode(unit));
  const collator =
    locale === undefined ? undefined : new Intl.Collator([locale, 'en'], { sensitivity: 'base' });
  if (collator) letters.sort((a, b) => collator.compare(a, b));
  let rank = 0;
  letters.forEach((letter, index) => {
    if (index === 0 || collator?.compare(letters[index - 1], letter) !== 0) rank++;
    letterRanks[letter.charCodeAt(0)] = rank;
  });
  return { letterRanks, base: rank + 1 };
}

function markLetters(texts: readonly string[], marks: Uint32Array): void {
  for (const text of texts) for (let at = 0; at < text.length; at++) marks[text.charCodeAt(at)] = 1;
}

/** A merge sort that takes about one comparison an item where the items are in order already. */
function* sortNearlySorted(order: Uint32Array, compare: (a: number, b: number) => number): Work<Uint32Array> {
  const { length } = order;
  for (let start = 0; start < length; start += BLOCK) {
    order.set(Array.from(order.subarray(start, start + BLOCK)).sort(compare), start);
    yield;
  }
  for (let width = BLOCK, steps = 0; width < length; width *= 2) {
    for (let middle = width; middle < length; middle += 2 * width) {
      // Only the left half's items that come after the right half's first have to move.
      let at = middle;
      for (let low = middle - width; low < at;) {
        const probe = (low + at) >>> 1;
        if (compare(order[probe], order[middle]) > 0) at = probe;
        else low = probe + 1;
      }
      const moved = order.slice(at, middle);
      const end = Math.min(length, middle + width);
      for (let left = 0, right = middle; left < moved.length; at++) {
        order[at] = right < end && compare(moved[left], order[right]) > 0 ? order[right++] : moved[left++];
        if (++steps % STRETCH === 0) yield;
      }
    }
  }
  return order;
}
