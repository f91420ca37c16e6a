import { isError, type Problem } from '../../../src-shared/flow/problem.ts';
import type { DataFlowTask } from '../../../src-shared/flow/tasks.ts';
import { DataFlowRun } from '../data-flow/data-flow-run.ts';
import { prepareDataFlow } from '../data-flow/prepare.ts';
import { withSettledTypes } from '../data-flow/settle-types.ts';
import type { Reporter } from '../reporter.ts';
import type { RunScope } from '../run-scope.ts';

export async function runDataFlow(task: DataFlowTask, run: RunScope, reporter: Reporter): Promise<void> {
  // Those of the last attempt: what a sample led to may not hold for the whole.
  let messages: Problem[] = [];
  try {
    const sampled = await prepareDataFlow(task, run, 'asNeeded');
    messages = sampled.plan.problems.filter((problem) => !isError(problem));
    await withSettledTypes(task, run, sampled, (prepared) => {
      messages = [...prepared.plan.problems];
      const flowRun = new DataFlowRun(prepared, run, {
        warn: (component, message) => messages.push({ severity: 'warning', component, message }),
        note: (component, message) => messages.push({ severity: 'note', component, message }),
        advance: () => reporter.advance(),
      });
      reporter.watch(flowRun);
      return flowRun.execute();
    });
  } finally {
    reporter.settle();
    for (const message of messages) reporter.add({ ...message, task: task.name });
  }
}
