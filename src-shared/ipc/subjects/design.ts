import type { FlowCheck } from '../../flow/flow-check.ts';
import { takes } from '../call.ts';
import { flowDocument } from '../fields.ts';

export const design = {
  /** Validates a flow, or an editor's draft of it, against its sources. */
  check: takes(flowDocument).gives<FlowCheck>(),
};
