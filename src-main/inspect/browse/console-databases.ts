import { statSync } from 'node:fs';
import type { Source } from '../../../src-shared/ipc/subjects/browse.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { type Database, openForReading, openForWriting } from '../../formats/sqlite/open.ts';
import { nameList, quoteName } from '../../formats/sqlite/sql-text.ts';
import { versionOf } from '../file-version.ts';
import { loadFile } from './load-file.ts';
import type { RowStore } from './row-store.ts';

/** What the console's SQL runs on: a database, open for one script, or a copy of another file, kept for the next. */
export class ConsoleDatabases {
  #copy?: { readonly key: string; readonly database: Database };

  async use(
    source: Source,
    writes: boolean,
    signal: AbortSignal,
    run: (database: Database) => Promise<void>,
  ): Promise<void> {
    const { type, path } = source.file;
    if (type !== 'sqlite') return run(await this.#copyOf(source, signal));
    statSync(path); // Opening it to write would make a file that has gone.
    const database = (writes ? openForWriting : openForReading)(path);
    try {
      await run(database);
    } finally {
      database.close();
    }
  }

  close(): void {
    this.#copy?.database.close();
    this.#copy = undefined;
  }

  async #copyOf(source: Source, signal: AbortSignal): Promise<Database> {
    const key = JSON.stringify([source, versionOf(source.file.path)]);
    if (this.#copy?.key === key) return this.#copy.database;
    this.close();
    const stores = new Set<RowStore>();
    try {
      await loadFile(source, { signal, grown: (store) => stores.add(store) });
      const store = [...stores][stores.size - 1];
      const { database, table, columns, shortfall } = store;
      if (shortfall) throw new UserError(`A query would miss rows. ${shortfall}`);
      const [names, values] = [
        nameList(columns.map(({ name }) => name)),
        columns.map(({ value }) => value).join(', '),
      ];
      database.exec(
        `CREATE TEMP VIEW ${quoteName(source.table)} (${names}) AS SELECT ${values} FROM main.${table} t`,
      );
      stores.delete(store);
      this.#copy = { key, database };
      return database;
    } finally {
      for (const { database } of stores) database.close();
    }
  }
}
