import { checkBindings } from '../../../src-shared/expression/index.ts';
import type { Found } from '../../../src-shared/flow/components/definition.ts';
import type { Component } from '../../../src-shared/flow/components/registry.ts';
import { type DataFlowPlan, type Findings, planDataFlow } from '../../../src-shared/flow/plan.ts';
import { isError, type Problem } from '../../../src-shared/flow/problem.ts';
import type { DataFlowTask } from '../../../src-shared/flow/tasks.ts';
import { messageOf } from '../../../src-shared/user-error.ts';
import { fileErrorReason } from '../../formats/file-errors.ts';
import { runtimeOf } from '../components/registry.ts';
import type { RunScope } from '../run-scope.ts';

/** A data flow as it stands at one moment of a run: settings computed, files looked at, columns known. */
export interface PreparedDataFlow {
  readonly task: string;
  readonly components: readonly Component[];
  readonly findings: Findings;
  readonly plan: DataFlowPlan;
  /** Whether no column's type rests on a sample. */
  readonly settled: boolean;
}

/** `sample` is quick; `whole` reads every row; `asNeeded` does that only where a sample's types do not validate. */
export type Depth = 'sample' | 'asNeeded' | 'whole';

export function componentKey(task: string, component: string): string {
  return JSON.stringify([task, component]);
}

export async function prepareDataFlow(
  task: DataFlowTask,
  run: RunScope,
  depth: Depth,
): Promise<PreparedDataFlow> {
  const components: Component[] = [];
  const findings = new Map<string, { found?: Found } | { problem: string }>();
  let settled = true;
  run.enter(task.name);
  for (const declared of task.components) {
    let component = declared;
    try {
      component = run.resolve(declared);
      const context = { run, whole: depth === 'whole', key: componentKey(task.name, component.name) };
      const found = await runtimeOf(component).probe?.(component, context);
      findings.set(component.name, { found });
      settled &&= found?.settled !== false;
    } catch (error) {
      run.signal.throwIfAborted();
      findings.set(component.name, { problem: fileErrorReason(error) });
    }
    components.push(component);
  }
  const planned = planDataFlow(components, findings, run.variables.scope);
  const plan = { ...planned, problems: [...planned.problems, ...valueProblems(planned, run)] };
  const errors = plan.problems.filter(isError);
  if (depth === 'asNeeded' && !settled && errors.length > 0 && errors.every(({ code }) => code === 'types')) {
    return prepareDataFlow(task, run, 'whole');
  }
  return { task: task.name, components, findings, plan, settled };
}

/** What the variables' present values make wrong for every row, such as a divisor of zero. */
function valueProblems({ expressions }: DataFlowPlan, run: RunScope): Problem[] {
  return expressions.flatMap(({ component, subject, expression }): Problem[] => {
    const problem = (message: string): Problem => ({
      severity: 'error',
      code: 'values',
      component,
      message: `${subject}: ${message}`,
    });
    if (expression.variables.length === 0) return [];
    try {
      const variables = run.variables.snapshot(expression.variables);
      return checkBindings(expression, { variables }).map(({ message }) => problem(message));
    } catch (error) {
      return [problem(messageOf(error))];
    }
  });
}
