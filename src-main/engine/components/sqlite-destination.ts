import type { Batch, Column } from '../../../src-shared/data/batch.ts';
import type { RowFault } from '../../../src-shared/data/faults.ts';
import { parseType } from '../../../src-shared/data/types.ts';
import { hasRowsMessage } from '../../../src-shared/flow/components/column-mappings.ts';
import type {
  FoundTable,
  SqliteDestination,
  sqliteDestination,
  TableWrite,
} from '../../../src-shared/flow/components/sqlite-destination.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { affinityOf, declaredTypeFor } from '../../formats/sqlite/declared-types.ts';
import type { Database } from '../../formats/sqlite/open.ts';
import { batchOfCopy, type PageCopy, pageCopyOf } from '../../formats/sqlite/page-copy.ts';
import {
  buffersOf,
  createRowPacker,
  type Packing,
  type PackTarget,
} from '../../formats/sqlite/row-packer.ts';
import { hasRows, tableShape } from '../../formats/sqlite/schema.ts';
import { quoteName } from '../../formats/sqlite/sql-text.ts';
import { createTable, emptyTable, hasConflictClause } from '../../formats/sqlite/table-setup.ts';
import { TableWriter } from '../../formats/sqlite/table-writer.ts';
import { dispositionsOf, RowFaults } from './row-faults.ts';
import { only, type OpenContext, type RuntimeOf } from './runtime.ts';

type TableStep = Step<SqliteDestination, FoundTable, TableWrite>;

export const sqliteDestinationRuntime: RuntimeOf<typeof sqliteDestination, unknown, Packing | PageCopy> = {
  probe({ connection, table }, { run, key }) {
    const file = run.connection(connection, ['sqlite']).path;
    if (table === '') throw new UserError('Name the table to write.');
    if (/^sqlite_/i.test(table))
      throw new UserError('SQLite keeps names that start with sqlite_ for itself. Choose another.');
    if (!run.transaction.exists(file)) return { file };
    const shape = run.transaction.withDatabase(file, (database) => tableShape(database, table));
    const isOwn = run.transaction.isClaimed(claimOf(key, file, table));
    return { file, table: shape && { ...shape, hasRows: shape.hasRows && !isOwn } };
  },

  pack(step) {
    // Redirecting needs the rows themselves, which a packet no longer has.
    if (step.component.onError === 'redirect') return undefined;
    const pack = packerFor(step);
    return (inputs) => {
      const data = pack(only(inputs));
      return { data, buffers: 'page' in data ? [] : buffersOf(data.rows) };
    };
  },

  open(step, context) {
    const { component, found, details } = step;
    const { counts, run } = context;
    const database = run.transaction.writeDatabase(found.file);
    readyTable(database, step, context);
    const writer = new TableWriter(database, {
      table: `main.${quoteName(component.table)}`,
      columns: details.columns.map((column) => column.name),
      keys: details.keys,
      hasTriggers: found.table?.hasTriggers,
      mustAbort: hasConflictClause(database, component.table),
    });
    const pack = packerFor(step);
    const packCells = cellPackerFor(step);
    const write = (packed: Packing | PageCopy): RowFaults => {
      if ('page' in packed) {
        const copied = writer.copy(packed);
        if (copied === undefined) return write(packCells(batchOfCopy(database, packed)));
        counts.written += copied;
        return new RowFaults(counts);
      }
      const { rows, faults: refused } = packed;
      const { written, faults } = writer.write(rows);
      const all: RowFault[] = [...refused, ...faults];
      counts.written += written;
      counts.dropped +=
        rows.positions.length + refused.length - written - (component.onError === 'ignore' ? 0 : all.length);
      return new RowFaults(counts).add(all, dispositionsOf(component));
    };
    return {
      target: { type: 'sqlite', path: found.file, table: component.table },
      accept: (packing) => write(packing).throwIfFailed(),
      push: (inputs) => [write(pack(only(inputs))).errorOutput(only(inputs))],
    };
  },
};

function claimOf(key: string, file: string, table: string): string {
  return JSON.stringify([key, file, table.toLowerCase()]);
}

/** The table's columns as they are, or as they will be created. */
function tableColumns({
  component,
  found,
  details,
  inputColumns: [input],
}: TableStep): readonly { name: string; declaredType: string }[] {
  return (
    found.table?.columns ??
    component.columns?.map(({ name, type }) => ({ name, declaredType: declaredTypeFor(parseType(type)) })) ??
    details.columns.map(({ name, source }) => ({
      name,
      declaredType: input[source].declaredType ?? declaredTypeFor(input[source].type),
    }))
  );
}

function targetsOf(step: TableStep): (Column & Pick<PackTarget, 'affinity'>)[] {
  const declaredTypes = new Map(tableColumns(step).map(({ name, declaredType }) => [name, declaredType]));
  return step.details.columns.map(({ name, source }) => ({
    ...step.inputColumns[0][source],
    affinity: affinityOf(declaredTypes.get(name) ?? '', step.found.table?.isStrict),
  }));
}

/** Takes a batch of just the written columns. */
function cellPackerFor(step: TableStep): (batch: Batch) => Packing {
  return createRowPacker(targetsOf(step).map((target, source) => ({ ...target, source })));
}

function packerFor(step: TableStep): (batch: Batch) => Packing | PageCopy {
  const { found, details } = step;
  const packCells = cellPackerFor(step);
  // With the same affinity on both sides, SQLite changes no cell.
  const mayCopy =
    !found.table?.hasTriggers &&
    targetsOf(step).every(
      ({ declaredType, affinity }) => declaredType !== undefined && affinityOf(declaredType) === affinity,
    );
  return (batch) => {
    const vectors = details.columns.map(({ source }) => batch.vectors[source]);
    return (
      (mayCopy ? pageCopyOf(vectors, batch.rows, found.file) : undefined) ?? packCells({ ...batch, vectors })
    );
  };
}

/** Creates or empties the table, once in a run however often a loop comes by. */
function readyTable(
  database: Database,
  step: TableStep,
  { run: { transaction }, key, plan }: OpenContext,
): void {
  const {
    component: { table, writeMode = 'create' },
    found,
  } = step;
  const claim = claimOf(key, found.file, table);
  if (transaction.isClaimed(claim)) return;
  transaction.claim(claim);
  createTable(database, table, tableColumns(step), step.details.keys);
  if (writeMode === 'replace') {
    const replaced = plan.steps.flatMap(({ access, found: other }) =>
      access?.mode === 'overwrite' && other?.file === found.file ? (access.tables ?? []) : [],
    );
    emptyTable(database, table, replaced);
  }
  // Another run may have filled it between the check and the lock.
  if (writeMode === 'create' && hasRows(database, table)) {
    throw new UserError(hasRowsMessage(`Table ${quoted(table)}`));
  }
}
