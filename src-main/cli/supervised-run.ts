import { resolve } from 'node:path';
import type { RunReport } from '../../src-shared/flow/run-report.ts';
import { allTasks } from '../../src-shared/flow/tasks.ts';
import { runFlow } from '../engine/run-flow.ts';
import type { FlowRequest } from '../engine/run-scope.ts';
import { holdsSql } from '../formats/sqlite/schema.ts';

/** Runs a flow with a progress bar on a terminal, and cancels it on Ctrl+C. */
export async function supervisedRun(request: FlowRequest): Promise<RunReport> {
  const controller = new AbortController();
  const { signal } = controller;
  for (const name of ['SIGINT', 'SIGTERM'] as const) process.once(name, () => controller.abort());
  const bar = process.stderr.isTTY ? (await import('./progress-bar.ts')).createProgressBar() : undefined;
  const onProgress = (report: RunReport): void => bar?.update(report);
  // Starting a process costs more than a small run does, so only what could not hear Ctrl+C gets one.
  const runner = mayRunUsersSql(request)
    ? new (await import('../jobs/runner.ts')).Runner('process')
    : undefined;
  try {
    if (runner) return (await runner.run(request, { signal, onProgress })).report;
    return await runFlow(request, { signal, report: bar && onProgress });
  } finally {
    bar?.stop();
    await runner?.close();
  }
}

function mayRunUsersSql({ flow, folder }: FlowRequest): boolean {
  const parts = allTasks(flow).flatMap((task): object[] =>
    task.type === 'dataFlow' ? task.components : [task],
  );
  return (
    parts.some((part) => 'sql' in part || 'query' in part || 'expressions' in part) ||
    Object.values(flow.connections).some(
      ({ type, path, expressions }) =>
        type === 'sqlite' && (expressions !== undefined || holdsSql(resolve(folder, path))),
    )
  );
}
