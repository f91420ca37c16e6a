import { entryOf } from '../../src-shared/names.ts';
import { messageOf } from '../../src-shared/user-error.ts';

const NO_ROOM = 'The disk is full. Free some space, or write elsewhere.';
const NO_PERMISSION = 'Permission is denied. Check the rights to the file and its folder.';
const LOCKED = 'The database is locked by another program or run. Close that, or wait for it, and try again.';

const NO_SIDE_FILES =
  'SQLite needs to make a journal or WAL file beside it, and its folder is read-only. Copy it to another folder.';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'There is no such file. Check the path.',
  ENOTDIR: 'Part of the path is a file, not a folder. Check the path.',
  EISDIR: 'It is a folder, not a file. Check the path.',
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: NO_PERMISSION,
  EBUSY: 'Another program has it open. Close that program and try again.',
  ENOSPC: NO_ROOM,
  EDQUOT: NO_ROOM,
  EFBIG: 'The file would grow past what this disk or account allows. Write elsewhere.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'It is not UTF-8 text.',
  SQLITE_FULL: NO_ROOM,
  SQLITE_IOERR: 'The disk is full or failing. Free some space, or write elsewhere.',
  SQLITE_BUSY: LOCKED,
  SQLITE_LOCKED: LOCKED,
  SQLITE_READONLY: 'The database is read-only. Check the rights to the file and its folder.',
  SQLITE_CANTOPEN:
    'The database cannot be opened. Check the path, and the rights to the file and its folder.',
  SQLITE_NOTADB:
    'It is not a SQLite database, or it is encrypted. Check the path and the kind of connection.',
  SQLITE_CORRUPT: 'The database is damaged. Restore it from a backup, or try .recover in the sqlite3 shell.',
};

/** The code of a system or SQLite error, without SQLite's extension of it. */
export function errorCodeOf(error: unknown): string {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  return /^SQLITE_[A-Z]+/.exec(code)?.[0] ?? code;
}

/** Why a file could not be read or written, with the way out. */
export function fileErrorReason(error: unknown): string {
  if (error instanceof Error && 'code' in error && error.code === 'SQLITE_READONLY_DIRECTORY')
    return NO_SIDE_FILES;
  return entryOf(REASONS, errorCodeOf(error)) ?? messageOf(error);
}
