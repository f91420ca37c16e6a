import type { Batch, Column } from '../../../src-shared/data/batch.ts';
import type { RowFault } from '../../../src-shared/data/faults.ts';
import { parseType, TEXT } from '../../../src-shared/data/types.ts';
import { hasRowsMessage } from '../../../src-shared/flow/components/column-mappings.ts';
import type {
  FoundTable,
  SqliteDestination,
  sqliteDestination,
  TableWrite,
} from '../../../src-shared/flow/components/sqlite-destination.ts';
import { allTasks } from '../../../src-shared/flow/tasks.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { affinityOf, candidateTypes, declaredTypeFor } from '../../formats/sqlite/declared-types.ts';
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
import {
  emptyTable,
  hasConflictClause,
  type NewColumn,
  shapeTable,
} from '../../formats/sqlite/table-setup.ts';
import { TableWriter } from '../../formats/sqlite/table-writer.ts';
import { dispositionsOf, RowFaults } from './row-faults.ts';
import { only, type OpenContext, type RuntimeOf } from './runtime.ts';

type TableStep = Step<SqliteDestination, FoundTable & { isLooped: boolean }, TableWrite>;

export const sqliteDestinationRuntime: RuntimeOf<
  typeof sqliteDestination,
  { isLooped: boolean },
  Packing | PageCopy
> = {
  probe({ connection, table }, { run, key }) {
    const file = run.connection(connection, ['sqlite']).path;
    if (table === '') throw new UserError('Name the table to write.');
    if (/^sqlite_/i.test(table))
      throw new UserError('SQLite keeps names that start with sqlite_ for itself. Choose another.');
    const isLooped = allTasks(run.request.flow).some((task) => task.type === 'foreachFile');
    if (!run.transaction.exists(file)) return { file, isLooped };
    const shape = run.transaction.withDatabase(file, (database) => tableShape(database, table));
    const isOwn = run.transaction.isClaimed(claimOf(key, file, table));
    const isFromLoop = run.transaction.isClaimed(claimOf(key, file, table, 'shape'));
    return { file, isLooped, isFromLoop, table: shape && { ...shape, hasRows: shape.hasRows && !isOwn } };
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

function claimOf(key: string, file: string, table: string, what: 'rows' | 'shape' = 'rows'): string {
  return JSON.stringify([key, file, table.toLowerCase(), what]);
}

/** The table's columns as they will be once it is ready. */
function tableColumns({ component, found, details, inputColumns: [input] }: TableStep): readonly NewColumn[] {
  const known =
    found.table?.columns ??
    component.columns?.map(({ name, type }) => ({ name, declaredType: declaredTypeFor(parseType(type)) })) ??
    [];
  const names = new Set(known.map(({ name }) => name));
  const added = details.columns
    .filter(({ name }) => !names.has(name))
    .map(({ name, source }) => {
      const { declaredType, isBlank, type } = input[source];
      // TEXT would make text of the numbers that a later file brings.
      return { name, declaredType: declaredType ?? (isBlank && found.isLooped ? '' : declaredTypeFor(type)) };
    });
  return [...known, ...added];
}

function targetsOf(step: TableStep): (Column & Pick<PackTarget, 'affinity' | 'isTyped'>)[] {
  const declaredTypes = new Map(tableColumns(step).map(({ name, declaredType }) => [name, declaredType]));
  return step.details.columns.map(({ name, source }) => {
    const declaredType = declaredTypes.get(name) ?? '';
    return {
      ...step.inputColumns[0][source],
      affinity: affinityOf(declaredType, step.found.table?.isStrict),
      isTyped: !candidateTypes(declaredType).includes(TEXT),
    };
  });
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
    component: { table, columns, writeMode = 'create' },
    found,
  } = step;
  const claim = claimOf(key, found.file, table);
  if (!found.table || found.isFromLoop) shapeTable(database, table, tableColumns(step), step.details.keys);
  if (!found.table && !columns) transaction.claim(claimOf(key, found.file, table, 'shape'));
  if (transaction.isClaimed(claim)) return;
  transaction.claim(claim);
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
