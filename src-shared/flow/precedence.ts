import { didYouMean, repeatedNames } from '../names.ts';
import { quoted, quotedList } from '../wording.ts';
import { dependencyOrder } from './order.ts';
import type { Problem } from './problem.ts';
import { allTasks, type Task } from './tasks.ts';

/** The tasks of one container in the order that they run: as listed, but each after those it waits for. */
export function taskOrder(tasks: readonly Task[]): { ordered: Task[]; stuck: Task[] } {
  const byName = new Map(tasks.map((task) => [task.name, task]));
  return dependencyOrder(tasks, ({ after = [] }) => after.flatMap(({ task }) => byName.get(task) ?? []));
}

/** What is wrong with the names of a flow's tasks and the constraints between them. */
export function precedenceProblems(flow: { readonly tasks: readonly Task[] }): Problem[] {
  const everyTask = allTasks(flow);
  const problem = (task: string, message: string): Problem => ({ severity: 'error', task, message });
  const inContainer = ({ tasks }: { readonly tasks: readonly Task[] }): Problem[] => {
    const names = tasks.map(({ name }) => name);
    const stuck = taskOrder(tasks).stuck.map(({ name }) => name);
    const unknown = tasks.flatMap(({ name, after = [] }) =>
      after
        .filter(({ task }) => !names.includes(task))
        .map(({ task }) =>
          problem(
            name,
            `It waits for ${quoted(task)}, which is not in its container.${didYouMean(names, task)}`,
          ),
        ),
    );
    if (stuck.length === 0) return unknown;
    return [
      ...unknown,
      problem(stuck[0], `Constraints form a cycle through ${quotedList(stuck)}. Remove one of them.`),
    ];
  };
  return [
    ...repeatedNames(everyTask.map(({ name }) => name)).map((name) =>
      problem(name, `Two tasks are named ${quoted(name)}. Rename one.`),
    ),
    ...[flow, ...everyTask.filter((task) => 'tasks' in task)].flatMap(inContainer),
  ];
}
