import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Database from 'better-sqlite3';
import { onTestFinished } from 'vitest';

/** A folder that lasts for the current test, filled with `files`. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'sluice-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  const withDatabase = (name, options, use) => {
    const database = new Database(path(name), options);
    try {
      return use(database);
    } finally {
      database.close();
    }
  };
  const query = (name, sql) =>
    withDatabase(name, { fileMustExist: true }, (database) => database.prepare(sql).raw().all());
  const write = (name, content) => {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
    return path(name);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    folder,
    path,
    write,
    query,
    read: (name) => readFileSync(path(name), 'utf8'),
    list: () => readdirSync(folder, { recursive: true }).sort(),
    script: (name, sql) => void withDatabase(name, {}, (database) => database.exec(sql)),
    table: (name, table) => query(name, `SELECT * FROM "${table.replaceAll('"', '""')}"`),
  };
}
