/** Sorts `order` stably by `words`, which has a word for each of its places and ends up sorted too. */
export function sortByWords(order: Uint32Array, words: Uint32Array): void {
  const { length } = order;
  let varying = 0;
  for (let index = 1; index < length; index++) varying |= words[index] ^ words[0];
  if (varying === 0) return;
  const bits = length < 4096 ? 8 : 11;
  const mask = 2 ** bits - 1;
  const places = new Uint32Array(mask + 1);
  let from: Uint32Array[] = [order, words];
  let to: Uint32Array[] = [new Uint32Array(length), new Uint32Array(length)];
  for (let shift = 0; shift < 32; shift += bits) {
    if (((varying >>> shift) & mask) === 0) continue;
    distribute(from, to, places.fill(0), shift);
    [from, to] = [to, from];
  }
  order.set(from[0]);
  words.set(from[1]);
}

function distribute(
  [order, words]: Uint32Array[],
  [nextOrder, nextWords]: Uint32Array[],
  places: Uint32Array,
  shift: number,
): void {
  const mask = places.length - 1;
  for (let index = 0; index < words.length; index++) places[(words[index] >>> shift) & mask]++;
  for (let digit = 0, place = 0; digit <= mask; digit++) {
    const count = places[digit];
    places[digit] = place;
    place += count;
  }
  for (let index = 0; index < words.length; index++) {
    const place = places[(words[index] >>> shift) & mask]++;
    nextOrder[place] = order[index];
    nextWords[place] = words[index];
  }
}

/** Sorts the indexes in `order` stably by their `numbers`, of which none is -0. NaN is the least. */
export function sortByNumbers(order: Uint32Array, numbers: Float64Array, isDescending = false): void {
  const flip = isDescending ? ~0 : 0;
  const words = new Uint32Array(order.length);
  const least = leastOfNarrowRange(numbers);
  if (least !== undefined) {
    for (let index = 0; index < order.length; index++)
      words[index] = (numbers[order[index]] - least + 1) ^ flip;
    return sortByWords(order, words);
  }
  const bits = new DataView(new ArrayBuffer(8));
  for (const half of [4, 0]) {
    for (let index = 0; index < order.length; index++) {
      const number = numbers[order[index]];
      bits.setFloat64(0, number === number ? number : -Infinity);
      // With these bits turned, doubles order as unsigned integers do.
      const turned = number >= 0 ? (half === 0 ? 1 << 31 : 0) : ~0;
      words[index] = bits.getInt32(half) ^ turned ^ flip;
    }
    sortByWords(order, words);
  }
}

/** The least of `numbers`, where they are whole and near enough to each other for one word to tell them apart. */
function leastOfNarrowRange(numbers: Float64Array): number | undefined {
  let least = Infinity;
  let most = -Infinity;
  for (let index = 0; index < numbers.length; index++) {
    const number = numbers[index];
    if (number !== number) continue;
    if (!Number.isSafeInteger(number)) return undefined;
    if (number < least) least = number;
    if (number > most) most = number;
  }
  return most - least < 2 ** 32 - 1 ? least : undefined;
}

export function ascendingIndexes(length: number): Uint32Array {
  const indexes = new Uint32Array(length);
  for (let index = 0; index < length; index++) indexes[index] = index;
  return indexes;
}
