import type { Batch, Selection } from '../../../src-shared/data/batch.ts';
import {
  type CheckedExpression,
  checkExpression,
  compileCondition,
  relaxTextComparisons,
  type Scope,
} from '../../../src-shared/expression/index.ts';
import type { ConditionalSplit } from '../../../src-shared/flow/components/conditional-split.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { countOf, formatCount, quoted } from '../../../src-shared/wording.ts';
import type { StepContext } from './runtime.ts';

/** Rows times cases, so that the look costs little however many cases there are. */
const MOST_TESTS = 50_000;

/** The condition blind to letter case and outer spaces, where that changes it. */
export function relaxedCondition(condition: string, scope: Scope): CheckedExpression | undefined {
  const relaxed = relaxTextComparisons(condition, scope);
  return relaxed === undefined ? undefined : checkExpression(relaxed, scope, 'condition').expression;
}

/** Warns of rows that fell to the default output only for their letter case or outer spaces. */
export function warnOfNearMisses(
  { component: split, inputColumns: [columns] }: Step<ConditionalSplit>,
  { warn, variables, scope }: StepContext,
  batch: Batch,
  unmatched: Selection,
): void {
  const rows = unmatched.subarray(0, MOST_TESTS / split.cases.length);
  if (!warn || rows.length === 0) return;
  const inScope = { ...scope, columns };
  for (const { output, condition } of split.cases) {
    const relaxed = relaxedCondition(condition, inScope);
    if (!relaxed) continue;
    const missed = compileCondition(relaxed, { variables })({ ...batch, rows }).matched.length;
    if (missed === 0) continue;
    warn(
      `${formatCount(missed)} of the first ${countOf(rows.length, 'row')} in the default output would match ${quoted(output)} if letter case and outer spaces were ignored. To take them, write: ${relaxed.text}`,
    );
  }
}
