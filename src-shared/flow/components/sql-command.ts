import * as z from 'zod';
import type { CheckedExpression } from '../../expression/index.ts';
import { countOf } from '../../wording.ts';
import { componentKeys, computed, disposition, from, sqlParameters } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, type Found, MAIN_OUTPUT, ONE_INPUT } from './definition.ts';

const schema = z.strictObject({
  ...componentKeys('sqlCommand'),
  from,
  connection: z.string(),
  sql: z.string(),
  parameters: sqlParameters,
  onError: disposition.optional(),
  expressions: computed('sql'),
});

export type SqlCommand = z.infer<typeof schema>;

export interface FoundStatement extends Found {
  readonly parameterCount: number;
}

export const sqlCommand: ComponentDefinition<typeof schema, FoundStatement, readonly CheckedExpression[]> = {
  schema,
  title: 'SQL Command',
  description: 'Runs a statement for each row, with its values as parameters.',
  role: 'transformation',
  inputs: ONE_INPUT,
  connectionTypes: ['sqlite'],
  defaults: { connection: '', sql: '' },
  outputs: () => [MAIN_OUTPUT, ERROR_OUTPUT],
  assume: ({ parameters = [] }) => ({ file: '', parameterCount: parameters.length }),
  plan({ parameters = [] }, context) {
    const { parameterCount } = context.found;
    if (parameters.length !== parameterCount)
      context.report(parameterMismatch(parameterCount, parameters.length));
    const details = parameters.flatMap((text, index) => context.check(text, `Parameter ${index + 1}`) ?? []);
    return { outputs: context.inputs, details, access: { mode: 'add' } };
  },
};

export function parameterMismatch(markers: number, parameters: number): string {
  return `The SQL has ${countOf(markers, '? marker')} but ${countOf(parameters, 'parameter')}. Give one expression for each marker.`;
}
