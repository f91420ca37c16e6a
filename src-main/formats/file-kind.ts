import { closeSync, openSync, readSync } from 'node:fs';
import type { ConnectionType } from '../../src-shared/flow/connections.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { fileErrorReason } from './file-errors.ts';

const SQLITE_SIGNATURE = 'SQLite format 3\0';

/** The kind of connection that a data file needs. Its reader says what is wrong with a file that is none. */
export function connectionTypeOf(path: string): ConnectionType {
  if (/\.xls[xm]$/i.test(path)) return 'excel';
  return /\.(db3?|sqlite3?)$/i.test(path) || startOf(path) === SQLITE_SIGNATURE ? 'sqlite' : 'flatFile';
}

function startOf(path: string): string {
  const start = Buffer.alloc(SQLITE_SIGNATURE.length);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, 'r');
    readSync(descriptor, start, { position: 0 });
    return start.toString('latin1');
  } catch (error) {
    throw new UserError(`Cannot read ${path}. ${fileErrorReason(error)}`);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}
