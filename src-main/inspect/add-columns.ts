import { parseType } from '../../src-shared/data/types.ts';
import type { ColumnsToAdd } from '../../src-shared/ipc/subjects/editors.ts';
import { messageOf, UserError } from '../../src-shared/user-error.ts';
import { quoted } from '../../src-shared/wording.ts';
import { declaredTypeFor } from '../formats/sqlite/declared-types.ts';
import { type Database, openForWriting } from '../formats/sqlite/open.ts';
import { requireRelation } from '../formats/sqlite/schema.ts';
import { shapeTable } from '../formats/sqlite/table-setup.ts';

/** Gives a table all of the columns or none, typed as a run would type those of a new table. */
export function addColumns({ path, table, columns }: ColumnsToAdd): void {
  const added = columns.map(({ name, type, declaredType }) => ({
    name,
    declaredType: declaredType ?? declaredTypeFor(parseType(type)),
  }));
  let database: Database | undefined;
  try {
    database = openForWriting(path);
    requireRelation(database, table);
    database.transaction(shapeTable).immediate(database, table, added);
  } catch (error) {
    throw new UserError(`No column was added to ${quoted(table)}. ${messageOf(error)}`);
  } finally {
    database?.close();
  }
}
