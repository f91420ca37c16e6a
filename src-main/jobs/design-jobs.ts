import type { FlowCheck } from '../../src-shared/flow/flow-check.ts';
import { checkFlow } from '../engine/check-flow.ts';
import type { FlowRequest } from '../engine/run-scope.ts';
import type { JobContext } from './protocol.ts';

export const designJobs = {
  check: (request: FlowRequest, context: JobContext): Promise<FlowCheck> =>
    checkFlow(request, 'asNeeded', context),
};
