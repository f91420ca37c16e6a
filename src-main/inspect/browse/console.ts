import { UserError } from '../../../src-shared/user-error.ts';
import { fileErrorReason } from '../../formats/file-errors.ts';
import type { Database } from '../../formats/sqlite/open.ts';
import { splitStatements, type SqlStatement } from '../../formats/sqlite/sql-text.ts';
import { copyRowsOf } from './load-sqlite.ts';
import { breathe, type Loading } from './row-store.ts';

/** They cannot run inside a transaction, or they manage their own. */
const STANDS_ALONE = ['BEGIN', 'COMMIT', 'END', 'ROLLBACK', 'VACUUM', 'ATTACH', 'DETACH', 'PRAGMA'];

async function runStatement(
  database: Database,
  sql: string,
  mayWrite: boolean,
  loading: Loading,
): Promise<void> {
  const statement = database.prepare(sql);
  // SQLite calls ATTACH read-only, but it gives no rows; VACUUM INTO is neither.
  if (!mayWrite && !(statement.reader && statement.readonly))
    throw new UserError(
      'The console is read-only, and this is not a query. In a database, turn on "Allow writing" to run it.',
    );
  if (statement.reader) await copyRowsOf(statement, loading);
  else statement.run();
  await breathe(loading.signal);
}

function totalChanges(database: Database): number {
  return database.prepare('SELECT total_changes()').pluck().get() as number;
}

function isWrapped(statements: readonly SqlStatement[]): boolean {
  return !statements.some(({ words: [first] }) => STANDS_ALONE.includes(first));
}

/**
 * Runs a script and gives the number of rows that it changed. One that writes is a single transaction, unless
 * it says otherwise; closing the database undoes what a failure leaves open.
 */
export async function runScript(
  database: Database,
  script: string,
  mayWrite: boolean,
  loading: Loading,
): Promise<number> {
  const statements = splitStatements(script);
  if (statements.length === 0) throw new UserError('Write a query first.');
  const wraps = mayWrite && isWrapped(statements);
  const before = totalChanges(database);
  if (wraps) database.exec('BEGIN');
  for (const { sql, line } of statements) {
    try {
      await runStatement(database, sql, mayWrite, loading);
    } catch (error) {
      loading.signal.throwIfAborted();
      const place = statements.length > 1 ? `Line ${line}: ` : '';
      const partly =
        mayWrite && !wraps && statements.length > 1 ? '\nWhat earlier statements committed stays.' : '';
      throw new UserError(`${place}${fileErrorReason(error)}${partly}`);
    }
  }
  if (wraps) database.exec('COMMIT');
  if (mayWrite && database.inTransaction)
    throw new UserError('The script left its transaction open, so that was undone. End it with COMMIT.');
  return totalChanges(database) - before;
}
