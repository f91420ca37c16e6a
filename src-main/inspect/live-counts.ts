import type { ConditionalSplit } from '../../src-shared/flow/components/conditional-split.ts';
import type { SplitCounts } from '../../src-shared/ipc/live-counts.ts';
import type { TapRequest } from '../engine/data-flow/tap.ts';
import { Conditions } from './conditions.ts';
import { sampleOf } from './sample.ts';
import { SplitTally } from './split-tally.ts';
import { type WatchControls, watchRows } from './watch-rows.ts';

/** `outlet` is what feeds the split. */
type CountRequest = TapRequest & { readonly split: ConditionalSplit };

export async function countSample(
  request: CountRequest,
  { signal }: WatchControls = {},
): Promise<SplitCounts> {
  const { batches, conditions, isComplete } = await sampleOf(request, { signal });
  const tally = new SplitTally(request.split, conditions);
  for (const batch of batches) tally.add(batch);
  return tally.counts(isComplete);
}

export function countAll(
  request: CountRequest,
  controls: WatchControls<SplitCounts> = {},
): Promise<SplitCounts> {
  return watchRows(
    request,
    (start) => {
      const tally = new SplitTally(request.split, new Conditions(start.columns, start.variables));
      return {
        reads: tally.reads,
        take: (batch) => tally.add(batch),
        answer: (isComplete) => ({ ...tally.counts(isComplete), share: start.share() }),
      };
    },
    controls,
  );
}
