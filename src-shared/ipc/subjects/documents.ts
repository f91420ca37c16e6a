import * as z from 'zod';
import type { Flow } from '../../flow/flow.ts';
import { takes } from '../call.ts';
import { filePath, type FlowDocument, flowDocument } from '../fields.ts';

export interface RecentFlow {
  name: string;
  path: string;
}

export interface Example {
  id: string;
  name: string;
  description: string;
}

const move = z.object({ from: filePath.nullable(), to: filePath });

/** Flow files: opening, saving, recovering and finding them. */
export const documents = {
  open: takes(filePath).gives<Flow>(),
  /** Asks where to save, and gives null if the user cancels. */
  pickSavePath: takes(z.object({ name: z.string(), path: filePath.nullable() })).gives<string | null>(),
  save: takes(move.extend({ flow: flowDocument.shape.flow })).gives(),
  /** The same flows as they read from another place. */
  rebase: takes(move.extend({ flows: z.array(flowDocument.shape.flow) })).gives<Flow[]>(),
  /** Keeps unsaved work for after a crash; null when there is none. */
  keepDraft: takes(flowDocument.nullable()).gives(),
  readDraft: takes(z.void()).gives<FlowDocument | null>(),
  listRecent: takes(z.void()).gives<RecentFlow[]>(),
  forgetRecent: takes(filePath).gives(),
  listExamples: takes(z.void()).gives<Example[]>(),
  /** Gives the path of the copy's flow. */
  copyExample: takes(z.string()).gives<string>(),
  takeWaitingPaths: takes(z.void()).gives<string[]>(),
};
