import * as z from 'zod';
import { componentKeys, computed, sourceDispositions, sqlParameters, typedColumns } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, type FoundRows, MAIN_OUTPUT } from './definition.ts';
import { assumedRows, planSource, withDeclaredTypes } from './source-plan.ts';

/** Where rows come from in a SQLite file: one of `table` and `query`. */
export const sqliteRows = {
  table: z.string().optional().describe('A table or a view.'),
  query: z.string().optional(),
  parameters: sqlParameters,
  expressions: computed('table', 'query'),
};

const schema = z.strictObject({
  ...componentKeys('sqliteSource'),
  connection: z.string(),
  ...sqliteRows,
  columns: typedColumns
    .optional()
    .describe('Fixes the types of these columns, and stands in for them while the database cannot be read.'),
  ...sourceDispositions,
});

export type SqliteSource = z.infer<typeof schema>;

/** The details are the indexes of the columns whose type is fixed. */
export const sqliteSource: ComponentDefinition<typeof schema, FoundRows, readonly number[]> = {
  schema,
  title: 'SQLite Source',
  description: 'Reads a table, a view or a query.',
  role: 'source',
  inputs: [],
  connectionTypes: ['sqlite'],
  defaults: { connection: '' },
  outputs: ({ columns }) => (columns ? [MAIN_OUTPUT, ERROR_OUTPUT] : [MAIN_OUTPUT]),
  assume: ({ columns }) => assumedRows(columns),
  plan({ name, columns }, context) {
    const { found, fixed } = withDeclaredTypes(name, columns, context);
    return { ...planSource(name, found), details: fixed };
  },
};
