import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import type { Database } from './open.ts';
import { hasRows } from './schema.ts';
import { nameList, quoteName } from './sql-text.ts';

export function createTable(
  database: Database,
  table: string,
  columns: readonly { readonly name: string; readonly declaredType: string }[],
  keys?: readonly string[],
): void {
  const definitions = columns.map(({ name, declaredType }) =>
    `${quoteName(name)} ${typeSql(declaredType)}`.trim(),
  );
  // Not a PRIMARY KEY: an INTEGER one would reorder the rows and invent a key for a NULL.
  if (keys) definitions.push(`UNIQUE (${nameList(keys)})`);
  database.exec(`CREATE TABLE IF NOT EXISTS main.${quoteName(table)} (${definitions.join(', ')})`);
}

/** A declared type from another database can hold any text, so all but the plainest are quoted. */
function typeSql(declaredType: string): string {
  const plain =
    /^(INTEGER|INT|REAL|TEXT|BLOB|BOOLEAN|DATE|TIME|DATETIME|N?(VAR)?CHAR|DECIMAL|NUMERIC( BLOB)?|)(\(\d+(,\d+)?\))?$/i;
  return plain.test(declaredType) && !declaredType.startsWith('(') ? declaredType : quoteName(declaredType);
}

export function hasConflictClause(database: Database, table: string): boolean {
  const sql = database
    .prepare<[string], string>(
      `SELECT sql FROM sqlite_schema WHERE type = 'table' AND name = ? COLLATE NOCASE`,
    )
    .pluck()
    .get(table);
  return /\bON\s+CONFLICT\b/i.test(sql ?? '');
}

/** Deletes a table's rows and keeps its definition. `replacedToo` names the tables that are emptied with it. */
export function emptyTable(database: Database, table: string, replacedToo: readonly string[]): void {
  const references = database
    .prepare<[string], { child: string; action: string }>(
      `SELECT t.name AS child, k.on_delete AS action FROM sqlite_schema t, pragma_foreign_key_list(t.name) k
       WHERE t.type = 'table' AND k."table" = ? COLLATE NOCASE`,
    )
    .all(table);
  const emptied = new Set([table, ...replacedToo].map((name) => name.toLowerCase()));
  for (const { child, action } of references) {
    if (action === 'NO ACTION' || action === 'RESTRICT' || emptied.has(child.toLowerCase())) continue;
    if (!hasRows(database, child)) continue;
    throw new UserError(
      `Replacing ${quoted(table)} would change rows of ${quoted(child)}, whose foreign key says ON DELETE ${action}. Use the write mode upsert instead.`,
    );
  }
  // Rows that others refer to may come back before the run ends.
  if (references.length > 0) database.pragma('defer_foreign_keys = ON');
  database.exec(`DELETE FROM main.${quoteName(table)}`);
}
