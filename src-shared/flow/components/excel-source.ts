import * as z from 'zod';
import { componentKeys, computed, sourceDispositions, typedColumns } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, type FoundRows, MAIN_OUTPUT } from './definition.ts';
import { assumedRows, planSource } from './source-plan.ts';

const schema = z.strictObject({
  ...componentKeys('excelSource'),
  connection: z.string(),
  sheet: z.string().optional().describe('The default is the only sheet that holds a table.'),
  columns: typedColumns
    .optional()
    .describe('Fixes the types of these columns, and stands in for them while the sheet cannot be read.'),
  ...sourceDispositions,
  expressions: computed('sheet'),
});

export type ExcelSource = z.infer<typeof schema>;

export const excelSource: ComponentDefinition<typeof schema, FoundRows, undefined> = {
  schema,
  title: 'Excel Source',
  description: 'Reads a sheet of an .xlsx workbook.',
  role: 'source',
  inputs: [],
  connectionTypes: ['excel'],
  defaults: { connection: '' },
  outputs: () => [MAIN_OUTPUT, ERROR_OUTPUT],
  assume: ({ columns }) => assumedRows(columns),
  plan: (component, { found }) => planSource(component.name, found),
};
