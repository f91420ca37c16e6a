import * as z from 'zod';
import { componentKeys, computed, dispositions } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, type FoundRows, MAIN_OUTPUT } from './definition.ts';
import { planSource } from './source-plan.ts';

const schema = z.strictObject({
  ...componentKeys('excelSource'),
  connection: z.string(),
  sheet: z.string().optional().describe('The default is the only sheet that holds a table.'),
  ...dispositions,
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
  plan: (component, { found }) => planSource(component.name, found),
};
