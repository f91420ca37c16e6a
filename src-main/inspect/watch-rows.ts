import type { Batch, Column } from '../../src-shared/data/batch.ts';
import { tapDataFlow, type TapRequest, type TapStart } from '../engine/data-flow/tap.ts';

const REPORT_MILLISECONDS = 200;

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
      let reportedAt = -Infinity;
      answer = () => watcher.answer(!hasEnough);
      return {
        reads: watcher.reads,
        take(batch) {
          hasEnough = watcher.take(batch) === true;
          if (report && !hasEnough && performance.now() - reportedAt > REPORT_MILLISECONDS) {
            report(watcher.answer(false));
            reportedAt = performance.now();
          }
          return hasEnough;
        },
      };
    },
    { signal },
  );
  return answer();
}
