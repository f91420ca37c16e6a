import { closest, distance } from 'fastest-levenshtein';
import { quoted } from './wording.ts';

/** An exact match wins; otherwise a single match in another letter case serves. -1 when neither exists. */
export function indexOfName(names: readonly string[], wanted: string): number {
  const exact = names.indexOf(wanted);
  if (exact >= 0) return exact;
  const folded = wanted.toLowerCase();
  const matches = names.flatMap((name, index) => (name.toLowerCase() === folded ? [index] : []));
  return matches.length === 1 ? matches[0] : -1;
}

/** The name that `wanted` is most likely a slip for. */
export function nearestName(names: readonly string[], wanted: string): string | undefined {
  if (names.length === 0) return undefined;
  const folded = names.map((name) => name.toLowerCase());
  const nearest = closest(wanted.toLowerCase(), folded);
  const isNear = distance(wanted.toLowerCase(), nearest) <= Math.max(1, Math.ceil(wanted.length / 3));
  return isNear ? names[folded.indexOf(nearest)] : undefined;
}

/** A sentence to append to a message, or nothing. */
export function didYouMean(names: readonly string[], wanted: string): string {
  const nearest = nearestName(names, wanted);
  return nearest === undefined ? '' : ` Did you mean ${quoted(nearest)}?`;
}

/** `wanted`, or `wanted` with the lowest number that sets it apart from `taken` in any letter case. */
export function unusedName(taken: Iterable<string>, wanted: string, separator = ' '): string {
  const folded = new Set(Array.from(taken, (name) => name.toLowerCase()));
  let name = wanted;
  for (let number = 2; folded.has(name.toLowerCase()); number++) name = `${wanted}${separator}${number}`;
  return name;
}

/** Names that occur more than once in any letter case: SQLite and some file systems take those as one. */
export function repeatedNames(names: readonly string[]): string[] {
  const groups = Map.groupBy(names, (name) => name.toLowerCase());
  return [...groups.values()].filter((group) => group.length > 1).map((group) => group[1]);
}

/** Looks up a user's name in a record, where "constructor" must not find `Object.prototype`. */
export function entryOf<T>(record: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return record !== undefined && Object.hasOwn(record, name) ? record[name] : undefined;
}
