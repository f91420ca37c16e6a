import { parseType } from '../../../src-shared/data/types.ts';
import type { TypedColumns } from '../../../src-shared/flow/fields.ts';
import { declaredTypeFor } from '../sqlite/declared-types.ts';
import { quoteName } from '../sqlite/sql-text.ts';
import type { Manager } from './managers.ts';
import type { TableUse } from './sql/translate.ts';

function keyOf({ server, original }: Manager, table: string): string {
  return JSON.stringify([server, original, table]).toLowerCase();
}

/** Names a package's tables in SQLite, which has no schemas, and knows which must be there before the first task. */
export class Tables {
  readonly #clashes: ReadonlySet<string>;
  readonly #schemas = new Map<string, Set<string>>();
  readonly #defined = new Map<string, { connection: string; table: string; columns: TypedColumns }>();
  readonly #firstVerbs = new Map<string, string>();

  /** `clashes` are those that an earlier pass over the package found. */
  constructor(clashes: ReadonlySet<string>) {
    this.#clashes = clashes;
  }

  /** A table loses its schema, unless the package has its name in two schemas. */
  name(manager: Manager, schema: string, table: string): string {
    const [key, owner] = [keyOf(manager, table), schema.toLowerCase() || 'dbo'];
    this.#schemas.set(key, (this.#schemas.get(key) ?? new Set<string>()).add(owner));
    return this.#clashes.has(key) && owner !== 'dbo' ? `${schema}_${table}` : table;
  }

  clashes(): Set<string> {
    return new Set([...this.#schemas].flatMap(([key, schemas]) => (schemas.size > 1 ? [key] : [])));
  }

  /** A destination knows this table's columns. */
  define(manager: Manager, connection: string, table: string, columns: TypedColumns): void {
    const key = keyOf(manager, table);
    if (!this.#defined.has(key)) this.#defined.set(key, { connection, table, columns });
  }

  /** A source, a lookup or SQL names these tables. */
  use(manager: Manager, uses: readonly TableUse[]): void {
    for (const { table, verb } of uses) {
      const key = keyOf(manager, table);
      if (!this.#firstVerbs.has(key) || this.#firstVerbs.get(key) === 'SELECT')
        this.#firstVerbs.set(key, verb);
    }
  }

  /** By connection, the SQL that makes the tables which the package takes for granted and a new file lacks. */
  creations(): Map<string, { table: string; sql: string }[]> {
    const needed = [...this.#defined].filter(([key]) => (this.#firstVerbs.get(key) ?? 'CREATE') !== 'CREATE');
    const made = needed.map(([, { connection, table, columns }]) => {
      const lines = columns.map(
        ({ name, type }) => `  ${quoteName(name)} ${declaredTypeFor(parseType(type))}`,
      );
      return {
        connection,
        table,
        sql: `CREATE TABLE IF NOT EXISTS ${quoteName(table)} (\n${lines.join(',\n')}\n);`,
      };
    });
    return Map.groupBy(made, ({ connection }) => connection);
  }
}
