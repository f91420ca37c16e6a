import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { widestType } from '../../data/widest-type.ts';
import type { CheckedExpression } from '../../expression/index.ts';
import { repeatedNames, unusedName } from '../../names.ts';
import { quoted } from '../../wording.ts';
import { componentKeys, from, name } from '../fields.ts';
import { type ComponentDefinition, MAIN_OUTPUT, type PlanContext } from './definition.ts';
import { type Key, planKeyPairs, renamed, withoutBlanks } from './keys.ts';

const INPUTS = ['Left', 'Right'] as const;

const joinedColumn = z.strictObject({
  input: z.enum(['left', 'right']),
  column: z.string(),
  as: name.optional(),
});

const schema = z.strictObject({
  ...componentKeys('join'),
  from: from.describe('The left input, then the right.'),
  kind: z.enum(['inner', 'left', 'right', 'full', 'cross']).optional().describe('The default is inner.'),
  keys: z.array(z.strictObject({ left: z.string(), right: z.string() })).optional(),
  matchNulls: z
    .boolean()
    .optional()
    .describe('Whether a NULL key matches a NULL key. By default it does not.'),
  condition: z
    .string()
    .optional()
    .describe('What a pair of rows must also meet. [Component].[Column] tells apart columns of one name.'),
  columns: z
    .array(joinedColumn)
    .optional()
    .describe('The default is every column: a key of one name once, and other twins with _right added.'),
});

export type JoinedColumn = z.infer<typeof joinedColumn>;
export type Join = z.infer<typeof schema>;

/** An output column, and its index in the left and the right input, or -1. With both, the left row's cell comes first. */
interface JoinOutput {
  readonly column: Column;
  readonly from: readonly [number, number];
}

export interface JoinDetails {
  readonly keys: readonly [readonly Key[], readonly Key[]];
  /** Over `conditionColumns`. */
  readonly condition?: CheckedExpression;
  readonly columns: readonly JoinOutput[];
}

/** What a condition sees. Columns of a component that feeds both inputs come from "Left" and "Right" instead. */
export function conditionColumns(inputs: readonly (readonly Column[])[]): Column[] {
  const makers = inputs.map((columns) => new Set(columns.map(({ component }) => component)));
  return inputs.flatMap((columns, side) =>
    columns.map((column) =>
      makers[1 - side].has(column.component) ? { ...column, component: INPUTS[side] } : column,
    ),
  );
}

export const join: ComponentDefinition<typeof schema, undefined, JoinDetails> = {
  schema,
  title: 'Join',
  description: 'Pairs the rows of two inputs, which need no sorting.',
  role: 'transformation',
  inputs: INPUTS,
  defaults: { kind: 'inner', keys: [] },
  outputs: () => [MAIN_OUTPUT],
  plan(component, context) {
    const { kind, keys: pairs = [], condition: text = '' } = component;
    const hasCondition = text.trim() !== '';
    if (kind === 'cross' && pairs.length > 0) {
      context.report('A cross join has no keys. Remove them, or choose an inner join.');
    } else if (kind !== 'cross' && pairs.length === 0 && !hasCondition) {
      context.report('Choose the columns to match ("keys" in the file), or a cross join to pair every row.');
    }
    const keys = planKeyPairs(
      pairs.map(({ left, right }) => [left, right]),
      context.inputs,
      context,
    );
    const condition = hasCondition ? planCondition(text, context) : undefined;
    const columns = component.columns
      ? listedColumns(component, context)
      : everyColumn(component, keys, context);
    return { outputs: [columns.map(({ column }) => column)], details: { keys, condition, columns } };
  },
};

function planCondition(text: string, context: PlanContext<undefined>): CheckedExpression | undefined {
  const columns = conditionColumns(context.inputs);
  const condition = context.check(text, 'The condition', { expected: 'condition', columns });
  const sources = context.inputs.flat();
  context.read(condition?.columns.map((index) => sources[index]) ?? []);
  return condition;
}

function listedColumns({ name, columns = [] }: Join, context: PlanContext<undefined>): JoinOutput[] {
  if (columns.length === 0) context.report('Choose at least one output column.');
  const listed = columns.flatMap(({ input, column, as }): JoinOutput[] => {
    const sources = context.inputs[input === 'left' ? 0 : 1];
    const index = context.indexOfColumn(column, sources);
    if (index < 0) return [];
    return [
      {
        column: renamed(sources[index], as, name, context),
        from: input === 'left' ? [index, -1] : [-1, index],
      },
    ];
  });
  // The plan itself reports repeats among the columns that a component makes.
  const passed = listed.filter(({ column }) => column.component !== name).map(({ column }) => column.name);
  for (const repeated of repeatedNames(passed)) {
    context.report(`There would be two columns named ${quoted(repeated)}. Give one another name ("as").`);
  }
  return listed;
}

function everyColumn(
  { name, kind }: Join,
  [leftKeys, rightKeys]: JoinDetails['keys'],
  context: PlanContext<undefined>,
): JoinOutput[] {
  const [left, right] = context.inputs;
  const twins = leftKeys
    .map((key, at) => [key.index, rightKeys[at].index] as const)
    .filter(([ours, theirs]) => left[ours].name.toLowerCase() === right[theirs].name.toLowerCase());
  const columns = left.map((column, index): JoinOutput => {
    const twin = twins.find(([ours]) => ours === index);
    if (!twin || (kind !== 'right' && kind !== 'full')) return { column, from: [index, -1] };
    const other = right[twin[1]];
    const types = withoutBlanks([column, other]).map(({ type }) => type);
    const declaredType = column.declaredType === other.declaredType ? column.declaredType : undefined;
    const isBlank = column.isBlank && other.isBlank;
    return { column: { ...column, type: widestType(types), declaredType, isBlank }, from: twin };
  });
  const leftNames = new Set(left.map((column) => column.name.toLowerCase()));
  const taken = [...left, ...right].map((column) => column.name);
  right.forEach((column, index) => {
    if (twins.some(([, theirs]) => theirs === index)) return;
    const as = leftNames.has(column.name.toLowerCase())
      ? unusedName(taken, `${column.name}_right`, '_')
      : undefined;
    columns.push({ column: renamed(column, as, name, context), from: [-1, index] });
  });
  return columns;
}
