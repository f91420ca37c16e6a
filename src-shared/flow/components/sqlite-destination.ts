import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { indexOfName } from '../../names.ts';
import { formatCount, quoted, quotedList } from '../../wording.ts';
import { componentKeys, computed, disposition, from, name, typedColumns, writeMode } from '../fields.ts';
import {
  accessMode,
  type FoundDestination,
  hasRowsMessage,
  mapColumns,
  type MappedColumn,
  mappingKeys,
} from './column-mappings.ts';
import { type ComponentDefinition, ERROR_OUTPUT, ONE_INPUT, type PlanContext } from './definition.ts';

const schema = z.strictObject({
  ...componentKeys('sqliteDestination'),
  from,
  connection: z.string(),
  table: z.string(),
  writeMode: writeMode.optional(),
  keys: z
    .array(name)
    .optional()
    .describe("What identifies a row for upsert; the default is the table's key."),
  ...mappingKeys,
  columns: typedColumns
    .optional()
    .describe("The table to create where there is none; the default is the input's columns."),
  onError: disposition.optional(),
  expressions: computed('table'),
});

export type SqliteDestination = z.infer<typeof schema>;

export interface TableColumn {
  readonly name: string;
  readonly declaredType: string;
  /** NOT NULL, with no default to fill it. */
  readonly isRequired: boolean;
}

export interface TableShape {
  /** Those that can be written: generated columns are left out. */
  readonly columns: readonly TableColumn[];
  /** The primary key, then each other unique key. */
  readonly uniqueKeys: readonly (readonly string[])[];
  readonly isStrict: boolean;
  readonly hasRows: boolean;
  readonly hasTriggers: boolean;
}

export interface FoundTable extends FoundDestination {
  readonly table?: TableShape;
}

export interface TableWrite {
  readonly columns: readonly MappedColumn[];
  /** Set for upsert. */
  readonly keys?: readonly string[];
}

export const sqliteDestination: ComponentDefinition<typeof schema, FoundTable, TableWrite> = {
  schema,
  title: 'SQLite Destination',
  description: 'Writes rows to a table, and creates it if need be.',
  role: 'destination',
  inputs: ONE_INPUT,
  connectionTypes: ['sqlite'],
  defaults: { connection: '', table: '' },
  outputs: () => [ERROR_OUTPUT],
  plan(destination, context) {
    const { table, isFromLoop } = context.found;
    const mode = destination.writeMode ?? 'create';
    const subject = `Table ${quoted(destination.table)}`;
    const existing = (table?.columns ?? destination.columns)?.map((column) => column.name);
    // A table that a loop made gains the columns that it lacks.
    const columns =
      isFromLoop && existing
        ? mapColumns(destination, context).map(({ source, name }) => ({
            source,
            name: existing[indexOfName(existing, name)] ?? name,
          }))
        : mapColumns(destination, context, existing);
    const missing = table?.columns.filter(
      ({ name, isRequired }) => isRequired && !columns.some((column) => column.name === name),
    );
    for (const { name } of missing ?? []) {
      context.report(
        `${subject} needs a value in ${quoted(name)}, and no input column maps to it. Add a mapping.`,
      );
    }
    if (columns.length > LIMITS.columns) {
      context.report(
        `A table is limited to ${formatCount(LIMITS.columns)} columns, and this one would have ${formatCount(columns.length)}. Map some to nothing, or write to a text file.`,
      );
    }
    if (mode === 'create' && table?.hasRows) context.report(hasRowsMessage(subject), { code: 'hasRows' });
    // A cell from SQLite is copied as it is stored, whatever its column's type.
    const written = columns.map(({ source }) => context.inputs[0][source]);
    context.read(written.filter((column) => column.declaredType === undefined));
    return {
      outputs: [],
      details: { columns, keys: mode === 'upsert' ? upsertKeys(destination, columns, context) : undefined },
      access: { mode: accessMode(mode), tables: [destination.table] },
    };
  },
};

function upsertKeys(
  { keys }: SqliteDestination,
  columns: readonly MappedColumn[],
  context: PlanContext<FoundTable>,
): readonly string[] {
  const written = columns.map((column) => column.name);
  const unique = context.found.table?.uniqueKeys;
  const chosen = keys?.length ? keys : unique?.find((key) => key.every((name) => written.includes(name)));
  if (!chosen) {
    context.report('Upsert needs a key that identifies a row. Name its columns in keys (--key).');
    return [];
  }
  const unwritten = chosen.filter((key) => indexOfName(written, key) < 0);
  if (unwritten.length > 0) {
    context.report(
      `The key ${quotedList(unwritten)} is not among the written columns, ${quotedList(written)}.`,
    );
    return [];
  }
  const resolved = chosen.map((key) => written[indexOfName(written, key)]);
  const isResolved = (key: readonly string[]): boolean =>
    key.length === resolved.length && key.every((name) => resolved.includes(name));
  if (unique && !unique.some(isResolved)) {
    context.report(
      `The table has no primary key or unique index on ${quotedList(resolved)}. Create one, or choose other keys.`,
    );
  }
  return resolved;
}
