import { type Batch, type Vector, vectorOf } from '../../../src-shared/data/batch.ts';
import type { RowFault } from '../../../src-shared/data/faults.ts';
import type { Dispositions } from '../../../src-shared/flow/fields.ts';
import type { DataFlowPlan } from '../../../src-shared/flow/plan.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { entryOf } from '../../../src-shared/names.ts';
import type { Counts } from '../counts.ts';
import { dispositionsOf, RowFaults } from './row-faults.ts';
import type { Wave } from './runtime.ts';

/** The columns of a source whose types it must verify, because something needs their values. */
export function neededColumns({ outputs }: Pick<Step, 'outputs'>, { reads }: DataFlowPlan): number[] {
  return outputs[0].columns.flatMap((column, index) => (reads.has(column) ? [index] : []));
}

interface Source extends Dispositions {
  readonly columnDispositions?: Readonly<Record<string, Dispositions>>;
}

/** Whether a cell that is too long may go on, cut short. */
export function keepsTruncated(source: Source): boolean {
  const all = [source, ...Object.values(source.columnDispositions ?? {})];
  return all.some(({ onTruncation }) => onTruncation === 'ignore');
}

/** A source's rows, and its bad rows as the text that the file had. */
export function sourceOutputs(
  batch: Batch,
  faults: readonly RowFault[],
  source: Source,
  counts: Counts,
  cells?: readonly Vector[],
): Wave {
  if (faults.length === 0) return [batch];
  const sorted = new RowFaults(counts);
  for (const fault of faults)
    sorted.add([fault], dispositionsOf(source, entryOf(source.columnDispositions, fault.column ?? '')));
  const vectors = cells ?? batch.vectors.map((vector) => vectorOf(vector.spellings?.() ?? []));
  return [{ ...batch, rows: sorted.kept(batch.rows) }, sorted.errorOutput({ ...batch, vectors })];
}
