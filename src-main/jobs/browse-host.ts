import { UserError } from '../../src-shared/user-error.ts';
import { entryUrl } from '../threads.ts';
import type { BrowseJobs } from './browse.entry.ts';
import { createJobHost, type JobHost, JobLostError } from './job-host.ts';

interface Call {
  readonly controller: AbortController;
  readonly signal: AbortSignal;
  readonly answer: Promise<unknown>;
}

/** A process that reads for the browser. A view or a query can run for ever, so it must be one that can be killed. */
export class BrowseHost {
  readonly #host = createJobHost<BrowseJobs>(entryUrl('jobs/browse'), 'process');
  readonly #calls = new Set<Call>();

  readonly call: JobHost<BrowseJobs>['call'] = (name, request, options = {}) => {
    const controller = new AbortController();
    const signal = AbortSignal.any([controller.signal, ...(options.signal ? [options.signal] : [])]);
    // Stopping an earlier call may take the process with it, and must not take this call too.
    const answer = this.#cancelledCalls()
      .then(() => {
        signal.throwIfAborted();
        return this.#host.call(name, request, { ...options, signal });
      })
      .catch((error: unknown) => {
        throw signal.aborted && !(error instanceof UserError) ? new UserError('It was stopped.') : error;
      })
      .finally(() => this.#calls.delete(call));
    const call = { controller, signal, answer };
    this.#calls.add(call);
    return answer;
  };

  /** Ends every read under way. Once it settles, the process holds no lock. */
  async stop(): Promise<void> {
    for (const { controller } of this.#calls) controller.abort();
    await this.#cancelledCalls();
  }

  close(): Promise<void> {
    for (const { controller } of this.#calls) controller.abort();
    return this.#host.close();
  }

  async #cancelledCalls(): Promise<void> {
    await Promise.allSettled(
      [...this.#calls].filter(({ signal }) => signal.aborted).map(({ answer }) => answer),
    );
  }
}

/** Null where the process died, and the listing with it. */
export function unlessLost<Result>(answer: Promise<Result>): Promise<Result | null> {
  return answer.catch((error: unknown) => {
    if (error instanceof JobLostError) return null;
    throw error;
  });
}
