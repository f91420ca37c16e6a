import * as z from 'zod';
import { componentKeys, from } from '../fields.ts';
import { alignColumns, alignedColumns, type Alignment } from './aligned-columns.ts';
import { type ComponentDefinition, MAIN_OUTPUT } from './definition.ts';
import { type Key, planKeys, sortKeys } from './keys.ts';

const schema = z.strictObject({
  ...componentKeys('merge'),
  from,
  keys: sortKeys.describe('The order that every input is already in, by output column.'),
  columns: alignedColumns,
});

export type Merge = z.infer<typeof schema>;

export interface MergeDetails {
  readonly alignment: Alignment;
  readonly keys: readonly Key[];
}

export const merge: ComponentDefinition<typeof schema, undefined, MergeDetails> = {
  schema,
  title: 'Merge',
  description: 'Combines sorted inputs and keeps their order.',
  role: 'transformation',
  inputs: 'many',
  defaults: { keys: [] },
  outputs: () => [MAIN_OUTPUT],
  plan({ name, keys, columns: listed }, context) {
    const { columns, alignment } = alignColumns(name, listed, context);
    if (keys.length === 0)
      context.report('Choose the columns that the inputs are sorted by ("keys" in the file).');
    return { outputs: [columns], details: { alignment, keys: planKeys(keys, columns, context) } };
  },
};
