import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { formatFlow, parseFlow } from '../../src-shared/flow/flow-text.ts';
import type { Problem } from '../../src-shared/flow/problem.ts';
import type { RunReport } from '../../src-shared/flow/run-report.ts';
import { buildSplitFlow } from '../../src-shared/flow/split-flow.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { checkFlow } from '../engine/check-flow.ts';
import { runFlow } from '../engine/run-flow.ts';
import type { FlowRequest } from '../engine/run-scope.ts';
import { readFlowFile, rebaseFlow, writeFlowFile } from '../formats/flow-file.ts';
import type { JobContext } from '../jobs/protocol.ts';
import { serveJobs } from '../jobs/serve-jobs.ts';
import type { Pair, SplitOptions } from './split-options.ts';
import { recipeFrom } from './split-recipe.ts';

interface FlowArguments {
  readonly path: string;
  readonly set?: readonly Pair[];
}

async function requestFor({ path, set = [] }: FlowArguments): Promise<FlowRequest> {
  return { flow: await readFlowFile(path), folder: dirname(resolve(path)), set: Object.fromEntries(set) };
}

/** The commands' work, off the main thread so that it stays free for Ctrl+C and the progress bar. */
const jobs = {
  run: async (request: FlowArguments, context: JobContext<RunReport>): Promise<RunReport> =>
    runFlow(await requestFor(request), context),

  check: async (request: FlowArguments, context: JobContext): Promise<readonly Problem[]> =>
    (await checkFlow(await requestFor(request), 'whole', context)).problems,

  async split(
    { input, options }: { input: string; options: SplitOptions },
    context: JobContext<RunReport>,
  ): Promise<RunReport> {
    // Through its text, so that the flow is validated exactly as the saved one would be.
    const flow = parseFlow(formatFlow(buildSplitFlow(recipeFrom(input, options))));
    const folder = process.cwd();
    const { save } = options;
    if (save !== undefined) {
      if (existsSync(save)) await readFlowFile(save).catch(() => Promise.reject(notAFlow(save)));
      if (Object.values(flow.connections).some(({ path }) => resolve(path) === resolve(save)))
        throw new UserError(`--save names ${save}, which the flow reads or writes. Choose another name.`);
      await writeFlowFile(save, rebaseFlow(flow, folder, dirname(resolve(save))));
    }
    return runFlow({ flow, folder }, context);
  },
};

function notAFlow(path: string): UserError {
  return new UserError(`--save would overwrite ${path}, which is not a flow. Choose another name.`);
}

export type CommandJobs = typeof jobs;

serveJobs(jobs);
