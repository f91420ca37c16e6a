import * as z from 'zod';
import { componentKeys, from } from '../fields.ts';
import { type ComponentDefinition, MAIN_OUTPUT, ONE_INPUT } from './definition.ts';

const schema = z.strictObject({ ...componentKeys('rowCount'), from, variable: z.string() });

export type RowCount = z.infer<typeof schema>;

export const rowCount: ComponentDefinition<typeof schema, undefined, undefined> = {
  schema,
  title: 'Row Count',
  description: 'Counts the rows that pass, into a variable.',
  role: 'transformation',
  inputs: ONE_INPUT,
  defaults: { variable: '' },
  outputs: () => [MAIN_OUTPUT],
  plan: (_, { inputs }) => ({ outputs: inputs, details: undefined }),
};
