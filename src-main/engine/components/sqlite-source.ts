import { statSync } from 'node:fs';
import type { Batch } from '../../../src-shared/data/batch.ts';
import { overlap } from '../../../src-shared/flow/access.ts';
import type { FoundRows } from '../../../src-shared/flow/components/definition.ts';
import type { SqliteSource, sqliteSource } from '../../../src-shared/flow/components/sqlite-source.ts';
import type { Step } from '../../../src-shared/flow/step.ts';
import { allTasks } from '../../../src-shared/flow/tasks.ts';
import { describeRows, type RowsLayout } from '../../formats/sqlite/describe-rows.ts';
import { type Database, openForReading } from '../../formats/sqlite/open.ts';
import { copyAside, readRows, rowidTableOf, verifyTypes } from '../../formats/sqlite/read-rows.ts';
import { hasTriggers } from '../../formats/sqlite/schema.ts';
import { cutPages, type Page, pageBatch, type RowidTable } from '../../formats/sqlite/table-page.ts';
import type { DatabaseLease } from '../transaction/transaction.ts';
import { declaredCells } from './declared-cells.ts';
import type { OpenContext, ProbeContext, RuntimeOf, StepContext, Wave } from './runtime.ts';
import { neededColumns, sourceOutputs } from './source-outputs.ts';

export function probeSqliteRows(
  {
    connection,
    table,
    query,
    parameters,
  }: Pick<SqliteSource, 'connection' | 'table' | 'query' | 'parameters'>,
  { run, whole }: ProbeContext,
): FoundRows & RowsLayout {
  const file = run.connection(connection, ['sqlite']).path;
  const request = { table, query, parameters: run.sqlParameters(parameters) };
  return {
    file,
    ...run.transaction.withDatabase(file, (database) => describeRows(database, request, whole)),
  };
}

type SourceStep = Step<SqliteSource, FoundRows & RowsLayout, readonly number[]>;

/** The connection that cut a source's pages. A lane has none, and opens its own. */
const connections = new WeakMap<RowsLayout, Database>();

export const sqliteSourceRuntime: RuntimeOf<typeof sqliteSource, RowsLayout> = {
  probe: probeSqliteRows,

  parse(step, context) {
    const { found } = step;
    const outputsOf = outputMaker(step, context);
    let own: Database | undefined;
    return (block, firstRow) => {
      const page = block as Page;
      const cutter = connections.get(found);
      const batch = cutter
        ? pageBatch(cutter, page, firstRow)
        : pageBatch((own ??= openForReading(found.file)), page, firstRow, rowidTableOf(found)?.table);
      return { outputs: outputsOf(batch), lineCount: page.size };
    };
  },

  open(step, context) {
    const { found } = step;
    let lease: DatabaseLease | undefined;
    let isPaged = false;
    return {
      blocks() {
        const { transaction } = context.run;
        lease = transaction.readDatabase(found.file);
        const paged = pagedSource(step, lease, context);
        isPaged = paged !== undefined;
        if (!paged) return undefined;
        connections.set(found, paged.database);
        // Lanes must see the same rows. In WAL mode, this connection's lock would not keep a writer out.
        const isFrozen =
          !lease.isWritten && lease.database.pragma('journal_mode', { simple: true }) !== 'wal';
        return {
          firstLine: 1,
          bytes: statSync(transaction.readablePath(found.file)).size,
          isShared: isFrozen,
          cut: () => cutPages(paged.database, paged.source, found.batchRows),
          countLines: (page: Page) => page.size,
          shareAt: (page: Page) => page.share,
        };
      },
      *drain() {
        const outputsOf = outputMaker(step, context);
        for (const batch of lease && !isPaged ? readRows(lease.database, found) : []) yield outputsOf(batch);
      },
      close: () => lease?.release(),
    };
  },
};

/** Verifies the types that rest on a sample, and converts the columns whose type is fixed. */
function outputMaker(step: SourceStep, { plan, counts }: StepContext): (batch: Batch) => Wave {
  const { component, found, outputs, details: fixed } = step;
  const needed = neededColumns(step, plan).filter((index) => !fixed.includes(index));
  const convert = declaredCells(outputs[0].columns, fixed);
  return (stored) => {
    verifyTypes(found, needed, stored);
    if (fixed.length === 0) return [stored];
    const { batch, faults, cells } = convert(stored);
    return sourceOutputs(batch, faults, component, counts, cells);
  };
}

/** Where to read the source page by page; undefined for a view or a query, which streams. */
function pagedSource(
  step: SourceStep,
  { database, isWritten }: DatabaseLease,
  context: OpenContext,
): { database: Database; source: RowidTable } | undefined {
  const { found } = step;
  const table = rowidTableOf(found);
  if (!isWritten) return table && (throughDestination(step, context) ?? { database, source: table });
  // A statement cannot stay open while its connection writes, and pages must not show the run's own rows.
  const mayChange =
    hasTriggers(database) ||
    context.plan.steps.some((other) => other.access?.mode !== 'read' && overlap(step, other));
  return {
    database,
    source: { ...(table && !mayChange ? table : copyAside(database, found)), writtenFile: found.file },
  };
}

/** Reading through a destination's connection lets SQLite copy the rows by itself. */
function throughDestination(
  { found }: SourceStep,
  { run, plan }: OpenContext,
): { database: Database; source: RowidTable } | undefined {
  const writtenFile = plan.steps.find(({ component }) => component.type === 'sqliteDestination')?.found?.file;
  // An attached file stays locked for reading until the run ends, and a user's SQL could name its tables.
  const isAlone =
    allTasks(run.request.flow).length === 1 && !plan.steps.some(({ component }) => 'sql' in component);
  const attached =
    isAlone && writtenFile !== undefined ? run.transaction.attach(found.file, writtenFile) : undefined;
  const source = attached && rowidTableOf(found, attached.schema);
  return source && { database: attached.database, source: { ...source, writtenFile } };
}
