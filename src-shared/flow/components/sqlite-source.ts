import * as z from 'zod';
import { componentKeys, computed, sqlParameters } from '../fields.ts';
import { type ComponentDefinition, type FoundRows, MAIN_OUTPUT } from './definition.ts';
import { planSource } from './source-plan.ts';

/** Where rows come from in a SQLite file: one of `table` and `query`. */
export const sqliteRows = {
  table: z.string().optional().describe('A table or a view.'),
  query: z.string().optional(),
  parameters: sqlParameters,
  expressions: computed('table', 'query'),
};

const schema = z.strictObject({ ...componentKeys('sqliteSource'), connection: z.string(), ...sqliteRows });

export type SqliteSource = z.infer<typeof schema>;

export const sqliteSource: ComponentDefinition<typeof schema, FoundRows, undefined> = {
  schema,
  title: 'SQLite Source',
  description: 'Reads a table, a view or a query.',
  role: 'source',
  inputs: [],
  connectionTypes: ['sqlite'],
  defaults: { connection: '' },
  outputs: () => [MAIN_OUTPUT],
  plan: (component, { found }) => planSource(component.name, found),
};
