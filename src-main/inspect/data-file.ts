import { existsSync } from 'node:fs';
import { join, parse } from 'node:path';
import type { DataFile } from '../../src-shared/ipc/subjects/preview.ts';
import { UserError } from '../../src-shared/user-error.ts';
import { fileErrorReason } from '../formats/file-errors.ts';
import { connectionTypeOf } from '../formats/file-kind.ts';
import { openForReading } from '../formats/sqlite/open.ts';
import { listRelations } from '../formats/sqlite/schema.ts';

function freePath(stem: string, extension: string): string {
  let path = stem + extension;
  for (let number = 2; existsSync(path); number++) path = `${stem}-${number}${extension}`;
  return path;
}

function tablesOf(path: string): string[] {
  const database = openForReading(path);
  try {
    return listRelations(database).map(({ name }) => name);
  } catch (error) {
    throw new UserError(`Cannot read ${path}. ${fileErrorReason(error)}`);
  } finally {
    database.close();
  }
}

/** What the quick path needs to know before it reads a row. */
export function describeFile(path: string): DataFile {
  const type = connectionTypeOf(path);
  const { dir, name } = parse(path.replace(/\.gz$/i, ''));
  const stem = join(dir, `${name}-output`);
  return {
    type,
    name,
    tables: type === 'sqlite' ? tablesOf(path) : [],
    targets: { sqlite: freePath(stem, '.db'), folder: freePath(stem, '') },
  };
}
