import { addColumns } from '../inspect/add-columns.ts';
import { listContents, listLoopFiles } from '../inspect/editor-choices.ts';

export const editorsJobs = { addColumns, listContents, listLoopFiles };
