import * as z from 'zod';
import { type FlowDocument, flowDocument } from './fields.ts';
import { fileVersions, type RunResult } from './subjects/run.ts';

/** What it takes to find a stored row's place in the run that wrote it. */
export const writtenBySchema = z.object({
  document: flowDocument,
  files: z.array(fileVersions),
  destinations: z.array(
    z.object({
      task: z.string(),
      component: z.string(),
      path: z.string(),
      table: z.string().optional(),
      rows: z.int(),
      rowsIn: z.int(),
    }),
  ),
});

export type WrittenBy = z.infer<typeof writtenBySchema>;

export function writtenBy(document: FlowDocument, { files, report }: RunResult): WrittenBy {
  const destinations = report.destinations.map((destination) => {
    const { components = [] } = report.tasks.find(({ name }) => name === destination.task) ?? {};
    return {
      ...destination,
      rowsIn: components.find(({ name }) => name === destination.component)?.rowsIn ?? 0,
    };
  });
  return { document, files: [...files], destinations };
}
