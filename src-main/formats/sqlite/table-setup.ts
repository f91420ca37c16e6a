import { UserError } from '../../../src-shared/user-error.ts';
import { quoted } from '../../../src-shared/wording.ts';
import { affinityOf } from './declared-types.ts';
import type { Database } from './open.ts';
import { columnsOf, hasRows } from './schema.ts';
import { nameList, quoteName } from './sql-text.ts';

export interface NewColumn {
  readonly name: string;
  readonly declaredType: string;
}

/** Creates the table, or gives one that has just been made the columns that it lacks. */
export function shapeTable(
  database: Database,
  table: string,
  columns: readonly NewColumn[],
  keys?: readonly string[],
): void {
  const present = new Map(columnsOf(database, table).map(({ name, type }) => [name.toLowerCase(), type]));
  if (present.size === 0) return createTable(database, table, columns, keys);
  for (const column of columns) {
    const type = present.get(column.name.toLowerCase());
    if (type === undefined)
      database.exec(`ALTER TABLE main.${quoteName(table)} ADD ${definitionSql(column)}`);
    else if (holdsText(type) !== holdsText(column.declaredType)) {
      throw new UserError(
        `Another destination has just made ${quoted(table)}, with another type for ${quoted(column.name)}. Combine their rows with a Union All first.`,
      );
    }
  }
}

function holdsText(declaredType: string): boolean {
  return affinityOf(declaredType) === 'text';
}

function definitionSql({ name, declaredType }: NewColumn): string {
  return `${quoteName(name)} ${typeSql(declaredType)}`.trim();
}

function createTable(
  database: Database,
  table: string,
  columns: readonly NewColumn[],
  keys?: readonly string[],
): void {
  const definitions = columns.map(definitionSql);
  // Not a PRIMARY KEY: an INTEGER one would reorder the rows and invent a key for a NULL.
  if (keys) definitions.push(`UNIQUE (${nameList(keys)})`);
  database.exec(`CREATE TABLE main.${quoteName(table)} (${definitions.join(', ')})`);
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
