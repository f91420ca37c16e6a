import {
  type Connection,
  CONNECTION_TITLES,
  type ConnectionType,
} from '../../src-shared/flow/connections.ts';
import type { FlowCheck } from '../../src-shared/flow/flow-check.ts';
import { checkFlow } from '../engine/check-flow.ts';
import { type FlowRequest, RunScope } from '../engine/run-scope.ts';
import { bindFirstFiles } from '../engine/tasks/foreach-file.ts';
import type { Imported, ImportOptions } from '../formats/dtsx/index.ts';
import type { JobContext } from './protocol.ts';

export const designJobs = {
  // Loaded on demand, so that the first check does not wait for it.
  importPackage: async ({ path, ...options }: ImportOptions & { path: string }): Promise<Imported> =>
    (await import('../formats/dtsx/index.ts')).importPackage(path, options),
  check: (request: FlowRequest, context: JobContext): Promise<FlowCheck> =>
    checkFlow(request, 'asNeeded', context),
  locate(request: FlowRequest & { connection: string }): Connection {
    const run = new RunScope(request);
    bindFirstFiles(run);
    return {
      ...run.connection(request.connection, Object.keys(CONNECTION_TITLES) as ConnectionType[]),
      expressions: undefined,
    };
  },
};
