import { onTestFinished } from 'vitest';
import { BrowseSession } from '../../../../src-main/inspect/browse/browse-session.ts';
import { outlineOf } from '../../../../src-main/inspect/browse/outline.ts';
import { scratch } from '../../../support/scratch.ts';

export const controls = (more = {}) => ({ signal: new AbortController().signal, report: () => {}, ...more });

/** A session on a file of a `scratch` folder, with the calls that the window would make. */
export async function sessionOn(files, name, table = undefined) {
  const session = new BrowseSession();
  onTestFinished(() => session.close());
  const { file, tables } = await outlineOf({ path: files.path(name) });
  const source = { file, table: table ?? tables[0].name };
  const rowsOf = ({ id }, start = 0, count = 1000) => session.page({ id, start, count }).rows;
  const sql = (text, mayWrite = false, more = {}) =>
    session.runSql({ ...source, sql: text, mayWrite }, controls(more));
  return { files, session, source, tables, rowsOf, sql };
}

/** Like `sessionOn`, with the table loaded as `all`. */
export async function browse(...place) {
  const opened = await sessionOn(...place);
  const all = await opened.session.load(opened.source, controls());
  const arrange = (arrangement) =>
    opened.session.arrange(
      { id: all.id, arrangement: { filters: [], search: '', ...arrangement } },
      controls(),
    );
  const where = async (column, test, value = '') =>
    opened.rowsOf(await arrange({ filters: [{ column, test, value }] })).map((row) => row[column]);
  return { ...opened, all, arrange, where };
}

export function database(script) {
  const files = scratch();
  files.script('in.db', script);
  return files;
}

export const browseTable = (script, table = 't') => browse(database(script), 'in.db', table);
export const browseCsv = (text) => browse(scratch({ 'in.csv': text }), 'in.csv');

/** SQL for the numbers from 1 to `count`, as `n`. */
export const numbers = (count) =>
  `WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s LIMIT ${count}) SELECT n FROM s`;
