import type { Batch, Column } from '../../src-shared/data/batch.ts';
import type { SampleSummary } from '../../src-shared/ipc/live-counts.ts';
import type { TapRequest } from '../engine/data-flow/tap.ts';
import { Conditions } from './conditions.ts';
import { versionOf } from './file-version.ts';
import { ValueTally } from './value-counts.ts';
import { type WatchControls, watchRows } from './watch-rows.ts';

const MOST_ROWS = 5000;
const MOST_CELLS = 200_000;
/** Behind a choosy filter, a smaller sample now beats a full one later. */
const MOST_MILLISECONDS = 200;
const MOST_VALUES_LISTED = 5000;
const MOST_VALUES_A_COLUMN = 50;

/** The first rows of an output, held in memory. */
interface Sample {
  readonly columns: readonly Column[];
  readonly batches: readonly Batch[];
  readonly conditions: Conditions;
  readonly isComplete: boolean;
  readonly isSettled: boolean;
  readonly key: string;
  readonly files: readonly string[];
  readonly version: string;
}

let latest: Sample | undefined;

function versionsOf(files: readonly string[]): string {
  return files.map((file) => versionOf(file)).join();
}

/** A batch that outlasts its wave. */
function held(batch: Batch, most: number): Batch {
  const vectors = batch.vectors.map((vector) => {
    const [values, misfits] = [vector.values(), vector.misfits?.()];
    return { values: () => values, misfits: misfits && (() => misfits) };
  });
  return { ...batch, vectors, rows: batch.rows.slice(0, most) };
}

/** Reads only when the flow or its files have changed since the last call. */
export async function sampleOf(
  request: TapRequest,
  { signal, report }: WatchControls<SampleSummary> = {},
): Promise<Sample> {
  const key = JSON.stringify([
    request.flow,
    request.folder,
    request.task,
    request.outlet,
    request.settleTypes,
  ]);
  if (latest?.key === key && latest.version === versionsOf(latest.files)) return latest;
  return (latest = await watchRows(
    request,
    ({ columns, isSettled, plan, variables }) => {
      report?.({ columns, isSettled, values: [] });
      const files = plan.steps.flatMap(({ found }) => found?.file ?? []);
      const source = {
        key,
        files,
        version: versionsOf(files),
        conditions: new Conditions(columns, variables),
      };
      const batches: Batch[] = [];
      let room = Math.min(MOST_ROWS, Math.ceil(MOST_CELLS / columns.length));
      let deadline: number | undefined;
      return {
        reads: columns,
        take(batch) {
          batches.push(held(batch, room));
          room -= batch.rows.length;
          deadline ??= performance.now() + MOST_MILLISECONDS;
          return room < 0 || performance.now() > deadline;
        },
        answer: (isComplete) => ({ ...source, columns, batches, isComplete, isSettled }),
      };
    },
    { signal },
  ));
}

export async function describeSample(
  request: TapRequest,
  controls: WatchControls<SampleSummary> = {},
): Promise<SampleSummary> {
  const { columns, batches, isSettled } = await sampleOf(request, controls);
  const most = Math.min(MOST_VALUES_A_COLUMN, Math.ceil(MOST_VALUES_LISTED / columns.length));
  const values = columns.map((_, index) => {
    const tally = new ValueTally(columns, index);
    for (const batch of batches) tally.add(batch);
    return tally.mostFrequent(most);
  });
  return { columns, isSettled, values };
}
