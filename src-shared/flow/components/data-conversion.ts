import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { canConvert } from '../../data/convert.ts';
import { formatType, parseType } from '../../data/types.ts';
import { quoted } from '../../wording.ts';
import { componentKeys, dataType, dispositions, from, name } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, MAIN_OUTPUT, ONE_INPUT } from './definition.ts';

const conversion = z.strictObject({
  column: z.string(),
  as: name.optional().describe('The new column; the default is "Copy of" and the old name.'),
  type: dataType,
  ...dispositions,
});

const schema = z.strictObject({
  ...componentKeys('dataConversion'),
  from,
  conversions: z.array(conversion),
  ...dispositions,
});

export type Conversion = z.infer<typeof conversion>;
export type DataConversion = z.infer<typeof schema>;

export function convertedName({ as, column }: Conversion): string {
  return as ?? `Copy of ${column}`;
}

/** The details are the input column of each conversion. */
export const dataConversion: ComponentDefinition<typeof schema, undefined, readonly number[]> = {
  schema,
  title: 'Data Conversion',
  description: 'Adds copies of columns in other data types.',
  role: 'transformation',
  inputs: ONE_INPUT,
  defaults: { conversions: [] },
  outputs: () => [MAIN_OUTPUT, ERROR_OUTPUT],
  plan({ name: component, conversions }, context) {
    const [input] = context.inputs;
    const added = conversions.map((each): Column => ({
      name: convertedName(each),
      type: parseType(each.type),
      component,
    }));
    const sources = conversions.map((each) => context.indexOfColumn(each.column));
    sources.forEach((source, index) => {
      if (source < 0) return;
      const { name, type } = input[source];
      context.read([input[source]]);
      if (canConvert(type, added[index].type)) return;
      context.report(
        `${quoted(name)} is a ${formatType(type)}, which does not convert to ${conversions[index].type}. Convert it to text first.`,
        { code: 'types' },
      );
    });
    return { outputs: [[...input, ...added]], details: sources };
  },
};
