import { setImmediate } from 'node:timers/promises';
import { isError, type Problem } from '../../src-shared/flow/problem.ts';
import type { RunReport } from '../../src-shared/flow/run-report.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { checkFlow } from './check-flow.ts';
import { InvalidTask, placed } from './failure.ts';
import { Reporter } from './reporter.ts';
import { type FlowRequest, type RunControls, RunScope } from './run-scope.ts';
import { runTasks } from './tasks/control-flow.ts';

/** Runs a flow, all or nothing. Whatever goes wrong is in the report. */
export async function runFlow(
  request: FlowRequest,
  controls: RunControls & { readonly report?: (progress: RunReport) => void } = {},
): Promise<RunReport> {
  const reporter = new Reporter(controls.report);
  const { tasks } = request.flow;
  const invalid = (problems: readonly Problem[]): RunReport => {
    for (const problem of problems) reporter.add(problem);
    return reporter.report('invalid');
  };
  // A data flow validates itself as it starts, which is soon enough when it is the only task.
  const isLone = tasks.length === 1 && tasks[0].type === 'dataFlow' && !tasks[0].after;
  let run: RunScope | undefined;
  try {
    const problems = isLone ? [] : (await checkFlow(request, 'asNeeded', controls)).problems;
    if (problems.some(isError)) return invalid(problems.filter(({ code }) => code !== 'deferred'));
    run = new RunScope(request, controls);
    await runTasks(tasks, run, reporter);
    await setImmediate();
    run.signal.throwIfAborted();
    controls.commits?.();
    run.transaction.publish();
    return reporter.report('succeeded');
  } catch (error) {
    if (controls.signal?.aborted) return reporter.report('cancelled');
    if (!run && error instanceof UserError) return invalid([{ severity: 'error', message: error.message }]);
    const { failure } = placed(error, {});
    if (error instanceof InvalidTask && isLone)
      return invalid(error.problems.map((each) => ({ ...each, task: failure.task })));
    return reporter.report('failed', failure);
  } finally {
    run?.transaction.close();
  }
}
