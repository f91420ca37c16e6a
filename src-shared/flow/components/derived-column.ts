import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { canConvert } from '../../data/convert.ts';
import { formatType, parseType, TEXT } from '../../data/types.ts';
import type { CheckedExpression } from '../../expression/index.ts';
import { repeatedNames } from '../../names.ts';
import { quoted } from '../../wording.ts';
import { componentKeys, dataType, dispositions, from, name } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, MAIN_OUTPUT, ONE_INPUT } from './definition.ts';

const derivation = z.strictObject({
  name,
  expression: z.string(),
  replace: z.boolean().optional().describe('Takes the place of the input column of this name.'),
  type: dataType.optional().describe("The default is the expression's type."),
  ...dispositions,
});

const schema = z.strictObject({
  ...componentKeys('derivedColumn'),
  from,
  columns: z.array(derivation),
  ...dispositions,
});

export type Derivation = z.infer<typeof derivation>;
export type DerivedColumn = z.infer<typeof schema>;

/** For each derivation, its expression and the index of its column in the output. */
export type Derivations = readonly { readonly expression: CheckedExpression; readonly target: number }[];

export const derivedColumn: ComponentDefinition<typeof schema, undefined, Derivations> = {
  schema,
  title: 'Derived Column',
  description: 'Adds or replaces columns by expression.',
  role: 'transformation',
  inputs: ONE_INPUT,
  defaults: { columns: [] },
  outputs: () => [MAIN_OUTPUT, ERROR_OUTPUT],
  plan({ name: component, columns }, context) {
    const output: Column[] = [...context.inputs[0]];
    for (const repeated of repeatedNames(columns.map((each) => each.name))) {
      context.report(`${quoted(repeated)} is derived twice. Remove or rename one.`);
    }
    const details = columns.flatMap((each) => {
      const subject = `Column ${quoted(each.name)}`;
      const expression = context.check(each.expression, subject);
      const type = each.type === undefined ? (expression?.type ?? TEXT) : parseType(each.type);
      const target = each.replace ? context.indexOfColumn(each.name) : output.length;
      if (target < 0) return [];
      output[target] = { name: output.at(target)?.name ?? each.name, type, component };
      if (expression && !canConvert(expression.type, type)) {
        context.report(
          `${subject}: a ${formatType(expression.type)} does not convert to ${formatType(type)}. Choose another type.`,
          { code: 'types' },
        );
      }
      return expression ? [{ expression, target }] : [];
    });
    return { outputs: [output], details };
  },
};
