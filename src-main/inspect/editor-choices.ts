import { taskNamed } from '../../src-shared/flow/edits/task-tree.ts';
import type { Container, LoopFiles } from '../../src-shared/ipc/subjects/editors.ts';
import { type FlowRequest, RunScope } from '../engine/run-scope.ts';
import { bindFirstFiles, loopValues } from '../engine/tasks/foreach-file.ts';
import { listSheets } from '../formats/excel/workbook.ts';
import type { Database } from '../formats/sqlite/open.ts';
import { columnsOf, listRelations } from '../formats/sqlite/schema.ts';

const MOST_FILES_SHOWN = 500;
const STAND_IN = 'file in the preview';

/** The flow's variables as a check sees them: each loop at its first file. */
function scopeFor(request: FlowRequest): RunScope {
  const run = new RunScope(request);
  bindFirstFiles(run);
  return run;
}

function columnNames(database: Database, relation: string): string[] {
  try {
    return columnsOf(database, relation).map(({ name }) => name);
  } catch {
    return []; // A broken view must not hide the others. Choosing it gives the reason.
  }
}

export async function listContents(request: FlowRequest & { connection: string }): Promise<Container[]> {
  const run = scopeFor(request);
  const { type, path } = run.connection(request.connection, ['sqlite', 'excel']);
  if (type === 'excel') return (await listSheets(path)).map(({ name }) => ({ name }));
  return run.transaction.withDatabase(path, (database) =>
    listRelations(database).map(({ name, type }) => ({
      name,
      isView: type === 'view',
      columns: columnNames(database, name),
    })),
  );
}

export function listLoopFiles(request: FlowRequest & { task: string }): LoopFiles {
  const task = taskNamed(request.flow, request.task);
  // The files do not depend on the variable, which the user may not have chosen yet.
  const variables = { ...request.flow.variables, [STAND_IN]: { type: 'DT_WSTR' } };
  const run = scopeFor({ ...request, flow: { ...request.flow, variables } });
  const values = task?.type === 'foreachFile' ? loopValues({ ...task, variable: STAND_IN }, run) : [];
  return { count: values.length, values: values.slice(0, MOST_FILES_SHOWN) };
}
