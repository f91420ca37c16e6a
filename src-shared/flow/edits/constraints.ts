import { quoted } from '../../wording.ts';
import type { Flow } from '../flow.ts';
import { allTasks, type Constraint, type Task } from '../tasks.ts';
import { refuse } from './naming.ts';
import { upstreamOf } from './paths.ts';
import { containerOf, mapTasks } from './task-tree.ts';

function withConstraints(task: Task, after: Constraint[]): Task {
  return {
    ...task,
    after: after.length > 0 ? after : undefined,
    afterAny: after.length > 1 ? task.afterAny : undefined,
  };
}

/** `change` gives undefined to remove a constraint. */
export function mapConstraints(task: Task, change: (constraint: Constraint) => Constraint | undefined): Task {
  return task.after
    ? withConstraints(
        task,
        task.after.flatMap((constraint) => change(constraint) ?? []),
      )
    : task;
}

/** Why `later` cannot wait for `earlier`, if it cannot. */
export function constraintProblem(flow: Flow, earlier: string, later: string): string | undefined {
  if (containerOf(flow, earlier) !== containerOf(flow, later)) {
    return `${quoted(earlier)} and ${quoted(later)} are in different containers. Connect the container instead.`;
  }
  const waits = new Map(allTasks(flow).map(({ name, after = [] }) => [name, after.map(({ task }) => task)]));
  if (!upstreamOf(earlier, (name) => waits.get(name) ?? []).has(later)) return undefined;
  return `Neither could start: ${quoted(earlier)} already waits for ${quoted(later)}.`;
}

/** Makes `later` wait, in place of any constraint that it has on the same task. */
export function setConstraint(flow: Flow, later: string, constraint: Constraint): Flow {
  refuse(constraintProblem(flow, constraint.task, later));
  return mapTasks(flow, (task) => {
    if (task.name !== later) return task;
    const { after = [] } = task;
    const index = after.findIndex((each) => each.task === constraint.task);
    return withConstraints(task, index < 0 ? [...after, constraint] : after.with(index, constraint));
  });
}

export function removeConstraint(flow: Flow, later: string, earlier: string): Flow {
  return mapTasks(flow, (task) =>
    task.name === later ? mapConstraints(task, (each) => (each.task === earlier ? undefined : each)) : task,
  );
}
