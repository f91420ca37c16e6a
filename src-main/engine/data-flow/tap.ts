import type { Batch, Column } from '../../../src-shared/data/batch.ts';
import type { DataFlowPlan } from '../../../src-shared/flow/plan.ts';
import type { Port, Step } from '../../../src-shared/flow/step.ts';
import { allTasks } from '../../../src-shared/flow/tasks.ts';
import type { Variables } from '../../../src-shared/flow/variables.ts';
import {
  indexOfOutput,
  inletsOf,
  isOutput,
  type Outlet,
  upstreamComponents,
} from '../../../src-shared/flow/wiring.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import type { Wave } from '../components/runtime.ts';
import { FlowFailure } from '../failure.ts';
import { type FlowRequest, type RunControls, RunScope } from '../run-scope.ts';
import { bindFirstFiles } from '../tasks/foreach-file.ts';
import { DataFlowRun } from './data-flow-run.ts';
import { prepareDataFlow } from './prepare.ts';
import { withSettledTypes } from './settle-types.ts';

export interface TapRequest extends FlowRequest {
  readonly task: string;
  readonly outlet: Outlet;
  /** Takes column types from every row before it starts, so that stopping early cannot leave them unsettled. */
  readonly settleTypes?: boolean;
}

export interface TapStart {
  readonly columns: readonly Column[];
  /** Where the output is in `plan`. */
  readonly port: Port;
  /** Whether no column's type rests on a sample. */
  readonly isSettled: boolean;
  readonly plan: DataFlowPlan;
  readonly variables: Variables;
  /** How far the sources have been read, from 0 to 1, where that is known. */
  share(): number | undefined;
}

export interface Listener {
  /** The columns whose values it will ask for. */
  readonly reads: readonly Column[];
  /** `waves` holds the outputs of each step of the plan in this wave. Returns true when it has seen enough. */
  take(batch: Batch, waves: readonly (Wave | undefined)[]): boolean;
}

/**
 * Runs just what feeds `outlet`, writing nothing, and shows its rows to a listener. `listen` is called again,
 * to start over, if a late value changes a column's type. It gives no listener if it needs no rows.
 * Failures are `UserError`s that name their component.
 */
export async function tapDataFlow(
  request: TapRequest,
  listen: (start: TapStart) => Listener | undefined,
  controls: RunControls = {},
): Promise<void> {
  const whole = allTasks(request.flow).find(({ name }) => name === request.task);
  if (whole?.type !== 'dataFlow') throw new UserError(`There is no data flow ${quoted(request.task)}.`);
  const task = { ...whole, components: upstreamComponents(whole.components, request.outlet.component) };
  const run = new RunScope(request, controls);
  bindFirstFiles(run);
  try {
    const first = await prepareDataFlow(task, run, request.settleTypes ? 'whole' : 'asNeeded');
    await withSettledTypes(task, run, first, async (prepared) => {
      const { steps } = prepared.plan;
      const index = steps.findIndex(({ component }) => component.name === request.outlet.component);
      const output = index < 0 ? -1 : indexOfOutput(steps[index].component, request.outlet);
      if (output < 0) throw new UserError('That output no longer exists.');
      const { columns } = steps[index].outputs[output];
      const listener = listen({
        columns,
        port: { step: index, output },
        isSettled: prepared.settled,
        plan: prepared.plan,
        variables: run.variables,
        share: () => flowRun.share,
      });
      if (!listener) return;
      const plan = {
        ...prepared.plan,
        steps: withPaths(steps, [request.outlet, ...whole.components.flatMap(inletsOf)]),
        reads: new Set([...prepared.plan.reads, ...listener.reads]),
      };
      const flowRun: DataFlowRun = new DataFlowRun({ ...prepared, plan }, run, {
        warn: () => undefined,
        tap: (waves) => {
          const batch = waves[index]?.[output];
          return batch !== undefined && listener.take(batch, waves);
        },
      });
      await flowRun.execute();
    });
  } catch (error) {
    run.signal.throwIfAborted();
    throw error instanceof FlowFailure
      ? new UserError(`${error.failure.component}: ${error.message}`)
      : error;
  } finally {
    run.transaction.close();
  }
}

/** A component may act on whether an output is connected, also to something that the tap leaves out. */
function withPaths(steps: readonly Step[], outlets: readonly (Outlet | undefined)[]): Step[] {
  return steps.map((step) => ({
    ...step,
    outputs: step.outputs.map((port) => ({
      ...port,
      isConnected: outlets.some(
        (outlet) => outlet?.component === step.component.name && isOutput(port, outlet),
      ),
    })),
  }));
}
