import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Flow } from '../../src-shared/flow/flow.ts';
import { formatFlow, parseFlow } from '../../src-shared/flow/flow-text.ts';
import { isError, type Problem } from '../../src-shared/flow/problem.ts';
import type { RunReport } from '../../src-shared/flow/run-report.ts';
import { buildSplitFlow } from '../../src-shared/flow/split-flow.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { countOf } from '../../src-shared/wording.ts';
import { checkFlow } from '../engine/check-flow.ts';
import type { FlowRequest } from '../engine/run-scope.ts';
import { readFlowFile, rebaseFlow, writeFlowFile } from '../formats/flow-file.ts';
import { EXIT } from './exit-codes.ts';
import { printProblems, printReport } from './print.ts';
import type { Pair, SplitOptions } from './split-options.ts';
import { recipeFrom } from './split-recipe.ts';
import { supervisedRun } from './supervised-run.ts';

export interface FlowOptions {
  readonly set?: readonly Pair[];
  readonly json?: boolean;
}

export function runCommand(path: string, options: FlowOptions): Promise<number> {
  return runAndPrint(requestFor(path, options), options.json);
}

export function splitCommand(input: string, options: SplitOptions): Promise<number> {
  return runAndPrint(splitRequest(input, options), options.json);
}

export async function checkCommand(path: string, options: FlowOptions): Promise<number> {
  const problems = await requestFor(path, options).then(
    async (request) => (await checkFlow(request, 'whole')).problems,
    refusal,
  );
  const errors = problems.filter(isError).length;
  printProblems(problems, true);
  if (options.json) console.log(JSON.stringify({ problems }, null, 2));
  else console.log(errors === 0 ? 'The flow is valid.' : `The flow has ${countOf(errors, 'error')}.`);
  return errors === 0 ? EXIT.success : EXIT.badUsage;
}

async function requestFor(path: string, { set = [] }: FlowOptions): Promise<FlowRequest> {
  return { flow: await readFlowFile(path), folder: dirname(resolve(path)), set: Object.fromEntries(set) };
}

async function splitRequest(input: string, options: SplitOptions): Promise<FlowRequest> {
  // Through its text, so that the flow is validated exactly as the saved one would be.
  const flow = parseFlow(formatFlow(buildSplitFlow(recipeFrom(input, options))));
  if (options.save !== undefined) await save(flow, options.save);
  return { flow, folder: process.cwd() };
}

async function save(flow: Flow, path: string): Promise<void> {
  if (existsSync(path)) {
    await readFlowFile(path).catch(() => {
      throw new UserError(`--save would overwrite ${path}, which is not a flow. Choose another name.`);
    });
  }
  if (Object.values(flow.connections).some((connection) => resolve(connection.path) === resolve(path))) {
    throw new UserError(`--save names ${path}, which the flow reads or writes. Choose another name.`);
  }
  await writeFlowFile(path, rebaseFlow(flow, process.cwd(), dirname(resolve(path))));
}

/** A flow that cannot be opened or built is reported like one that is not valid, so `--json` always prints. */
function refusal(error: unknown): readonly Problem[] {
  if (!(error instanceof UserError)) throw error;
  return [{ severity: 'error', message: error.message }];
}

async function runAndPrint(request: Promise<FlowRequest>, asJson = false): Promise<number> {
  const report = await request.then(supervisedRun, (error: unknown): RunReport => ({
    status: 'invalid',
    seconds: 0,
    tasks: [],
    destinations: [],
    problems: refusal(error),
  }));
  printReport(report, asJson);
  if (report.status === 'succeeded') return EXIT.success;
  return report.status === 'invalid' ? EXIT.badUsage : EXIT.failedRun;
}
