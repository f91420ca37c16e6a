import type { Batch, Column } from '../../src-shared/data/batch.ts';
import { tapDataFlow, type TapRequest, type TapStart } from '../engine/data-flow/tap.ts';
import { throttled } from './throttled.ts';

export interface WatchControls<Answer = never> {
  readonly signal?: AbortSignal;
  /** Hears the answer so far: after the first rows, and then a few times a second. */
  readonly report?: (answer: Answer) => void;
}

/** Works out an answer from the rows of an output. */
interface Watcher<Answer> {
  readonly reads: readonly Column[];
  /** Returns true when it has seen enough. */
  take(batch: Batch): boolean | void;
  answer(isComplete: boolean): Answer;
}

/** `begin` is called again, and the watcher before it dropped, if a late value changes a column's type. */
export async function watchRows<Answer>(
  request: TapRequest,
  begin: (start: TapStart) => Watcher<Answer>,
  { signal, report }: WatchControls<Answer>,
): Promise<Answer> {
  let answer!: () => Answer;
  await tapDataFlow(
    request,
    (start) => {
      const watcher = begin(start);
      let hasEnough = false;
      const reportSoFar = throttled<void>(() => report?.(watcher.answer(false)));
      answer = () => watcher.answer(!hasEnough);
      return {
        reads: watcher.reads,
        take(batch) {
          hasEnough = watcher.take(batch) === true;
          if (!hasEnough) reportSoFar();
          return hasEnough;
        },
      };
    },
    { signal },
  );
  return answer();
}
