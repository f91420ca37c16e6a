import { parse } from 'node:path';
import type { Connection } from '../../../src-shared/flow/connections.ts';
import type { FileOutline, Source } from '../../../src-shared/ipc/subjects/browse.ts';
import { realPathOf } from '../../engine/transaction/scratch-folders.ts';
import { listSheets } from '../../formats/excel/workbook.ts';
import { connectionTypeOf } from '../../formats/file-kind.ts';
import { type Database, openForReading } from '../../formats/sqlite/open.ts';
import { columnsOf, listRelations } from '../../formats/sqlite/schema.ts';
import { quoteName } from '../../formats/sqlite/sql-text.ts';

export function reading<Result>(path: string, read: (database: Database) => Result): Result {
  const database = openForReading(path);
  try {
    return read(database);
  } finally {
    database.close();
  }
}

function columnNames(database: Database, relation: string): string[] {
  try {
    return columnsOf(database, relation).map(({ name }) => name);
  } catch {
    return []; // A broken view must not hide the rest of the file. Opening it tells what is wrong.
  }
}

/** What a file holds. Without a `connection`, its format is detected. */
export async function outlineOf({
  path,
  connection,
}: {
  path: string;
  connection?: Connection;
}): Promise<FileOutline> {
  const file = {
    ...(connection ?? { type: connectionTypeOf(path) }),
    path: realPathOf(path),
    expressions: undefined,
  };
  if (file.type === 'excel')
    return {
      file,
      tables: (await listSheets(path)).map(({ name }) => ({ name, kind: 'sheet', columns: [] })),
    };
  if (file.type === 'flatFile')
    return { file, tables: [{ name: parse(path).name, kind: 'file', columns: [] }] };
  const tables = reading(path, (database) =>
    listRelations(database).map(({ name, type }) => ({
      name,
      kind: type === 'view' ? type : ('table' as const),
      columns: columnNames(database, name),
    })),
  );
  return { file, tables };
}

export function countRows({ file, table }: Source): number {
  return reading(
    file.path,
    (database) =>
      database
        .prepare(`SELECT count(*) FROM main.${quoteName(table)}`)
        .pluck()
        .get() as number,
  );
}
