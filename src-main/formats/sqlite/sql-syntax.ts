import { messageOf, UserError } from '../../../src-shared/user-error.ts';
import { openTemporary } from './open.ts';
import type { SqlStatement } from './sql-text.ts';

const SYNTAX_FAULT = /syntax error$|^unrecognized token|^incomplete input/;

/** Refuses what no database could run. Tables and columns may not exist yet, so those are left for the run. */
export function requireSqlSyntax(statements: readonly SqlStatement[]): void {
  const database = openTemporary();
  try {
    // SQLite carries out some pragmas as it prepares them.
    for (const { sql, line, namedMarker } of statements.filter(({ words }) => !words.includes('PRAGMA'))) {
      if (namedMarker !== undefined) {
        throw new UserError(
          `Line ${line} of the SQL: parameters go by position. Write a plain ? in place of ${namedMarker}.`,
        );
      }
      try {
        database.prepare(sql);
      } catch (error) {
        if (SYNTAX_FAULT.test(messageOf(error)))
          throw new UserError(`Line ${line} of the SQL: ${messageOf(error)}. Write it in SQLite's dialect.`);
      }
    }
  } finally {
    database.close();
  }
}
