import type { RunReport } from '../../src-shared/flow/run-report.ts';
import type { RunResult } from '../../src-shared/ipc/subjects/run.ts';
import type { FlowRequest } from '../engine/run-scope.ts';
import { entryUrl } from '../threads.ts';
import { isolationFor } from './flow-isolation.ts';
import type { Isolation } from './isolation.ts';
import { createJobHost, JobLostError } from './job-host.ts';
import type { RunJobs } from './run.entry.ts';

interface RunOptions {
  readonly signal: AbortSignal;
  readonly onProgress: (report: RunReport) => void;
}

/** Runs flows off the calling thread. A worker that dies or has to be killed still gives a report. */
export class Runner {
  readonly #hosts = {
    thread: createJobHost<RunJobs>(entryUrl('jobs/run'), 'thread'),
    process: createJobHost<RunJobs>(entryUrl('jobs/run'), 'process'),
  };

  readonly #isolation?: Isolation;

  /** By default, each flow gets the isolation that it needs. */
  constructor(isolation?: Isolation) {
    this.#isolation = isolation;
  }

  warmUp({ flow }: Pick<FlowRequest, 'flow'>): Promise<void> {
    return this.#hosts[this.#isolation ?? isolationFor(flow)].call('warmUp', undefined);
  }

  async run(request: FlowRequest, { signal, onProgress }: RunOptions): Promise<RunResult> {
    const host = this.#hosts[this.#isolation ?? isolationFor(request.flow)];
    const started = performance.now();
    let tasks: RunReport['tasks'] = [];
    try {
      return await host.call('run', request, {
        signal,
        onProgress(report) {
          tasks = report.tasks;
          onProgress(report);
        },
      });
    } catch (error) {
      if (!(error instanceof JobLostError)) throw error;
      const status = signal.aborted ? 'cancelled' : 'failed';
      const message = `${error.message} The computer may be short of memory. Close other programs and run again.`;
      const report: RunReport = {
        status,
        seconds: (performance.now() - started) / 1000,
        tasks: tasks.map((task) => (task.status === 'running' ? { ...task, status } : task)),
        destinations: [],
        problems: [],
        failure: signal.aborted ? undefined : { severity: 'error', message },
      };
      await host.call('restoreDatabases', request);
      return { report, files: [] };
    }
  }

  async close(): Promise<void> {
    await Promise.all(Object.values(this.#hosts).map((host) => host.close()));
  }
}
