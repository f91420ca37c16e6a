import { isError, type Problem } from '../../src-shared/flow/problem.ts';
import type { RunReport } from '../../src-shared/flow/run-report.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { countOf } from '../../src-shared/wording.ts';
import { createJobHost, JobLostError } from '../jobs/job-host.ts';
import { entryUrl } from '../threads.ts';
import type { CommandJobs } from './command.entry.ts';
import { EXIT } from './exit-codes.ts';
import { printProblems, printReport } from './print.ts';
import type { Pair, SplitOptions } from './split-options.ts';

export interface FlowOptions {
  readonly set?: readonly Pair[];
  readonly json?: boolean;
}

const host = createJobHost<CommandJobs>(entryUrl('cli/command'), 'thread');

const EXIT_CODES: Readonly<Record<RunReport['status'], number>> = {
  succeeded: EXIT.success,
  invalid: EXIT.badUsage,
  failed: EXIT.failedRun,
  cancelled: EXIT.failedRun,
  running: EXIT.failedRun,
};

export function runCommand(path: string, { set, json }: FlowOptions): Promise<number> {
  return supervise((options) => host.call('run', { path, set }, options), json);
}

export function splitCommand(input: string, options: SplitOptions): Promise<number> {
  return supervise((call) => host.call('split', { input, options }, call), options.json);
}

export async function checkCommand(path: string, { set, json }: FlowOptions): Promise<number> {
  const problems = await host
    .call('check', { path, set })
    .catch(refusal)
    .finally(() => host.close());
  const errors = problems.filter(isError).length;
  printProblems(problems, true);
  if (json) console.log(JSON.stringify({ problems }, null, 2));
  else console.log(errors === 0 ? 'The flow is valid.' : `The flow has ${countOf(errors, 'error')}.`);
  return errors === 0 ? EXIT.success : EXIT.badUsage;
}

/** A flow that cannot be opened or built is reported like one that is not valid, so `--json` always prints. */
function refusal(error: unknown): readonly Problem[] {
  if (!(error instanceof UserError)) throw error;
  return [{ severity: 'error', message: error.message }];
}

type Start = (options: {
  signal: AbortSignal;
  onProgress?: (report: RunReport) => void;
}) => Promise<RunReport>;

async function supervise(start: Start, asJson = false): Promise<number> {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => controller.abort());
  const bar = process.stderr.isTTY ? (await import('./progress-bar.ts')).createProgressBar() : undefined;
  try {
    const onProgress = bar && ((report: RunReport): void => bar.update(report));
    const report = await start({ signal: controller.signal, onProgress })
      .catch((error: unknown): RunReport => ({
        status: 'invalid',
        seconds: 0,
        tasks: [],
        destinations: [],
        problems: refusal(error),
      }))
      .finally(() => bar?.stop());
    printReport(report, asJson);
    return EXIT_CODES[report.status];
  } catch (error) {
    if (!controller.signal.aborted || !(error instanceof JobLostError)) throw error;
    console.error('Cancelled. Nothing was written.');
    // An ordinary exit would wait for a thread that is stuck in a SQLite statement.
    process.kill(process.pid, 'SIGKILL');
    return EXIT.failedRun;
  } finally {
    await host.close();
  }
}
