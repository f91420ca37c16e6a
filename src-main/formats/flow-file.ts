import { readFile, stat } from 'node:fs/promises';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Flow } from '../../src-shared/flow/flow.ts';
import { formatFlow, parseFlow } from '../../src-shared/flow/flow-text.ts';
import { allTasks } from '../../src-shared/flow/tasks.ts';
import { LIMITS } from '../../src-shared/limits.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { fileErrorReason } from './file-errors.ts';

export async function readFlowFile(path: string): Promise<Flow> {
  try {
    if ((await stat(path)).size > LIMITS.flowBytes) throw new UserError('A flow is limited to 64 MB.');
    return parseFlow(new TextDecoder('utf-8', { fatal: true }).decode(await readFile(path)));
  } catch (error) {
    throw new UserError(`Cannot open the flow ${path}. ${fileErrorReason(error)}`);
  }
}

/** The file holds the old flow or the new one, whatever happens. */
export async function writeFlowFile(path: string, flow: Flow): Promise<void> {
  try {
    const { default: writeFileAtomic } = await import('write-file-atomic');
    await writeFileAtomic(path, formatFlow(flow));
  } catch (error) {
    throw new UserError(`Cannot save the flow ${path}. ${fileErrorReason(error)}`);
  }
}

/** The flow with its paths, which were relative to `fromFolder`, relative to `toFolder`. */
export function rebaseFlow(flow: Flow, fromFolder: string, toFolder: string): Flow {
  const rebased = (path: string): string => {
    if (path === '') return path;
    const way = relative(toFolder, resolve(fromFolder, path)) || '.';
    return isAbsolute(way) ? way : way.replaceAll(sep, '/');
  };
  const copy = structuredClone(flow);
  for (const connection of Object.values(copy.connections)) connection.path = rebased(connection.path);
  for (const task of allTasks(copy)) if (task.type === 'foreachFile') task.folder = rebased(task.folder);
  return copy;
}
