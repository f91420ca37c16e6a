import { linkSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { browse, browseCsv, browseTable, controls, numbers } from './browsing.ts';

const RISKY = `CREATE TABLE t ("=name", n INTEGER); INSERT INTO t VALUES
  ('=1+1', -5), ('-1.5', 9007199254740993), ('@x', NULL), ('+1 555', 0), ('a' || char(9) || '"b"', 1)`;

const exporting = ({ session, files, all }, name, format, { id } = all, more = {}) =>
  session.export({ id, path: files.path(name), format }, controls(more));

test('copied cells paste into a spreadsheet as text, and numbers as numbers', async () => {
  const { session, all } = await browseTable(RISKY);
  const text = await session.clipboardText(
    { id: all.id, range: { top: 0, bottom: 4, left: 0, right: 1 }, withNames: true },
    controls(),
  );
  expect(text.split('\n')).toEqual([
    "'=name\tn",
    "'=1+1\t-5",
    '-1.5\t9007199254740993',
    "'@x\t",
    "'+1 555\t0",
    '"a\t""b"""\t1',
  ]);
});

test('a CSV for a spreadsheet holds no formula, and an exact one changes nothing', async () => {
  const table = await browseTable(RISKY);
  await exporting(table, 'sheet.csv', 'spreadsheetCsv');
  await exporting(table, 'exact.csv', 'exactCsv');
  expect(table.files.read('sheet.csv')).toMatch(/^\ufeff'=name,n\n'=1\+1,-5\n-1.5,9007199254740993\n'@x,\n/);
  expect(table.files.read('exact.csv')).toMatch(/^=name,n\n=1\+1,-5\n/);
});

test('a workbook keeps formula-like text and long integers as they are', async () => {
  const table = await browseTable(RISKY);
  await exporting(table, 'out.xlsx', 'workbook');
  const { all, rowsOf } = await browse(table.files, 'out.xlsx');
  expect(rowsOf(all, 0, 2)).toEqual([
    ['=1+1', '-5'],
    ['-1.5', '9007199254740993'],
  ]);
});

test('an export has the rows as arranged, in their own spelling', async () => {
  const file = await browseCsv('n,name\n1.50,a\n10.00,b\n2.25,c\n');
  const arranged = await file.arrange({
    sort: { column: 0, order: 'descending' },
    filters: [{ column: 1, test: 'differs', value: 'c' }],
  });
  await exporting(file, 'out.csv', 'exactCsv', arranged);
  expect(file.files.read('out.csv')).toBe('n,name\n10.00,b\n1.50,a\n');
});

test('an export never overwrites its source, under any name', async () => {
  const file = await browseCsv('a\n1\n');
  symlinkSync(file.files.path('in.csv'), file.files.path('soft.csv'));
  linkSync(file.files.path('in.csv'), file.files.path('hard.csv'));
  for (const name of ['in.csv', 'soft.csv', 'hard.csv'])
    await expect(exporting(file, name, 'spreadsheetCsv')).rejects.toThrow(/would overwrite/);
  expect(file.files.read('in.csv')).toBe('a\n1\n');
});

test('a stopped export leaves the older file and no scratch', async () => {
  const table = await browseTable(`CREATE TABLE t AS ${numbers(50_000)}`);
  table.files.write('out.csv', 'older');
  const stop = new AbortController();
  await expect(
    exporting(table, 'out.csv', 'exactCsv', table.all, { signal: stop.signal, report: () => stop.abort() }),
  ).rejects.toThrow();
  expect([table.files.list(), table.files.read('out.csv')]).toEqual([['in.db', 'out.csv'], 'older']);
});
