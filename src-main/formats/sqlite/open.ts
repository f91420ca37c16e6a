import { statSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { UserError } from '../../../src-shared/user-error.ts';
import { fileErrorReason } from '../file-errors.ts';

export type Database = Sqlite.Database;
export type Statement = Sqlite.Statement<unknown[], unknown>;

const LOCK_WAIT_MILLISECONDS = 5000;

export function openForReading(path: string): Database {
  try {
    statSync(path);
    return openAndRead(path, { readonly: true });
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError && error.code === 'SQLITE_READONLY_ROLLBACK')) {
      throw new UserError(`Cannot read ${path}. ${fileErrorReason(error)}`);
    }
    // A writer was killed, and only a connection that may write can put the old rows back.
    openForWriting(path).close();
    return openForReading(path);
  }
}

export function openForWriting(path: string): Database {
  return openAndRead(path, { readonly: false });
}

/** SQLite does not look at a file before the first statement. */
function openAndRead(path: string, options: Sqlite.Options): Database {
  const database = new Sqlite(path, { ...options, timeout: LOCK_WAIT_MILLISECONDS });
  try {
    database.pragma('schema_version');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/** A database that spills to the system's temporary folder, and is gone when it closes or its process dies. */
export function openTemporary(): Database {
  return new Sqlite('');
}
