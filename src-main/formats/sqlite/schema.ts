import type { TableShape } from '../../../src-shared/flow/components/sqlite-destination.ts';
import { didYouMean } from '../../../src-shared/names.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { quoted, quotedList } from '../../../src-shared/wording.ts';
import { type Database, openForReading } from './open.ts';
import { quoteName } from './sql-text.ts';

export interface Relation {
  readonly name: string;
  readonly type: 'table' | 'view' | 'virtual';
  readonly hasRowid: boolean;
  readonly isStrict: boolean;
}

interface ColumnInfo {
  readonly name: string;
  readonly type: string;
  readonly notnull: number;
  readonly dflt_value: string | null;
  readonly pk: number;
  /** 1 for a virtual table's hidden column, 2 or 3 for a generated one. */
  readonly hidden: number;
}

/** The tables and views that belong to the user, by name. */
export function listRelations(database: Database): Relation[] {
  const sql = `SELECT name, type, wr, strict FROM pragma_table_list
    WHERE schema = 'main' AND type <> 'shadow' AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\' ORDER BY name COLLATE NOCASE`;
  return database
    .prepare<[], { name: string; type: Relation['type']; wr: number; strict: number }>(sql)
    .all()
    .map(({ name, type, wr, strict }) => ({
      name,
      type,
      hasRowid: type === 'table' && !wr,
      isStrict: strict === 1,
    }));
}

/** SQLite ignores the case of ASCII letters in names, and of no others. */
function findRelation(database: Database, name: string): Relation | undefined {
  const fold = (text: string): string => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return listRelations(database).find((relation) => fold(relation.name) === fold(name));
}

export function requireRelation(database: Database, name: string): Relation {
  const relation = findRelation(database, name);
  if (relation) return relation;
  const names = listRelations(database).map((each) => each.name);
  const offered = names.length > 0 ? ` It has ${quotedList(names)}.` : ' It is empty.';
  throw new UserError(
    `The database has no table or view ${quoted(name)}.${didYouMean(names, name) || offered}`,
  );
}

export function columnsOf(database: Database, relation: string): ColumnInfo[] {
  return database.prepare<[string], ColumnInfo>(`SELECT * FROM pragma_table_xinfo(?, 'main')`).all(relation);
}

/** What writing to a table needs to know of it; undefined where there is no such table. */
export function tableShape(database: Database, name: string): TableShape | undefined {
  const relation = findRelation(database, name);
  if (!relation) return undefined;
  if (relation.type === 'view') throw new UserError(`${quoted(name)} is a view. Write to a table instead.`);
  const columns = columnsOf(database, name);
  const primaryKey = columns.filter((column) => column.pk > 0);
  const isRowid = (column: ColumnInfo): boolean =>
    relation.hasRowid && column.pk > 0 && primaryKey.length === 1 && column.type.toUpperCase() === 'INTEGER';
  return {
    columns: columns
      .filter((column) => column.hidden === 0)
      .map((column) => ({
        name: column.name,
        declaredType: column.type,
        isRequired: column.notnull === 1 && column.dflt_value === null && !isRowid(column),
      })),
    uniqueKeys: [primaryKey.map((column) => column.name), ...uniqueIndexes(database, name)].filter(
      (key) => key.length > 0,
    ),
    isStrict: relation.isStrict,
    hasRows: hasRows(database, name),
    hasTriggers: hasTriggers(database, name),
  };
}

export function hasRows(database: Database, table: string): boolean {
  return database.prepare(`SELECT 1 FROM main.${quoteName(table)}`).get() !== undefined;
}

/** On `table`, or on any. */
export function hasTriggers(database: Database, table?: string): boolean {
  const sql = `SELECT 1 FROM sqlite_schema WHERE type = 'trigger' AND tbl_name = coalesce(?, tbl_name) COLLATE NOCASE`;
  return database.prepare(sql).get(table ?? null) !== undefined;
}

/** Whether the database at `path` has views or triggers. One that cannot be read has none that could run. */
export function holdsSql(path: string): boolean {
  let database: Database | undefined;
  try {
    database = openForReading(path);
    return (
      database.prepare(`SELECT 1 FROM sqlite_schema WHERE type IN ('view', 'trigger')`).get() !== undefined
    );
  } catch {
    return false;
  } finally {
    database?.close();
  }
}

function uniqueIndexes(database: Database, table: string): string[][] {
  const indexes = database
    .prepare<[string], string>(
      `SELECT name FROM pragma_index_list(?) WHERE "unique" AND NOT partial AND origin <> 'pk'`,
    )
    .pluck()
    .all(table);
  const columns = database.prepare<[string], string | null>('SELECT name FROM pragma_index_info(?)').pluck();
  return indexes.map((index) => columns.all(index)).filter((names) => names.every((name) => name !== null));
}

/** The tables that a statement reads, through any views. */
export function tablesReadBy(database: Database, sql: string, parameters: readonly unknown[]): string[] {
  const program = database
    .prepare<unknown[], { opcode: string; p2: number; p3: number }>(`EXPLAIN ${sql}`)
    .all(...parameters);
  const rootPages = program.filter(({ opcode, p3 }) => opcode === 'OpenRead' && p3 === 0).map(({ p2 }) => p2);
  return database
    .prepare<[string], string>(
      'SELECT DISTINCT tbl_name FROM sqlite_schema WHERE rootpage IN (SELECT value FROM json_each(?))',
    )
    .pluck()
    .all(JSON.stringify(rootPages));
}
