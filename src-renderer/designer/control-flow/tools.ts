import type { Task } from '../../../src-shared/flow/tasks.ts';

export type TaskType = Exclude<Task['type'], 'unsupported'>;

interface TaskTool<Type extends TaskType> {
  readonly label: string;
  readonly description: string;
  readonly defaults: Omit<Extract<Task, { type: Type }>, 'name' | 'type'>;
}

export const TASK_TOOLS: { readonly [Type in TaskType]: TaskTool<Type> } = {
  dataFlow: {
    label: 'Data Flow',
    description: 'Moves rows from sources to destinations.',
    defaults: { components: [] },
  },
  executeSql: {
    label: 'Execute SQL',
    description: 'Runs a script on a SQLite database.',
    defaults: { connection: '', sql: '' },
  },
  sequence: {
    label: 'Sequence',
    description: 'Groups tasks, so that they succeed or fail as one.',
    defaults: { tasks: [] },
  },
  foreachFile: {
    label: 'Foreach File',
    description: 'A loop that runs its tasks once for each file in a folder.',
    defaults: { folder: '', variable: '', tasks: [] },
  },
};
