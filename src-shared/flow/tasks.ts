import * as z from 'zod';
import { component } from './components/registry.ts';
import { componentKeys, computed, name, sqlParameters } from './fields.ts';

const constraint = z.strictObject({
  task: name,
  on: z.enum(['success', 'failure', 'completion']).optional().describe('The default is success.'),
  expression: z.string().optional().describe('A condition that must hold as well.'),
  either: z.boolean().optional().describe('The outcome or the expression is enough.'),
});

const precedence = {
  disabled: z.boolean().optional(),
  after: z.array(constraint).optional().describe('Tasks of the same container that this one waits for.'),
  afterAny: z.boolean().optional().describe('One constraint that holds is enough.'),
};

function taskKeys<const Type extends string>(
  type: Type,
): ReturnType<typeof componentKeys<Type>> & typeof precedence {
  return { ...componentKeys(type), ...precedence };
}

const dataFlow = z.strictObject({ ...taskKeys('dataFlow'), components: z.array(component) });

const executeSql = z.strictObject({
  ...taskKeys('executeSql'),
  connection: z.string(),
  sql: z.string(),
  parameters: sqlParameters,
  results: z
    .array(name)
    .optional()
    .describe('A variable for each column of the first row of the last query.'),
  expressions: computed('sql'),
});

const unsupported = z.strictObject({ ...taskKeys('unsupported'), reason: z.string() });

const sequenceSettings = z.strictObject(taskKeys('sequence'));

const foreachFileSettings = z.strictObject({
  ...taskKeys('foreachFile'),
  folder: z.string(),
  pattern: z.string().optional().describe('File names with * and ?, in any letter case. The default is *.'),
  subfolders: z.boolean().optional(),
  variable: z.string().describe('Receives each file in turn.'),
  gives: z.enum(['path', 'fileName', 'baseName']).optional().describe('The default is the full path.'),
  expressions: computed('folder', 'pattern'),
});

export type Constraint = z.infer<typeof constraint>;
export type DataFlowTask = z.infer<typeof dataFlow>;
export type ExecuteSqlTask = z.infer<typeof executeSql>;
export type UnsupportedTask = z.infer<typeof unsupported>;
export type SequenceTask = z.infer<typeof sequenceSettings> & { tasks: Task[] };
export type ForeachFileTask = z.infer<typeof foreachFileSettings> & { tasks: Task[] };
export type Task = DataFlowTask | ExecuteSqlTask | UnsupportedTask | SequenceTask | ForeachFileTask;

export const tasks: z.ZodType<Task[]> = z.lazy(() =>
  z.array(
    z.discriminatedUnion('type', [
      dataFlow,
      executeSql,
      sequenceSettings.extend({ tasks }),
      foreachFileSettings.extend({ tasks }),
      unsupported,
    ]),
  ),
);

/** Tasks at every depth, each container before what it holds. */
export function allTasks(container: { readonly tasks: readonly Task[] }): Task[] {
  return container.tasks.flatMap((task) => ('tasks' in task ? [task, ...allTasks(task)] : [task]));
}
