import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { conditionalSplit } from '../../flow/components/conditional-split.ts';
import type { ConnectionType } from '../../flow/connections.ts';
import type { SplitRecipe } from '../../flow/split-flow.ts';
import { takes } from '../call.ts';
import type { Explanation } from '../explanation.ts';
import { filePath, flowDocument } from '../fields.ts';
import type { ColumnValues, SampleSummary, SplitCounts } from '../live-counts.ts';
import type { Page } from '../page.ts';

/** An output of a component. `settleTypes` takes column types from every row first. */
const point = z.object({
  document: flowDocument,
  task: z.string(),
  outlet: z.object({ component: z.string(), output: z.string().optional() }),
  settleTypes: z.boolean().optional(),
});

/** A split that need not be valid, or part of the flow, and the output that feeds it. */
const draftSplit = point.extend({ split: conditionalSplit.schema });

const rowOfOutput = point.extend({
  index: z.int().min(0),
  /** The row's cells as a preview gave them. Any other row is refused. */
  shown: z.array(z.unknown()).readonly().optional(),
});

export type Point = z.infer<typeof point>;
export type RowOfOutput = z.infer<typeof rowOfOutput>;

export interface PreviewRows extends Page {
  /** Whether these are all of the output's rows. */
  readonly isComplete: boolean;
  /** Whether no column's type rests on a sample. */
  readonly isSettled: boolean;
}

export interface DataFile {
  readonly type: ConnectionType;
  /** The file's name without its extension. */
  readonly name: string;
  /** Places beside it that hold nothing yet. */
  readonly targets: Readonly<Record<SplitRecipe['target']['type'], string>>;
}

/** Looks at rows without writing any. Progress is the answer so far. */
export const preview = {
  rows: takes(point).gives<PreviewRows, PreviewRows>(),
  sample: takes(point).gives<SampleSummary, SampleSummary>(),
  settledColumns: takes(point).gives<readonly Column[]>(),
  countSample: takes(draftSplit).gives<SplitCounts>(),
  countAll: takes(draftSplit).gives<SplitCounts, SplitCounts>(),
  countValues: takes(point.extend({ column: z.string() })).gives<ColumnValues, ColumnValues>(),
  explain: takes(rowOfOutput).gives<Explanation>(),
  describeFile: takes(filePath).gives<DataFile>(),
  exists: takes(filePath).gives<boolean>(),
};
