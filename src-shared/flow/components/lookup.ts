import * as z from 'zod';
import type { Column } from '../../data/batch.ts';
import { repeatedNames } from '../../names.ts';
import { quoted } from '../../wording.ts';
import { componentKeys, disposition, from, name, typedColumns } from '../fields.ts';
import { type ComponentDefinition, ERROR_OUTPUT, type FoundRows, ONE_INPUT } from './definition.ts';
import { type Key, planKeyPairs } from './keys.ts';
import { assumedRows, planSource, withDeclaredTypes } from './source-plan.ts';
import { sqliteRows } from './sqlite-source.ts';

const lookedUpColumn = z.strictObject({
  reference: z.string().describe('The column of the reference to copy.'),
  as: name.optional().describe("Its name in the output; the default is the reference's."),
  replace: z.boolean().optional().describe('Takes the place of the input column of that name.'),
});

const schema = z.strictObject({
  ...componentKeys('lookup'),
  from,
  connection: z.string().describe('Holds the reference. A SQLite connection also needs a table or a query.'),
  ...sqliteRows,
  referenceColumns: typedColumns
    .optional()
    .describe(
      'Fixes the types of these columns of a SQLite reference, and stands in for them while it cannot be read.',
    ),
  keys: z
    .array(z.strictObject({ column: z.string(), reference: z.string() }))
    .describe('Input columns, each with the column of the reference that it must equal.'),
  matchNulls: z
    .boolean()
    .optional()
    .describe('Whether a NULL key matches a NULL key. By default it does not.'),
  columns: z.array(lookedUpColumn).optional().describe('What a matched row gains.'),
  onNoMatch: z
    .enum(['fail', 'noMatch', 'redirect', 'ignore'])
    .optional()
    .describe(
      'noMatch sends the row to No Match, redirect to Error Output, and ignore to Match with NULLs. The default is noMatch where that output is connected, else fail.',
    ),
  onError: disposition.optional().describe("For a row whose key does not fit its column's type."),
});

export type LookedUpColumn = z.infer<typeof lookedUpColumn>;
export type Lookup = z.infer<typeof schema>;

export interface LookupDetails {
  readonly reference: readonly Column[];
  /** The reference's columns whose type is declared. */
  readonly fixed: readonly number[];
  /** Of the input, and of the reference. */
  readonly keys: readonly [readonly Key[], readonly Key[]];
  /** For each copied column, its index in the reference and in the Match output. */
  readonly copies: readonly { readonly source: number; readonly target: number }[];
}

export const lookup: ComponentDefinition<typeof schema, FoundRows, LookupDetails> = {
  schema,
  title: 'Lookup',
  description: 'Finds each row in a table, a query or a file, and copies columns from it.',
  role: 'transformation',
  inputs: ONE_INPUT,
  connectionTypes: ['sqlite', 'flatFile'],
  defaults: { connection: '', keys: [] },
  outputs: () => [{ name: 'Match', isMain: true }, { name: 'No Match' }, ERROR_OUTPUT],
  assume: ({ referenceColumns }) => assumedRows(referenceColumns),
  plan({ name: component, keys: pairs, columns = [], referenceColumns, table, query }, context) {
    const [input] = context.inputs;
    const isSqlite = (table ?? query) !== undefined;
    const { found, fixed } = withDeclaredTypes(component, isSqlite ? referenceColumns : [], context);
    const { outputs, access } = planSource(component, found);
    const [reference] = outputs;
    if (pairs.length === 0) context.report('Choose the columns to match ("keys" in the file).');
    const keys = planKeyPairs(
      pairs.map(({ column, reference }) => [column, reference]),
      [input, reference],
      context,
    );
    const replaced = columns.filter((each) => each.replace).map((each) => each.as ?? each.reference);
    for (const repeated of repeatedNames(replaced)) {
      context.report(`${quoted(repeated)} is replaced twice. Remove one of the two.`);
    }
    const matched = [...input];
    const copies = columns.flatMap((each) => {
      const source = context.indexOfColumn(each.reference, reference);
      if (source < 0) return [];
      const name = each.as ?? reference[source].name;
      const target = each.replace ? context.indexOfColumn(name) : matched.length;
      if (target < 0) return [];
      matched[target] = { ...reference[source], name: matched.at(target)?.name ?? name };
      return [{ source, target }];
    });
    return { outputs: [matched, input], details: { reference, fixed, keys, copies }, access };
  },
};
