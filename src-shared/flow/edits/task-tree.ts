import type { Component } from '../components/registry.ts';
import type { Flow } from '../flow.ts';
import { allTasks, type DataFlowTask, type Task } from '../tasks.ts';

export function taskNamed(flow: Flow, name: string | undefined): Task | undefined {
  return allTasks(flow).find((task) => task.name === name);
}

export function dataFlowsOf(flow: Pick<Flow, 'tasks'>): DataFlowTask[] {
  return allTasks(flow).filter((task) => task.type === 'dataFlow');
}

export function componentsOf(flow: Flow, task: string | undefined): readonly Component[] {
  return dataFlowsOf(flow).find(({ name }) => name === task)?.components ?? [];
}

export function componentNamed(flow: Flow, task: string, name: string): Component | undefined {
  return componentsOf(flow, task).find((component) => component.name === name);
}

/** The container that holds the task; undefined at the top level. */
export function containerOf(flow: Flow, name: string): string | undefined {
  return allTasks(flow).find((task) => 'tasks' in task && task.tasks.some((each) => each.name === name))
    ?.name;
}

/** Changes each list of tasks, the innermost first. */
export function mapTaskLists(flow: Flow, change: (tasks: Task[], container?: string) => Task[]): Flow {
  const within = (tasks: readonly Task[], container?: string): Task[] =>
    change(
      tasks.map((task) => ('tasks' in task ? { ...task, tasks: within(task.tasks, task.name) } : task)),
      container,
    );
  return { ...flow, tasks: within(flow.tasks) };
}

export function mapTasks(flow: Flow, change: (task: Task) => Task): Flow {
  return mapTaskLists(flow, (tasks) => tasks.map(change));
}

export function withComponents(flow: Flow, task: string, components: Component[]): Flow {
  return mapTasks(flow, (each) =>
    each.name === task && each.type === 'dataFlow' ? { ...each, components } : each,
  );
}
