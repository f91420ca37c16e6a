import { readdirSync, statSync } from 'node:fs';
import { basename, join, parse, resolve, sep } from 'node:path';
import { TEXT } from '../../../src-shared/data/types.ts';
import { allTasks, type ForeachFileTask } from '../../../src-shared/flow/tasks.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { errorCodeOf, fileErrorReason } from '../../formats/file-errors.ts';
import type { RunScope } from '../run-scope.ts';

/** The values that the loop's variable takes, in the order of the files' paths. */
export function loopValues(task: ForeachFileTask, run: RunScope): string[] {
  const { folder, pattern, subfolders = false, variable, gives = 'path' } = run.resolve(task);
  run.variables.requireAssignable(variable, TEXT);
  const root = resolve(run.request.folder, folder);
  try {
    const paths = filesIn(root, subfolders).filter((path) => matches(basename(path), pattern));
    // One separator on every system, so that an expression that takes a path apart works everywhere.
    if (gives === 'path') return paths.map((path) => path.replaceAll(sep, '/'));
    return paths.map((path) => (gives === 'fileName' ? basename(path) : parse(path).name));
  } catch (error) {
    const reason =
      errorCodeOf(error) === 'ENOENT' ? 'There is no such folder. Check the path.' : fileErrorReason(error);
    throw new UserError(`Cannot list ${root}. ${reason}`);
  }
}

/** Gives each loop's variable its first file, so that checks and previews have real columns to go by. */
export function bindFirstFiles(run: RunScope): void {
  for (const task of allTasks(run.request.flow)) {
    try {
      const first = task.type === 'foreachFile' ? loopValues(task, run).at(0) : undefined;
      if (task.type === 'foreachFile' && first !== undefined)
        run.variables.assign(task.variable, first, TEXT);
    } catch (error) {
      if (!(error instanceof UserError)) throw error; // Checking the loop itself reports it.
    }
  }
}

/** Hidden files, a run's scratch folders among them, and Excel's lock files hold no one's data. */
function filesIn(folder: string, subfolders: boolean): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !/^(\.|~\$)/.test(name));
  return entries
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return subfolders ? filesIn(path, true) : [];
      return statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
    });
}

function matches(name: string, pattern = ''): boolean {
  if (pattern === '' || pattern === '*.*') return true;
  const source = pattern.replace(/\*+|[^\w]/g, (token) => {
    if (token.startsWith('*')) return '.*';
    return token === '?' ? '.' : `\\u${token.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });
  return new RegExp(`^${source}$`, 'is').test(name);
}
