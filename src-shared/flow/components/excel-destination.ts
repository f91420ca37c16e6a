import * as z from 'zod';
import { quoted } from '../../wording.ts';
import { componentKeys, computed, fileWriteMode, from } from '../fields.ts';
import { type MappedColumn, mappingKeys } from './column-mappings.ts';
import { type ComponentDefinition, ONE_INPUT } from './definition.ts';
import { type FoundSheet, planFileDestination } from './file-destination-plan.ts';

const schema = z.strictObject({
  ...componentKeys('excelDestination'),
  from,
  connection: z.string(),
  sheet: z.string(),
  writeMode: fileWriteMode.optional(),
  ...mappingKeys,
  expressions: computed('sheet'),
});

export type ExcelDestination = z.infer<typeof schema>;

export const excelDestination: ComponentDefinition<typeof schema, FoundSheet, readonly MappedColumn[]> = {
  schema,
  title: 'Excel Destination',
  description: 'Writes rows to a sheet of an .xlsx workbook.',
  role: 'destination',
  inputs: ONE_INPUT,
  connectionTypes: ['excel'],
  defaults: { connection: '', sheet: '' },
  outputs: () => [],
  plan(destination, context) {
    const columns = planFileDestination(destination, `Sheet ${quoted(destination.sheet)}`, context);
    context.read(columns.map(({ source }) => context.inputs[0][source]));
    return { outputs: [], details: columns, access: { mode: 'overwrite', tables: [destination.sheet] } };
  },
};
