import * as z from 'zod';
import type { RunReport } from '../../flow/run-report.ts';
import { takes } from '../call.ts';
import { flowDocument } from '../fields.ts';

/** The version of a connection's file on either side of a run, to tell later whether it is still the same. */
export const fileVersions = z.object({ path: z.string(), before: z.string(), after: z.string() });

export type FileVersions = z.infer<typeof fileVersions>;

export interface RunResult {
  readonly report: RunReport;
  readonly files: readonly FileVersions[];
}

export const run = {
  /** Starts the worker that this flow would run in, so that F5 need not wait for it. */
  warmUp: takes(flowDocument).gives(),
  /** Cancelling the call stops the run, which then answers with its report. */
  start: takes(flowDocument).gives<RunResult, RunReport>(),
};
