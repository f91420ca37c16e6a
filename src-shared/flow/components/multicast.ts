import * as z from 'zod';
import { componentKeys, from } from '../fields.ts';
import { type ComponentDefinition, MAIN_OUTPUT, ONE_INPUT } from './definition.ts';

const schema = z.strictObject({ ...componentKeys('multicast'), from });

export type Multicast = z.infer<typeof schema>;

export const multicast: ComponentDefinition<typeof schema, undefined, undefined> = {
  schema,
  title: 'Multicast',
  description: 'Sends every row to each component connected to it.',
  role: 'transformation',
  inputs: ONE_INPUT,
  defaults: {},
  outputs: () => [MAIN_OUTPUT],
  plan: (_, { inputs }) => ({ outputs: inputs, details: undefined }),
};
