import type { Connection } from '../../src-shared/flow/connections.ts';
import type { RunReport } from '../../src-shared/flow/run-report.ts';
import type { RunResult } from '../../src-shared/ipc/subjects/run.ts';
import { runFlow } from '../engine/run-flow.ts';
import { type FlowRequest, type RunControls, RunScope } from '../engine/run-scope.ts';
import { openForReading } from '../formats/sqlite/open.ts';
import { versionOf } from './file-version.ts';

/** Calls `use` for each connection that leads somewhere. The run itself reports those that do not. */
function eachConnection<Result>(request: FlowRequest, use: (connection: Connection) => Result): Result[] {
  let scope: RunScope | undefined;
  return Object.entries(request.flow.connections).flatMap(([name, { type }]) => {
    try {
      return [use((scope ??= new RunScope(request)).connection(name, [type]))];
    } catch {
      return [];
    }
  });
}

export async function recordedRun(
  request: FlowRequest,
  controls: RunControls & { readonly report?: (progress: RunReport) => void },
): Promise<RunResult> {
  const before = eachConnection(request, ({ path }) => ({ path, before: versionOf(path) }));
  const report = await runFlow(request, controls);
  return { report, files: before.map((file) => ({ ...file, after: versionOf(file.path) })) };
}

/** A killed run leaves a journal beside each database that it wrote. Opening one puts its old rows back. */
export function restoreDatabases(request: FlowRequest): void {
  eachConnection(request, ({ type, path }) => type === 'sqlite' && openForReading(path).close());
}
