import { rmSync } from 'node:fs';
import { type Outcome, unwrap } from '../../src-shared/ipc/outcome.ts';
import { type Isolation, startIsolate } from './isolation.ts';
import { type FromJob, GRACE_MILLISECONDS, type JobContext, type JobHandlers } from './protocol.ts';

type ProgressOf<Job> = Job extends (request: never, context: JobContext<infer P>) => unknown ? P : never;

interface CallOptions<Progress> {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface JobHost<Jobs extends JobHandlers> {
  call<Name extends keyof Jobs & string>(
    name: Name,
    request: Parameters<Jobs[Name]>[0],
    options?: CallOptions<ProgressOf<Jobs[Name]>>,
  ): Promise<Awaited<ReturnType<Jobs[Name]>>>;
  /** Cancels what is running and ends the thread or process. */
  close(): Promise<void>;
}

/** The job's thread or process died, or was killed because a cancelled job did not answer. */
export class JobLostError extends Error {}

interface PendingCall extends PromiseWithResolvers<Outcome> {
  onProgress?: (progress: never) => void;
  scratchPaths: string[];
  isCommitting?: boolean;
  graceTimer?: NodeJS.Timeout;
}

/** One life of a thread or process. */
class Session {
  isUsable = true;
  readonly ended: Promise<void>;
  readonly #isolate;
  readonly #pending = new Map<number, PendingCall>();
  #lastId = 0;

  constructor(entry: URL, isolation: Isolation) {
    this.#isolate = startIsolate(entry, isolation, (message) => this.#receive(message));
    this.ended = this.#isolate.ended.then((cause) => this.#abandonCalls(cause));
  }

  async call(name: string, request: unknown, { signal, onProgress }: CallOptions<never>): Promise<unknown> {
    const id = ++this.#lastId;
    this.#isolate.send({ kind: 'call', id, name, request });
    const call: PendingCall = { ...Promise.withResolvers<Outcome>(), onProgress, scratchPaths: [] };
    this.#pending.set(id, call);
    const cancel = (): void => this.#cancel(id, call);
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    try {
      return unwrap(await call.promise);
    } finally {
      signal?.removeEventListener('abort', cancel);
      clearTimeout(call.graceTimer);
    }
  }

  async close(): Promise<void> {
    this.isUsable = false;
    this.#pending.forEach((call, id) => this.#cancel(id, call));
    await Promise.allSettled(Array.from(this.#pending.values(), (call) => call.promise));
    this.#isolate.kill();
    await this.ended;
  }

  #cancel(id: number, call: PendingCall): void {
    this.#isolate.send({ kind: 'cancel', id });
    call.graceTimer ??= setTimeout(() => {
      if (call.isCommitting) return;
      this.isUsable = false;
      this.#isolate.kill();
    }, GRACE_MILLISECONDS);
  }

  #receive(message: FromJob): void {
    const call = this.#pending.get(message.id);
    if (message.kind === 'progress') call?.onProgress?.(message.progress as never);
    else if (message.kind === 'leaves') call?.scratchPaths.push(message.path);
    else if (message.kind === 'commits') Object.assign(call ?? {}, { isCommitting: true });
    else {
      this.#pending.delete(message.id);
      call?.resolve(message.outcome);
    }
  }

  #abandonCalls(cause: string): void {
    const message = this.isUsable
      ? `The background job ended unexpectedly (${cause}).`
      : 'The background job was stopped before it finished.';
    this.isUsable = false;
    for (const call of this.#pending.values()) {
      try {
        for (const path of call.scratchPaths) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
        call.reject(new JobLostError(message));
      } catch (error) {
        call.reject(new JobLostError(`${message} Its scratch files remain: ${String(error)}`));
      }
    }
    this.#pending.clear();
  }
}

/**
 * Runs the jobs that `entry` gives to `serveJobs`, starting on the first call and again after a death.
 * Calls on one host share its fate, so work that may have to be killed deserves a host of its own.
 */
export function createJobHost<Jobs extends JobHandlers>(entry: URL, isolation: Isolation): JobHost<Jobs> {
  let session: Session | undefined;
  return {
    call(name, request, options = {}) {
      if (!session?.isUsable) session = new Session(entry, isolation);
      return session.call(name, request, options) as Promise<never>;
    },
    close: async () => session?.close(),
  };
}

/** For calls that only read: killing a stale one that is stuck in a query takes those behind it too. */
export function onceMoreIfLost<Result>(signal: AbortSignal, call: () => Promise<Result>): Promise<Result> {
  return call().catch((error: unknown) => {
    if (error instanceof JobLostError && !signal.aborted) return call();
    throw error;
  });
}
