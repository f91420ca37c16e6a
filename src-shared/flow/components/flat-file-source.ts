import * as z from 'zod';
import { entryOf } from '../../names.ts';
import { componentKeys, sourceDispositions } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, type FoundRows, MAIN_OUTPUT } from './definition.ts';
import { assumedRows, planSource } from './source-plan.ts';

const schema = z.strictObject({
  ...componentKeys('flatFileSource'),
  connection: z.string(),
  ...sourceDispositions,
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
  assume(_, connection) {
    if (connection?.type !== 'flatFile' || connection.inferTypes !== false) return undefined;
    const { columnNames, types } = connection;
    return assumedRows(columnNames?.map((name) => ({ name, type: entryOf(types, name) ?? 'DT_WSTR' })));
  },
  plan: (component, { found }) => planSource(component.name, found),
};
