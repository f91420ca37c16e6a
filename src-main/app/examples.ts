import { cp, glob, mkdir, readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { app } from 'electron';
import { FLOW_EXTENSION } from '../../src-shared/flow/flow.ts';
import type { Example } from '../../src-shared/ipc/subjects/documents.ts';
import { unusedName } from '../../src-shared/names.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { quoted } from '../../src-shared/wording.ts';
import { fileErrorReason } from '../formats/file-errors.ts';
import { readFlowFile } from '../formats/flow-file.ts';
import { resourcePath } from './resource-path.ts';

/** An example's id is its flow's path below the examples folder. */
async function exampleIds(): Promise<string[]> {
  return (await Array.fromAsync(glob(`*/*${FLOW_EXTENSION}`, { cwd: resourcePath('examples') }))).sort();
}

async function describe(id: string): Promise<Example> {
  const { name = dirname(id), description = '' } = await readFlowFile(resourcePath('examples', id));
  return { id, name, description };
}

export async function listExamples(): Promise<Example[]> {
  return Promise.all((await exampleIds()).map(describe));
}

/** Each copy gets a new folder, so an earlier one keeps the user's changes. */
export async function copyExample(id: string): Promise<string> {
  if (!(await exampleIds()).includes(id)) throw new UserError(`There is no example ${quoted(id)}.`);
  const home = join(app.getPath('documents'), 'Sluice');
  try {
    await mkdir(home, { recursive: true });
    const copy = join(home, unusedName(await readdir(home), dirname(id)));
    await cp(resourcePath('examples', dirname(id)), copy, { recursive: true, force: false });
    return join(copy, basename(id));
  } catch (error) {
    throw new UserError(`Cannot copy the example into ${home}. ${fileErrorReason(error)}`);
  }
}
