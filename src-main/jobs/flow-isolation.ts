import { definitionOf } from '../../src-shared/flow/components/registry.ts';
import type { Flow } from '../../src-shared/flow/flow.ts';
import { allTasks, type Task } from '../../src-shared/flow/tasks.ts';
import { entryOf } from '../../src-shared/names.ts';
import type { Isolation } from './isolation.ts';

/** A process wherever SQL that a user wrote could run. Any table that a flow reads may turn out to be a view. */
export function isolationFor(flow: Flow): Isolation {
  const runsSql = (task: Task): boolean =>
    task.type === 'executeSql' ||
    (task.type === 'dataFlow' &&
      task.components.some(
        (component) =>
          definitionOf(component).role !== 'destination' &&
          'connection' in component &&
          entryOf(flow.connections, component.connection ?? '')?.type === 'sqlite',
      ));
  return allTasks(flow).some(runsSql) ? 'process' : 'thread';
}
