import * as z from 'zod';
import { componentKeys, from } from '../fields.ts';
import { type ComponentDefinition, MAIN_OUTPUT, ONE_INPUT } from './definition.ts';
import { type Key, planKeys, sortKeys } from './keys.ts';

const schema = z.strictObject({
  ...componentKeys('sort'),
  from,
  keys: sortKeys,
  distinct: z.boolean().optional().describe('Of rows with equal keys, keeps only the first.'),
});

export type Sort = z.infer<typeof schema>;

export const sort: ComponentDefinition<typeof schema, undefined, readonly Key[]> = {
  schema,
  title: 'Sort',
  description: 'Orders rows, and can remove duplicates.',
  role: 'transformation',
  inputs: ONE_INPUT,
  defaults: { keys: [] },
  outputs: () => [MAIN_OUTPUT],
  plan({ keys }, context) {
    const [input] = context.inputs;
    if (keys.length === 0) context.report('Choose a column to sort by ("keys" in the file).');
    return { outputs: [input], details: planKeys(keys, input, context) };
  },
};
