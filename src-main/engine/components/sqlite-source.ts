import type { Column, Vector } from '../../../src-shared/data/batch.ts';
import { overlap } from '../../../src-shared/flow/access.ts';
import type { FoundRows } from '../../../src-shared/flow/components/definition.ts';
import type { SqliteSource, sqliteSource } from '../../../src-shared/flow/components/sqlite-source.ts';
import { describeRows, type RowsLayout } from '../../formats/sqlite/describe-rows.ts';
import { readRows } from '../../formats/sqlite/read-rows.ts';
import { hasTriggers } from '../../formats/sqlite/schema.ts';
import { TypesChanged } from '../../formats/types-changed.ts';
import type { ProbeContext, RuntimeOf } from './runtime.ts';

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

/** Whether cells past the sample would give a column another type. */
function belies(vector: Vector, { isBlank }: Pick<Column, 'isBlank'>): boolean {
  return Boolean(isBlank ? vector.stored?.().some((cell) => cell !== null) : vector.misfits?.().size);
}

export const sqliteSourceRuntime: RuntimeOf<typeof sqliteSource, RowsLayout> = {
  probe: probeSqliteRows,
  open: (step, { run, plan, progress }) => ({
    *drain() {
      const { found, outputs } = step;
      const unverified = outputs[0].columns.flatMap((column, index) =>
        !found.settled && plan.reads.has(column) ? [index] : [],
      );
      const lease = run.transaction.readDatabase(found.file);
      // A statement cannot stay open while its connection writes, and pages must not show the run's own rows.
      const isolated =
        lease.isWritten &&
        (found.rowidTable === undefined ||
          hasTriggers(lease.database) ||
          plan.steps.some((other) => other.access?.mode !== 'read' && overlap(step, other)));
      try {
        for (const { batch, share } of readRows(lease.database, found, isolated)) {
          if (unverified.some((index) => belies(batch.vectors[index], found.columns[index])))
            throw new TypesChanged();
          if (share !== undefined) progress(share);
          yield [batch];
        }
      } finally {
        lease.release();
      }
    },
  }),
};
