import { type Batch, type Selection, without } from '../../../src-shared/data/batch.ts';
import { ERROR_CODES } from '../../../src-shared/data/faults.ts';
import type { ConditionResult } from '../../../src-shared/expression/index.ts';
import type { ConditionalSplit } from '../../../src-shared/flow/components/conditional-split.ts';
import type { SplitHandling } from '../../../src-shared/flow/tolerant-split.ts';
import { dispositionsOf, type RowFaults } from './row-faults.ts';
import { eachMember, groupByValue } from './value-groups.ts';

/** From this many cases on one column, testing each value once beats testing each row. */
const MANY_CASES = 8;

export const NULL_CONDITION = 'The condition is NULL.';
const NULL_WAY_OUT = 'Test for it with ISNULL, or set onNull to next or redirect.';

/** What becomes of a row on which a case's condition is NULL or has a fault. */
export type Handling = Required<SplitHandling>;

export type ConditionTest = (batch: Batch) => ConditionResult;

export interface RoutingCase extends Handling {
  /** Starts the message of a fault. */
  readonly subject: string;
  readonly test: ConditionTest;
  /** The index of the column that the condition reads, where it reads just one. */
  readonly soleColumn?: number;
}

type OnTested = (result: Pick<ConditionResult, 'nulls' | 'faults'>, index: number) => void;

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
  onTested: OnTested,
): Routing {
  const byValue =
    match !== 'all' && cases.length >= MANY_CASES ? routeByValue(cases, batch, onTested) : undefined;
  if (byValue) return byValue;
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

/** Undefined where the cases read several columns, or some row has a fault to be dealt with. */
function routeByValue(cases: readonly RoutingCase[], batch: Batch, onTested: OnTested): Routing | undefined {
  const { soleColumn } = cases[0];
  const isSole = soleColumn !== undefined && cases.every((each) => each.soleColumn === soleColumn);
  const groups = isSole ? groupByValue(batch, soleColumn) : undefined;
  if (!groups) return undefined;
  const results: ConditionResult[] = [];
  for (const { test, onNull } of cases) {
    const result = test({ ...batch, rows: results.at(-1)?.rest ?? groups.firsts });
    if (result.faults.length > 0 || (result.nulls.length > 0 && onNull !== 'next')) return undefined;
    results.push(result);
  }
  const outputOf = new Int32Array(batch.size).fill(cases.length);
  results.forEach(({ matched, nulls: nullFirsts }, index) => {
    for (const first of matched) outputOf[first] = index;
    const nulls: number[] = [];
    eachMember(groups, nullFirsts, (position) => nulls.push(position));
    onTested({ nulls, faults: [] }, index);
  });
  const outputs = Array.from({ length: cases.length + 1 }, (): number[] => []);
  for (const position of batch.rows) outputs[outputOf[groups.firstOf[position]]].push(position);
  const selections = outputs.map((positions) => new Uint32Array(positions));
  return { routed: selections.slice(0, -1), unmatched: selections[cases.length] };
}
