import { listContents, listLoopFiles } from '../inspect/editor-choices.ts';

export const editorsJobs = { listContents, listLoopFiles };
