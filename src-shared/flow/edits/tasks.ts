import { unusedName } from '../../names.ts';
import type { Flow } from '../flow.ts';
import { allTasks, type Task } from '../tasks.ts';
import { mapConstraints } from './constraints.ts';
import { positionsOf, renamePositions, withPositions } from './layout.ts';
import { nameProblem, refuse } from './naming.ts';
import { mapTaskLists, mapTasks, taskNamed } from './task-tree.ts';

export function freeTaskName(flow: Flow, wanted: string): string {
  return unusedName(
    allTasks(flow).map(({ name }) => name),
    wanted,
  );
}

/** Adds to `container`, or to the top level. */
export function addTasks(flow: Flow, added: readonly Task[], container?: string): Flow {
  return mapTaskLists(flow, (tasks, name) => (name === container ? [...tasks, ...added] : tasks));
}

/** Puts `next` in the place of the task `name`. Constraints and layout follow a new name; a taken one throws. */
export function replaceTask(flow: Flow, name: string, next: Task): Flow {
  // By identity: of two tasks that a file gives one name, only the first may change.
  const former = taskNamed(flow, name);
  const within = (tasks: readonly Task[]): Task[] =>
    tasks.map((task) => {
      if (task === former) return next;
      return 'tasks' in task ? { ...task, tasks: within(task.tasks) } : task;
    });
  const replaced = { ...flow, tasks: within(flow.tasks) };
  if (next.name === name) return replaced;
  const others = allTasks(flow).flatMap((task) => (task.name === name ? [] : [task.name]));
  refuse(nameProblem(next.name, others));
  const nameFor = (each: string): string => (each === name ? next.name : each);
  const followed = mapTasks(replaced, (task) =>
    mapConstraints(task, (constraint) => ({ ...constraint, task: nameFor(constraint.task) })),
  );
  const cleared = withPositions(renamePositions(followed, undefined, nameFor), name, new Map());
  return withPositions(cleared, next.name, positionsOf(flow, name));
}

function withoutTasks(flow: Flow, names: readonly string[]): Flow {
  return mapTaskLists(flow, (tasks) =>
    tasks
      .filter(({ name }) => !names.includes(name))
      .map((task) => keepConstraints(task, (name) => !names.includes(name))),
  );
}

export function keepConstraints(task: Task, isKept: (name: string) => boolean): Task {
  return mapConstraints(task, (constraint) => (isKept(constraint.task) ? constraint : undefined));
}

/** The tasks with these names, less those that lie inside another of them. */
export function outermostTasks(container: Pick<Flow, 'tasks'>, names: readonly string[]): Task[] {
  return container.tasks.flatMap((task) => {
    if (names.includes(task.name)) return [task];
    return 'tasks' in task ? outermostTasks(task, names) : [];
  });
}

/** A container goes with what it holds. */
export function removeTasks(flow: Flow, names: readonly string[]): Flow {
  const gone = allTasks({ tasks: outermostTasks(flow, names) }).map(({ name }) => name);
  const removed = renamePositions(withoutTasks(flow, names), undefined, (name) =>
    gone.includes(name) ? undefined : name,
  );
  return gone.reduce((result, name) => withPositions(result, name, new Map()), removed);
}

/** Constraints cannot cross a container's edge, so only those among the moved tasks stay. */
export function moveTasks(flow: Flow, names: readonly string[], container?: string): Flow {
  const moved = outermostTasks(flow, names);
  if (allTasks({ tasks: moved }).some(({ name }) => name === container))
    refuse('A container cannot go inside itself.');
  const movedNames = moved.map(({ name }) => name);
  const added = moved.map((task) => keepConstraints(task, (name) => movedNames.includes(name)));
  const moves = addTasks(withoutTasks(flow, movedNames), added, container);
  return renamePositions(moves, undefined, (name) => (movedNames.includes(name) ? undefined : name));
}
