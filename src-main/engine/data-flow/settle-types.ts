import { formatType } from '../../../src-shared/data/types.ts';
import { isError } from '../../../src-shared/flow/problem.ts';
import type { DataFlowTask } from '../../../src-shared/flow/tasks.ts';
import { TypesChanged } from '../../formats/types-changed.ts';
import { FlowFailure, InvalidTask, RowFailure } from '../failure.ts';
import type { RunScope } from '../run-scope.ts';
import { type PreparedDataFlow, prepareDataFlow } from './prepare.ts';

/**
 * Calls `attempt` on the bet that a sample gave the right column types. When a late value loses the bet, the
 * attempt is undone, the types are taken from every row, and it is called once more.
 */
export async function withSettledTypes(
  task: DataFlowTask,
  run: RunScope,
  sampled: PreparedDataFlow,
  attempt: (prepared: PreparedDataFlow) => Promise<void>,
): Promise<void> {
  requireValid(sampled);
  if (sampled.settled) return attempt(sampled);
  const savepoint = run.transaction.savepoint();
  try {
    await attempt(sampled);
    savepoint.release();
  } catch (error) {
    if (!mayRestOnTypes(error, sampled) || !run.transaction.isIntact) throw error;
    savepoint.rollBack();
    const whole = await prepareDataFlow(task, run, 'whole');
    if (error.cause instanceof RowFailure && typesOf(whole) === typesOf(sampled)) throw error;
    requireValid(whole);
    await attempt(whole);
  }
}

function requireValid({ plan }: PreparedDataFlow): void {
  const [first, ...others] = plan.problems.filter(isError);
  if (plan.problems.some(isError)) throw new InvalidTask([first, ...others]);
}

/** An overflow, say, may not be one under the column's true type; a malformed row is one under any. */
function mayRestOnTypes(error: unknown, { plan }: PreparedDataFlow): error is FlowFailure {
  if (!(error instanceof FlowFailure)) return false;
  const step = plan.steps.find(({ component }) => component.name === error.failure.component);
  return (
    error.cause instanceof TypesChanged || (error.cause instanceof RowFailure && step?.inputs.length !== 0)
  );
}

function typesOf({ plan }: PreparedDataFlow): string {
  return plan.steps
    .flatMap(({ outputs }) => outputs.at(0)?.columns.map(({ type }) => formatType(type)) ?? [])
    .join();
}
