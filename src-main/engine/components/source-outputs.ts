import { type Batch, vectorOf } from '../../../src-shared/data/batch.ts';
import type { RowFault } from '../../../src-shared/data/faults.ts';
import type { Dispositions } from '../../../src-shared/flow/fields.ts';
import type { DataFlowPlan } from '../../../src-shared/flow/plan.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import type { Counts } from '../counts.ts';
import { dispositionsOf, RowFaults } from './row-faults.ts';
import type { Wave } from './runtime.ts';

/** The columns of a source whose types it must verify, because something needs their values. */
export function neededColumns({ outputs }: Pick<Step, 'outputs'>, { reads }: DataFlowPlan): number[] {
  return outputs[0].columns.flatMap((column, index) => (reads.has(column) ? [index] : []));
}

/** A source's rows, and its bad rows as the text that the file had. */
export function sourceOutputs(
  batch: Batch,
  faults: readonly RowFault[],
  source: Dispositions,
  counts: Counts,
): Wave {
  if (faults.length === 0) return [batch];
  const sorted = new RowFaults(counts).add(faults, dispositionsOf(source));
  const vectors = batch.vectors.map((vector) => vectorOf(vector.spellings?.() ?? []));
  return [{ ...batch, rows: sorted.kept(batch.rows) }, sorted.errorOutput({ ...batch, vectors })];
}
