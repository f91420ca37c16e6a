import * as z from 'zod';
import type { Connection } from '../../flow/connections.ts';
import { type Clip, clip } from '../../flow/edits/clips.ts';
import type { FlowCheck } from '../../flow/flow-check.ts';
import type { Flow } from '../../flow/flow.ts';
import type { ImportReport } from '../../flow/import-report.ts';
import { takes } from '../call.ts';
import { filePath, flowDocument } from '../fields.ts';

/** Where the files of a package are: a folder to search, and paths by the name in an earlier report. */
const packageAnswers = z.object({
  filesFolder: filePath.optional(),
  paths: z.array(z.tuple([z.string(), filePath])).optional(),
});

export type PackageAnswers = z.infer<typeof packageAnswers>;

export const design = {
  /** Converts an SSIS package to an untitled flow. */
  importPackage: takes(packageAnswers.extend({ path: filePath })).gives<{
    flow: Flow;
    report: ImportReport;
  }>(),
  /** Validates a flow, or an editor's draft of it, against its sources. */
  check: takes(flowDocument).gives<FlowCheck>(),
  /** A connection with its full path; in a loop, that of the first file. */
  locate: takes(z.object({ document: flowDocument, connection: z.string() })).gives<Connection>(),
  /** Puts a part of the flow at `path` on the clipboard. */
  copy: takes(clip.extend({ path: flowDocument.shape.path })).gives(),
  /** What was copied, with its files as the flow at this path reaches them; null for any other text. */
  paste: takes(flowDocument.shape.path).gives<Clip | null>(),
};
