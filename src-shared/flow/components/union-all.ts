import * as z from 'zod';
import { componentKeys, from } from '../fields.ts';
import { alignColumns, alignedColumns, type Alignment } from './aligned-columns.ts';
import { type ComponentDefinition, MAIN_OUTPUT } from './definition.ts';

const schema = z.strictObject({ ...componentKeys('unionAll'), from, columns: alignedColumns });

export type UnionAll = z.infer<typeof schema>;

export const unionAll: ComponentDefinition<typeof schema, undefined, Alignment> = {
  schema,
  title: 'Union All',
  description: 'Combines the rows of several inputs.',
  role: 'transformation',
  inputs: 'many',
  defaults: {},
  outputs: () => [MAIN_OUTPUT],
  plan(union, context) {
    const { columns, alignment } = alignColumns(union.name, union.columns, context);
    return { outputs: [columns], details: alignment };
  },
};
