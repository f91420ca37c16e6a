import { setImmediate } from 'node:timers/promises';
import { TEXT } from '../../../src-shared/data/types.ts';
import { unsupportedMessage } from '../../../src-shared/flow/components/unsupported.ts';
import { taskOrder } from '../../../src-shared/flow/precedence.ts';
import type { Constraint, ForeachFileTask, Task } from '../../../src-shared/flow/tasks.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { FlowFailure, placed } from '../failure.ts';
import type { Reporter } from '../reporter.ts';
import type { RunScope } from '../run-scope.ts';
import { runDataFlow } from './data-flow.ts';
import { runExecuteSql } from './execute-sql.ts';
import { loopValues } from './foreach-file.ts';

/** A task that was skipped has none. */
type Outcome = 'success' | 'failure';

/** Runs the tasks of one container. Throws the first failure that no failure or completion path takes up. */
export async function runTasks(tasks: readonly Task[], run: RunScope, reporter: Reporter): Promise<void> {
  const outcomes = new Map<string, Outcome>();
  const unhandled = new Map<string, FlowFailure>();
  for (const task of taskOrder(tasks).ordered) {
    const constraints = task.after ?? [];
    const held = constraints.filter((constraint) =>
      holds(constraint, outcomes.get(constraint.task), task, run),
    );
    if (held.length < (task.afterAny ? Math.min(1, constraints.length) : constraints.length)) {
      reporter.setStatus(task, 'skipped');
    } else if (task.disabled) {
      reporter.setStatus(task, 'skipped');
      outcomes.set(task.name, 'success');
    } else {
      for (const { task: name } of held.filter(catchesFailure)) {
        const handled = unhandled.get(name)?.failure;
        if (handled)
          reporter.add({
            ...handled,
            severity: 'warning',
            message: `${handled.message} Its writes were undone, and ${quoted(task.name)} went on.`,
          });
        unhandled.delete(name);
      }
      const hasHandler = tasks.some((other) =>
        other.after?.some((each) => each.task === task.name && catchesFailure(each)),
      );
      const failure = await (hasHandler ? runUndoably : runTask)(task, run, reporter);
      outcomes.set(task.name, failure ? 'failure' : 'success');
      if (failure) unhandled.set(task.name, failure);
    }
  }
  for (const failure of unhandled.values()) throw failure;
}

function catchesFailure({ on = 'success' }: Constraint): boolean {
  return on !== 'success';
}

function holds(
  { on = 'success', expression, either }: Constraint,
  outcome: Outcome | undefined,
  task: Task,
  run: RunScope,
): boolean {
  if (outcome === undefined) return false;
  const isMet = on === 'completion' || on === outcome;
  if (expression === undefined || isMet === Boolean(either)) return isMet;
  try {
    return run.variables.evaluate(expression, 'its constraint', 'condition').value === true;
  } catch (error) {
    throw placed(error, { task: task.name });
  }
}

/** Returns the task's failure instead of throwing it, with what the task wrote taken back. */
async function runUndoably(task: Task, run: RunScope, reporter: Reporter): Promise<FlowFailure | undefined> {
  const savepoint = run.transaction.savepoint();
  const forgetDestinations = reporter.markDestinations();
  try {
    await runTask(task, run, reporter);
    savepoint.release();
    return undefined;
  } catch (error) {
    if (run.signal.aborted || !(error instanceof FlowFailure)) throw error;
    savepoint.rollBack();
    forgetDestinations();
    if (!run.transaction.isIntact) throw error;
    return error;
  }
}

async function runTask(task: Task, run: RunScope, reporter: Reporter): Promise<undefined> {
  reporter.setStatus(task, 'running');
  try {
    await setImmediate();
    run.signal.throwIfAborted();
    run.enter(task.name);
    if (task.type === 'dataFlow') await runDataFlow(task, run, reporter);
    else if (task.type === 'executeSql') runExecuteSql(task, run);
    else if (task.type === 'sequence') await runTasks(task.tasks, run, reporter);
    else if (task.type === 'foreachFile') await runLoop(task, run, reporter);
    else throw new UserError(unsupportedMessage(task.reason));
  } catch (error) {
    reporter.setStatus(task, run.signal.aborted ? 'cancelled' : 'failed');
    throw placed(error, { task: task.name });
  }
  reporter.setStatus(task, 'succeeded');
}

async function runLoop(task: ForeachFileTask, run: RunScope, reporter: Reporter): Promise<void> {
  const values = loopValues(task, run);
  if (values.length === 0) {
    reporter.add({
      severity: 'warning',
      task: task.name,
      message: 'No file matches. Check the folder and the pattern.',
    });
  }
  for (const value of values) {
    run.variables.assign(task.variable, value, TEXT);
    try {
      await runTasks(task.tasks, run, reporter);
    } catch (error) {
      const { failure } = placed(error, { task: task.name });
      throw new FlowFailure({ ...failure, message: `With ${value}: ${failure.message}` }, error);
    }
  }
}
