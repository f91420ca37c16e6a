import { Facet } from '@codemirror/state';
import type { Scope } from '../../src-shared/expression/index.ts';
import type { SampleSummary } from '../../src-shared/ipc/live-counts.ts';

/** What the expression being edited may name, and must give. */
export interface ExpressionContext {
  /** Unset while the input is not known. */
  readonly scope?: Scope;
  readonly expected?: 'condition';
  /** Real values of the scope's columns. */
  readonly values?: SampleSummary['values'];
}

export const expressionContext = Facet.define<ExpressionContext, ExpressionContext>({
  combine: ([context]) => context,
});
