import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { countRows } from '../../../../src-main/inspect/browse/outline.ts';
import { workbookBytes } from '../../../../src-main/formats/excel/write-workbook.ts';
import { scratch } from '../../../support/scratch.ts';
import { browse, browseCsv, browseTable, controls, database, numbers, sessionOn } from './browsing.ts';

test('cells are exact, and NULL, empty text, BLOBs and long text stay apart', async () => {
  const { all, rowsOf, session } = await browseTable(`CREATE TABLE t (a);
    INSERT INTO t VALUES (9223372036854775807), (NULL), (''), (' x '), (2.0), (x'00FF'), (printf('%.5000c', 'y'))`);
  expect(rowsOf(all).flat()).toEqual([
    '9223372036854775807',
    null,
    '',
    ' x ',
    '2.0',
    { kind: 'blob', start: '00FF', size: 2 },
    { kind: 'text', start: 'y'.repeat(2000), size: 5000 },
  ]);
  expect(session.cell({ id: all.id, row: 6, column: 0 })).toBe('y'.repeat(5000));
});

test.each([
  ['a plain table', `CREATE TABLE t AS ${numbers(9000)}`],
  [
    'gaps and extreme rowids',
    `CREATE TABLE t (n); INSERT INTO t (rowid, n) SELECT (n - 4500) * 2000000000000000, n FROM (${numbers(9000)})`,
  ],
  [
    'the last rowids there are',
    `CREATE TABLE t (n); INSERT INTO t (rowid, n) SELECT 9223372036854775807 - 9000 + n, n FROM (${numbers(9000)})`,
  ],
  ['no rowid', `CREATE TABLE t (n PRIMARY KEY) WITHOUT ROWID; INSERT INTO t ${numbers(9000)}`],
  ['a column called _rowid_', `CREATE TABLE t AS SELECT n, 5 AS _rowid_ FROM (${numbers(9000)})`],
  ['a view', `CREATE VIEW t AS ${numbers(9000)}`],
])('any page of %s can be reached', async (_, script) => {
  const { all, rowsOf } = await browseTable(script);
  const page = (start) => rowsOf(all, start, 3).map(([n]) => n);
  expect(all.count).toBe(9000);
  expect([page(0), page(4499), page(8998), page(9000)]).toEqual([
    ['1', '2', '3'],
    ['4500', '4501', '4502'],
    ['8999', '9000'],
    [],
  ]);
});

test('an empty table and one of 2,000 columns open and can be searched', async () => {
  const empty = await browseTable('CREATE TABLE t (a)');
  expect([empty.all.count, empty.rowsOf(empty.all)]).toEqual([0, []]);
  const names = Array.from({ length: 2000 }, (_, index) => `c${index}`);
  const wide = await browseCsv(`${names}\n${names.map((_, index) => index)}\n${names.map(() => 1)}\n`);
  expect(wide.rowsOf(await wide.arrange({ search: '1999' })).map((row) => row.at(-1))).toEqual(['1999']);
});

test('the outline lists tables and views, even beside a broken view', async () => {
  const files = database(
    'CREATE TABLE "a""b" (x, y); INSERT INTO "a""b" VALUES (1, 2); CREATE VIEW v AS SELECT * FROM gone',
  );
  const { tables, source, session } = await sessionOn(files, 'in.db');
  expect(tables).toEqual([
    { name: 'a"b', kind: 'table', columns: ['x', 'y'] },
    { name: 'v', kind: 'view', columns: [] },
  ]);
  expect(countRows(source)).toBe(1);
  await expect(session.load({ ...source, table: 'v' }, controls())).rejects.toThrow(/no such table/);
});

test('an open, sorted table holds no lock and leaves no file, and tells when it has changed', async () => {
  const { files, session, arrange } = await browseTable(`CREATE TABLE t AS ${numbers(500)}`);
  const { id } = await arrange({ sort: { column: 0, order: 'descending' } });
  expect(session.page({ id, start: 0, count: 1 })).toEqual({ rows: [['500']], hasFileChanged: false });
  expect(files.list()).toEqual(['in.db']);
  new Database(files.path('in.db'), { timeout: 0 })
    .exec(`BEGIN EXCLUSIVE; INSERT INTO t ${numbers(5000)}; COMMIT`)
    .close();
  expect(session.page({ id, start: 0, count: 1 }).hasFileChanged).toBe(true);
  await expect(session.profile({ id, column: 0 }, controls())).rejects.toThrow(/Refresh/);
});

test('a text file shows its own spelling, and NULL for a blank number', async () => {
  const { all, rowsOf } = await browseCsv('price;code;day\n1,50;007;31/12/2024\n;;01/02/2024\n');
  expect(rowsOf(all)).toEqual([
    ['1,50', '007', '31/12/2024'],
    [null, '', '01/02/2024'],
  ]);
});

test('a late value that changes a type loses no row', async () => {
  const { all, rowsOf } = await browseCsv(`id,n\n${'1,12345\n'.repeat(60_000)}2,oops\n`);
  expect([all.count, all.columns[1].type.kind, rowsOf(all, 60_000)]).toEqual([
    60_001,
    'DT_WSTR',
    [['2', 'oops']],
  ]);
});

test('rows that cannot be read are counted, also where a whole block is bad', async () => {
  const { all } = await browseCsv(`a,b\n${'1,2\n'.repeat(70_000)}${'3,4,5,6\n'.repeat(80_000)}`);
  expect(all.count).toBe(70_000);
  expect(all.shortfall).toMatch(/^80,000 rows could not be read. The first is on line 70002/);
});

test('an endless view can be read while it grows, and stopping it keeps its rows so far', async () => {
  const { session, source, rowsOf } = await sessionOn(database(`CREATE VIEW t AS ${numbers(-1)}`), 'in.db');
  const stop = new AbortController();
  let first;
  const report = (listing) => {
    first = rowsOf(listing, 0, 1);
    stop.abort();
  };
  const listing = await session.load(source, { signal: stop.signal, report });
  expect(first).toEqual([['1']]);
  expect(listing.shortfall).toMatch(/only the first [\d,]+ rows?. It was stopped/);
});

test('each sheet of a workbook is a table', async () => {
  const sheets = [
    { name: 'One', rows: [['a'], [1]] },
    {
      name: 'Two',
      rows: [
        ['name', 'n'],
        ['x', 2.5],
        ['y', null],
      ],
    },
  ];
  const { tables, all, rowsOf } = await browse(
    scratch({ 'in.xlsx': await workbookBytes(sheets) }),
    'in.xlsx',
    'Two',
  );
  expect(tables.map(({ name }) => name)).toEqual(['One', 'Two']);
  expect(rowsOf(all)).toEqual([
    ['x', '2.5'],
    ['y', null],
  ]);
});
