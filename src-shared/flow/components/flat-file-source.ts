import * as z from 'zod';
import { componentKeys, dispositions } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, type FoundRows, MAIN_OUTPUT } from './definition.ts';
import { planSource } from './source-plan.ts';

const schema = z.strictObject({
  ...componentKeys('flatFileSource'),
  connection: z.string(),
  ...dispositions,
});

export type FlatFileSource = z.infer<typeof schema>;

export const flatFileSource: ComponentDefinition<typeof schema, FoundRows, undefined> = {
  schema,
  title: 'Flat File Source',
  description: 'Reads a CSV or other text file.',
  role: 'source',
  inputs: [],
  connectionTypes: ['flatFile'],
  defaults: { connection: '' },
  outputs: () => [MAIN_OUTPUT, ERROR_OUTPUT],
  plan: (component, { found }) => planSource(component.name, found),
};
