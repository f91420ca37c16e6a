import * as z from 'zod';
import type { CheckedExpression } from '../../expression/index.ts';
import { LIMITS } from '../../limits.ts';
import { repeatedNames } from '../../names.ts';
import { formatCount, quoted } from '../../wording.ts';
import { componentKeys, dispositions, from, name } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, ONE_INPUT, type OutputPort } from './definition.ts';

export const DEFAULT_OUTPUT_NAME = 'Default';

const handling = {
  onNull: z
    .enum(['next', 'fail', 'redirect'])
    .optional()
    .describe('When a condition is NULL; the default is next.'),
  ...dispositions,
};

const splitCase = z.strictObject({ output: name, condition: z.string(), ...handling });

const schema = z.strictObject({
  ...componentKeys('conditionalSplit'),
  from,
  cases: z
    .array(splitCase)
    .max(LIMITS.splitCases, `A split is limited to ${formatCount(LIMITS.splitCases)} cases.`),
  defaultOutput: name.optional(),
  match: z.enum(['first', 'all']).optional(),
  ...handling,
});

export type SplitCase = z.infer<typeof splitCase>;
export type ConditionalSplit = z.infer<typeof schema>;

/** One for each case; none is missing in a plan without errors. */
export type SplitConditions = readonly CheckedExpression[];

function outputs(split: ConditionalSplit): OutputPort[] {
  const defaultOutput = { name: split.defaultOutput ?? DEFAULT_OUTPUT_NAME, isMain: true };
  return [...split.cases.map(({ output }) => ({ name: output })), defaultOutput, ERROR_OUTPUT];
}

export const conditionalSplit: ComponentDefinition<typeof schema, undefined, SplitConditions> = {
  schema,
  title: 'Conditional Split',
  description: 'Sends each row to the output of the first condition that it meets.',
  role: 'transformation',
  inputs: ONE_INPUT,
  defaults: { cases: [], defaultOutput: DEFAULT_OUTPUT_NAME },
  outputs,
  plan(split, context) {
    const names = outputs(split).map((output) => output.name);
    for (const repeated of repeatedNames(names)) {
      context.report(
        `Two outputs are named ${quoted(repeated)}. Rename one, or join their conditions with ||.`,
      );
    }
    const conditions = split.cases.flatMap(
      ({ output, condition }) =>
        context.check(condition, `Case ${quoted(output)}`, { expected: 'condition' }) ?? [],
    );
    return { outputs: names.map(() => context.inputs[0]), details: conditions };
  },
};
