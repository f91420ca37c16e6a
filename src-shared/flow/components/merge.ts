import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { widestType } from '../../data/widest-type.ts';
import { componentKeys, from } from '../fields.ts';
import { alignColumns, alignedColumns, type Alignment } from './aligned-columns.ts';
import { type ComponentDefinition, MAIN_OUTPUT, type PlanContext } from './definition.ts';
import { type Key, planKeys, sortKeys, withoutBlanks } from './keys.ts';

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
    const typed = columns.map((column, index) =>
      typedByValues(
        column,
        alignment.map((each) => each[index]),
        context,
      ),
    );
    if (keys.length === 0)
      context.report('Choose the columns that the inputs are sorted by ("keys" in the file).');
    return { outputs: [typed], details: { alignment, keys: planKeys(keys, typed, context) } };
  },
};

/** An input with no values must not make a column text, which has another order than numbers have. */
function typedByValues(column: Column, indexes: readonly number[], context: PlanContext<undefined>): Column {
  const sources = indexes.flatMap((index, input) => (index < 0 ? [] : [context.inputs[input][index]]));
  const filled = withoutBlanks(sources);
  if (filled.length === sources.length) return column;
  context.read(sources);
  return { ...column, type: widestType(filled.map(({ type }) => type)), whyText: undefined };
}
