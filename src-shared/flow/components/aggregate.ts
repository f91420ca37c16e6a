import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { type DataType, DOUBLE, familyOf, formatType, INT64, isNumeric, scaleOf } from '../../data/types.ts';
import { numericType } from '../../expression/coercion.ts';
import { MOST_DIGITS } from '../../data/whole.ts';
import { quoted } from '../../wording.ts';
import { componentKeys, from, name } from '../fields.ts';
import { type ComponentDefinition, MAIN_OUTPUT, ONE_INPUT, type PlanContext } from './definition.ts';
import { type Key, planKeys, renamed, textOptions } from './keys.ts';

/** As in Transact-SQL. */
const LEAST_AVERAGE_SCALE = 6;

const operation = z.enum(['count', 'countDistinct', 'sum', 'average', 'minimum', 'maximum']);

const grouping = z.strictObject({ column: z.string(), as: name.optional(), ...textOptions });

const aggregation = z.strictObject({
  operation,
  column: z.string().optional().describe('Only count needs none: it then counts rows.'),
  as: name.optional().describe('The new column; the default is such as "Sum of amount".'),
});

const schema = z.strictObject({
  ...componentKeys('aggregate'),
  from,
  groupBy: z
    .array(z.union([z.string(), grouping]))
    .optional()
    .describe('With none, all rows make one group.'),
  aggregates: z.array(aggregation).optional(),
});

export type Operation = z.infer<typeof operation>;
export type Grouping = z.infer<typeof grouping>;
export type Aggregation = z.infer<typeof aggregation>;
export type Aggregate = z.infer<typeof schema>;

export const OPERATION_TITLES: Readonly<Record<Operation, string>> = {
  count: 'Count',
  countDistinct: 'Distinct count',
  sum: 'Sum',
  average: 'Average',
  minimum: 'Minimum',
  maximum: 'Maximum',
};

export function groupingsOf({ groupBy = [] }: Pick<Aggregate, 'groupBy'>): Grouping[] {
  return groupBy.map((each) => (typeof each === 'string' ? { column: each } : each));
}

export function aggregatedName({ as, operation, column }: Aggregation): string {
  return as ?? OPERATION_TITLES[operation] + (column === undefined ? '' : ` of ${column}`);
}

/** An aggregation with its input column found. A count of rows has none. */
export interface Measure {
  readonly operation: Operation;
  readonly source?: Key;
  readonly output: Column;
}

export interface AggregateDetails {
  readonly keys: readonly Key[];
  readonly measures: readonly Measure[];
}

export const aggregate: ComponentDefinition<typeof schema, undefined, AggregateDetails> = {
  schema,
  title: 'Aggregate',
  description: 'Groups rows, and counts, sums or averages each group.',
  role: 'transformation',
  inputs: ONE_INPUT,
  defaults: { groupBy: [], aggregates: [] },
  outputs: () => [MAIN_OUTPUT],
  plan(component, context) {
    const { name, aggregates = [] } = component;
    const groupings = groupingsOf(component);
    if (groupings.length + aggregates.length === 0) {
      context.report('Choose columns to group by or to aggregate ("groupBy" and "aggregates" in the file).');
    }
    const groups = groupings.flatMap(({ as, ...each }) =>
      planKeys([each], context.inputs[0], context).map((key) => ({
        key,
        output: { ...renamed(key.column, as, name, context), component: name },
      })),
    );
    const measures = aggregates.map((each) => planMeasure(each, name, context));
    return {
      outputs: [[...groups, ...measures].map(({ output }) => output)],
      details: { keys: groups.map(({ key }) => key), measures },
    };
  },
};

function planMeasure(each: Aggregation, component: string, context: PlanContext<undefined>): Measure {
  const { operation, column } = each;
  const name = aggregatedName(each);
  const found = planKeys(column === undefined ? [] : [{ column }], context.inputs[0], context).at(0);
  const addsBlanks = found?.column.isBlank && (operation === 'sum' || operation === 'average');
  const source = addsBlanks ? { ...found, type: DOUBLE } : found;
  if (column === undefined && operation !== 'count') context.report(`Choose a column for ${quoted(name)}.`);
  const type = source ? resultType(operation, source.type) : INT64;
  if (source && !type) {
    const why = source.column.whyText ?? 'Convert it first, with a Data Conversion.';
    context.report(
      `${quoted(name)} needs numbers, and ${quoted(source.column.name)} is a ${formatType(source.type)}. ${why}`,
      { code: 'types' },
    );
  }
  return { operation, source, output: { name, type: type ?? DOUBLE, component } };
}

function resultType(operation: Operation, type: DataType): DataType | undefined {
  if (operation === 'count' || operation === 'countDistinct') return INT64;
  if (operation === 'minimum' || operation === 'maximum') return type;
  if (!isNumeric(type)) return undefined;
  if (familyOf(type) === 'float') return DOUBLE;
  if (operation === 'average') return numericType(MOST_DIGITS, Math.max(scaleOf(type), LEAST_AVERAGE_SCALE));
  if (familyOf(type) === 'decimal') return numericType(MOST_DIGITS, scaleOf(type));
  return type.kind === 'DT_UI8' ? type : INT64;
}
