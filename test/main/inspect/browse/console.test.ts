import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratch } from '../../../support/scratch.ts';
import { database, numbers, sessionOn } from './browsing.ts';

const open = () => sessionOn(database('CREATE TABLE t (n UNIQUE); INSERT INTO t VALUES (1), (2)'), 'in.db');

test('a script shows the rows of its last query', async () => {
  const { sql, rowsOf } = await open();
  const { listing } = await sql('PRAGMA table_info(t); SELECT n, n * 2 AS n FROM t;');
  expect(listing.columns.map(({ name }) => name)).toEqual(['n', 'n_2']);
  expect(rowsOf(listing)).toEqual([
    ['1', '2'],
    ['2', '4'],
  ]);
});

test.each([
  'DELETE FROM t',
  'DELETE FROM t RETURNING n',
  'SELECT 1; DROP TABLE t',
  "ATTACH 'FOLDER/other.db' AS other",
  "VACUUM INTO 'FOLDER/copy.db'",
  'PRAGMA query_only = 0; DELETE FROM t',
  'PRAGMA journal_mode = WAL',
  'PRAGMA user_version = 5',
])('read-only refuses %s', async (text) => {
  const { sql, files } = await open();
  const before = readFileSync(files.path('in.db'));
  await expect(sql(text.replace('FOLDER', files.folder))).rejects.toThrow(/read-only/);
  expect([files.list(), readFileSync(files.path('in.db'))]).toEqual([['in.db'], before]);
});

test('with writing on, a script is all or nothing', async () => {
  const { sql, files } = await open();
  await expect(sql('INSERT INTO t VALUES (3);\nINSERT INTO t VALUES (1)', true)).rejects.toThrow(
    /^Line 2: UNIQUE/,
  );
  await expect(sql('BEGIN; DELETE FROM t', true)).rejects.toThrow(/COMMIT/);
  const stop = new AbortController();
  await expect(
    sql(`DELETE FROM t; ${numbers(-1)}`, true, { signal: stop.signal, report: () => stop.abort() }),
  ).rejects.toThrow(/stopped/);
  expect(files.table('in.db', 't')).toEqual([[1], [2]]);
  expect(await sql('UPDATE t SET n = n + 10; DELETE FROM t WHERE n = 11', true)).toEqual({ changes: 3 });
  expect(files.table('in.db', 't')).toEqual([[12]]);
});

test('a text file can be queried by its name, and never written', async () => {
  const { sql, rowsOf, files } = await sessionOn(
    scratch({ 'sales.csv': 'city,n\nA,1\nA,2\nB,4\n' }),
    'sales.csv',
  );
  expect(rowsOf((await sql('SELECT city, sum(n) FROM sales GROUP BY city')).listing)).toEqual([
    ['A', '3'],
    ['B', '4'],
  ]);
  await expect(sql(`VACUUM INTO '${files.path('copy.db')}'`, true)).rejects.toThrow(/read-only/);
  files.write('sales.csv', 'city,n\nC,9\n');
  expect(rowsOf((await sql('SELECT * FROM sales')).listing)).toEqual([['C', '9']]);
});
