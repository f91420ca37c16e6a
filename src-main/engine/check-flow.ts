import { unsupportedMessage } from '../../src-shared/flow/components/unsupported.ts';
import type { ComponentCheck, FlowCheck } from '../../src-shared/flow/flow-check.ts';
import { foreignSqlProblem } from '../../src-shared/flow/foreign-sql.ts';
import { precedenceProblems, taskOrder } from '../../src-shared/flow/precedence.ts';
import { isError, type Problem } from '../../src-shared/flow/problem.ts';
import { allTasks, type DataFlowTask, type Task } from '../../src-shared/flow/tasks.ts';
import { indexOfOutput, inletsOf } from '../../src-shared/flow/wiring.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { withAssumptions } from './data-flow/assumptions.ts';
import { type Depth, prepareDataFlow, type PreparedDataFlow } from './data-flow/prepare.ts';
import { type FlowRequest, type RunControls, RunScope } from './run-scope.ts';
import { prepareScript } from './tasks/execute-sql.ts';
import { bindFirstFiles, loopValues } from './tasks/foreach-file.ts';
import { Uncertainty } from './uncertainty.ts';

/** Validates a flow against its sources, and writes nothing. */
export async function checkFlow(
  request: FlowRequest,
  depth: Depth,
  controls: RunControls = {},
): Promise<FlowCheck> {
  const problems = precedenceProblems(request.flow);
  const components: ComponentCheck[] = [];
  const run = noting(problems, () => new RunScope(request, controls));
  if (!run) return { problems, components };
  const uncertainty = new Uncertainty(run);

  const checkDataFlow = async (task: DataFlowTask): Promise<Problem[]> => {
    const prepared = withAssumptions(await prepareDataFlow(task, run, depth), run);
    const uncertain = uncertainty.componentsOf(task);
    components.push(...componentChecks(prepared));
    const mayChange = ({ component = '', code }: Problem): boolean =>
      uncertain.has(component) || (code === 'values' && uncertainty.variablesChange);
    return prepared.plan.problems.map((problem) => (mayChange(problem) ? deferred(problem) : problem));
  };

  const checkTasks = async (tasks: readonly Task[], isOff: boolean): Promise<void> => {
    const { ordered, stuck } = taskOrder(tasks);
    for (const task of [...ordered, ...stuck]) {
      const own = task.type === 'dataFlow' ? await checkDataFlow(task) : [];
      const settings: Problem[] = [];
      run.enter(task.name);
      const foreignSql = foreignSqlProblem(task);
      if (foreignSql) settings.push(foreignSql);
      else noting(settings, () => checkSettings(task, run));
      own.push(...(uncertainty.affects(task) ? settings.map(deferred) : settings));
      // A disabled task still gets its columns, for the editors.
      if (!isOff && !task.disabled) {
        problems.push(...own.map((problem) => ({ ...problem, task: task.name })));
        uncertainty.pass(task);
      }
      if ('tasks' in task) await checkTasks(task.tasks, isOff || task.disabled === true);
    }
  };

  bindFirstFiles(run);
  await checkTasks(request.flow.tasks, false);
  if (allTasks(request.flow).length === 0)
    problems.push({ severity: 'warning', message: 'The flow has no tasks.' });
  return { problems, components };
}

function noting<Result>(problems: Problem[], action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    problems.push({ severity: 'error', message: error.message });
    return undefined;
  }
}

function checkSettings(task: Task, run: RunScope): void {
  for (const { expression } of task.after ?? []) {
    if (expression !== undefined) run.variables.check(expression, 'its constraint', 'condition');
  }
  if (task.type === 'unsupported') throw new UserError(unsupportedMessage(task.reason));
  if (task.type === 'executeSql') prepareScript(task, run);
  if (task.type === 'foreachFile') loopValues(task, run);
}

function deferred(problem: Problem): Problem {
  if (!isError(problem) || problem.code === 'unsupported') return problem;
  const message = `${problem.message} An earlier task may change that, so it is checked again when this one starts.`;
  return { ...problem, severity: 'warning', message, code: 'deferred' };
}

function componentChecks({ task, components, findings, plan }: PreparedDataFlow): ComponentCheck[] {
  const steps = new Map(plan.steps.map((step) => [step.component.name, step]));
  return components.map((component) => {
    const finding = findings.get(component.name);
    return {
      task,
      component: component.name,
      inputs: inletsOf(component).map((inlet) => {
        const step = inlet && steps.get(inlet.component);
        return step && step.outputs[indexOfOutput(step.component, inlet)]?.columns;
      }),
      outputs: steps.get(component.name)?.outputs,
      found: finding && 'found' in finding ? finding.found : undefined,
    };
  });
}
