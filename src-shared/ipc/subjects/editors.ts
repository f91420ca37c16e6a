import * as z from 'zod';
import { dataType, name } from '../../flow/fields.ts';
import { takes } from '../call.ts';
import { filePath, flowDocument } from '../fields.ts';

/** A table or view of a database, or a sheet of a workbook. */
export interface Container {
  readonly name: string;
  readonly isView?: boolean;
  /** For completion in SQL. */
  readonly columns?: readonly string[];
}

export interface LoopFiles {
  readonly count: number;
  /** The first values that the loop's variable would take. */
  readonly values: readonly string[];
}

const columnsToAdd = z.object({
  path: filePath,
  table: name,
  columns: z.array(z.object({ name, type: dataType, declaredType: z.string().optional() })),
});

export type ColumnsToAdd = z.infer<typeof columnsToAdd>;

/** What the editors ask of files. */
export const editors = {
  contents: takes(z.object({ document: flowDocument, connection: z.string() })).gives<Container[]>(),
  loopFiles: takes(z.object({ document: flowDocument, task: z.string() })).gives<LoopFiles>(),
  addColumns: takes(columnsToAdd).gives(),
  /** How the flow saved at `path` spells the path of a file or folder. */
  storedPath: takes(z.object({ path: filePath.nullable(), picked: filePath })).gives<string>(),
};
