import { BOOLEAN, type DataType, INT64, TEXT, TIMESTAMP } from '../data/types.ts';
import type { Diagnostic } from './diagnostic.ts';
import type { CheckedExpression, Scope } from './typed.ts';

export interface CheckResult {
  readonly expression?: CheckedExpression;
  readonly diagnostics: readonly Diagnostic[];
}

/** By index, the columns to read as NULLs of another type. */
export type NullTypes = ReadonlyMap<number, DataType>;

const CANDIDATES = [INT64, TIMESTAMP, BOOLEAN, TEXT];
const MOST_ATTEMPTS = 400;

/**
 * A column with no values, as in a file that is a header alone, has no true type. So an expression that would
 * be valid on a fuller file is valid on this one too: such columns become NULLs of whichever type suits it.
 */
export function withBlankColumnsTyped(
  text: string,
  scope: Scope,
  check: (nullTypes: NullTypes) => CheckResult,
): CheckResult {
  const asFound = check(new Map());
  if (asFound.expression) return asFound;
  const folded = text.toLowerCase();
  const blanks = scope.columns.flatMap(({ name, isBlank }, index) =>
    isBlank && folded.includes(name.toLowerCase()) ? [index] : [],
  );
  // Breadth first, so that the fewest columns change; a change that mends a problem is followed up at once.
  const queue = [{ types: new Map<number, DataType>(), problems: asFound.diagnostics.length }];
  for (let attempts = 0, next = queue.shift(); next && attempts < MOST_ATTEMPTS; next = queue.shift()) {
    const { types, problems } = next;
    const choices = blanks
      .filter((index) => !types.has(index))
      .flatMap((index) => CANDIDATES.map((type) => [index, type] as const));
    for (const [index, type] of choices.filter(
      ([index, type]) => type.kind !== scope.columns[index].type.kind,
    )) {
      const tried = new Map(types).set(index, type);
      const result = check(tried);
      if (result.expression) return result;
      const found = { types: tried, problems: result.diagnostics.length };
      if (found.problems < problems) queue.unshift(found);
      else if (found.problems === problems) queue.push(found);
      if (++attempts >= MOST_ATTEMPTS || found.problems < problems) break;
    }
  }
  return asFound;
}
