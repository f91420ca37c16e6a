import type { RunReport } from '../../src-shared/flow/run-report.ts';
import type { RunResult } from '../../src-shared/ipc/subjects/run.ts';
import type { FlowRequest } from '../engine/run-scope.ts';
import { recordedRun, restoreDatabases } from '../inspect/recorded-run.ts';
import { throttled } from '../inspect/throttled.ts';
import type { JobContext } from './protocol.ts';
import { serveJobs } from './serve-jobs.ts';

const jobs = {
  warmUp: (_: undefined): void => undefined,
  run: (request: FlowRequest, context: JobContext<RunReport>): Promise<RunResult> =>
    recordedRun(request, { ...context, report: throttled(context.report) }),
  restoreDatabases,
};

export type RunJobs = typeof jobs;

serveJobs(jobs);
