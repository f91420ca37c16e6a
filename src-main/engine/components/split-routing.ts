import { type Batch, type Selection, without } from '../../../src-shared/data/batch.ts';
import { ERROR_CODES } from '../../../src-shared/data/faults.ts';
import type { ConditionResult } from '../../../src-shared/expression/index.ts';
import type { ConditionalSplit } from '../../../src-shared/flow/components/conditional-split.ts';
import type { SplitHandling } from '../../../src-shared/flow/tolerant-split.ts';
import { dispositionsOf, type RowFaults } from './row-faults.ts';

export const NULL_CONDITION = 'The condition is NULL.';
const NULL_WAY_OUT = 'Test for it with ISNULL, or set onNull to next or redirect.';

/** What becomes of a row on which a case's condition is NULL or has a fault. */
export type Handling = Required<SplitHandling>;

export type ConditionTest = (batch: Batch) => ConditionResult;

export interface RoutingCase extends Handling {
  /** Starts the message of a fault. */
  readonly subject: string;
  readonly test: ConditionTest;
}

export interface Routing {
  /** By case. */
  readonly routed: readonly Selection[];
  /** For the default output. */
  readonly unmatched: Selection;
}

export function handlingOf(split: SplitHandling, own: SplitHandling): Handling {
  return { ...dispositionsOf(split, own), onNull: own.onNull ?? split.onNull ?? 'next' };
}

/** Where each row of a batch goes, for a run and for the editor's counts alike. The rest are in `faults`. */
export function routeRows(
  { match, cases }: { readonly match?: ConditionalSplit['match']; readonly cases: readonly RoutingCase[] },
  batch: Batch,
  faults: RowFaults,
  onTested: (result: ConditionResult, index: number) => void,
): Routing {
  let unmatched = batch.rows;
  const matches = cases.map((each, index) => {
    const rows = match === 'all' ? faults.kept(batch.rows) : unmatched;
    if (rows.length === 0) return rows;
    const result = each.test({ ...batch, rows });
    onTested(result, index);
    faults.add(
      result.faults.map((fault) => ({ ...fault, message: `${each.subject}: ${fault.message}` })),
      each,
    );
    if (each.onNull !== 'next') {
      const fault = { kind: 'error', code: ERROR_CODES.nullCondition } as const;
      const message = `${each.subject}: ${NULL_CONDITION}`;
      for (const position of result.nulls)
        faults.addOne({ ...fault, message, position }, each.onNull, NULL_WAY_OUT);
    }
    unmatched = faults.kept(match === 'all' ? without(unmatched, result.matched) : result.rest);
    return result.matched;
  });
  // A row that a later case redirects must not stay with an earlier one that it also met.
  return { routed: match === 'all' ? matches.map((rows) => faults.kept(rows)) : matches, unmatched };
}
