import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { browseCsv, browseTable, numbers } from './browsing.ts';

test('sorting and filtering agree with a plain model', async () => {
  const { arrange, rowsOf } = await browseTable(
    `CREATE TABLE t (id INTEGER, n INTEGER); INSERT INTO t SELECT n, nullif(n * 37 % 23 - 11, 0) FROM (${numbers(300)}); DELETE FROM t WHERE id % 7 = 0`,
  );
  const model = rowsOf(await arrange({}));
  const tests = {
    equals: (n, x) => n === x,
    differs: (n, x) => n !== x,
    below: (n, x) => n !== null && n < x,
    atLeast: (n, x) => n !== null && n >= x,
  };
  const valueOf = ([, n]) => (n === null ? null : Number(n));
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(tests)),
    fc.integer({ min: -12, max: 12 }),
    fc.constantFrom(1, -1),
    async (test, x, sign) => {
      const sort = { column: 1, order: sign > 0 ? 'ascending' : 'descending' };
      const expected = model
        .filter((row) => tests[test](valueOf(row), x))
        .sort((a, b) => sign * ((valueOf(a) ?? -99) - (valueOf(b) ?? -99)));
      expect(rowsOf(await arrange({ sort, filters: [{ column: 1, test, value: String(x) }] }))).toEqual(
        expected,
      );
    },
  );
  await fc.assert(property, { numRuns: 40 });
});

test('a filter covers every piece of a long table', async () => {
  const { arrange, rowsOf } = await browseTable(`CREATE TABLE t AS ${numbers(450_000)}`);
  expect(rowsOf(await arrange({ search: '00000' })).flat()).toEqual(['100000', '200000', '300000', '400000']);
});

test('what is typed into a filter is only ever text', async () => {
  const { where } = await browseTable(`CREATE TABLE t (a TEXT);
    INSERT INTO t VALUES ('50%'), ('500'), ('o''brien'), ('Émile'), ('007'), ('7'), (''), (NULL), (' pad')`);
  expect(await where(0, 'contains', '%')).toEqual(['50%']);
  expect(await where(0, 'contains', "O'B")).toEqual(["o'brien"]);
  expect(await where(0, 'contains', 'éMI')).toEqual(['Émile']);
  expect(await where(0, 'equals', '007')).toEqual(['007']);
  expect(await where(0, 'isEmpty')).toEqual(['']);
  expect(await where(0, 'isNull')).toEqual([null]);
  expect(await where(0, 'hasOuterSpaces')).toEqual([' pad']);
});

test('64-bit neighbours are told apart', async () => {
  const { where } = await browseTable(
    'CREATE TABLE t (a INTEGER); INSERT INTO t VALUES (9007199254740992), (9007199254740993)',
  );
  expect(await where(0, 'equals', '9007199254740993')).toEqual(['9007199254740993']);
  expect(await where(0, 'below', '9007199254740993')).toEqual(['9007199254740992']);
});

test('a text file sorts and compares by value, not by spelling', async () => {
  const { arrange, rowsOf, where } = await browseCsv(
    'n;day\n10,5;02/01/2024\n9,50;31/12/2023\n100;15/06/2024\n',
  );
  const sorted = async (column) =>
    rowsOf(await arrange({ sort: { column, order: 'ascending' } })).map((row) => row[column]);
  expect(await sorted(0)).toEqual(['9,50', '10,5', '100']);
  expect(await sorted(1)).toEqual(['31/12/2023', '02/01/2024', '15/06/2024']);
  expect(await where(0, 'equals', '9,50')).toEqual(['9,50']);
  expect(await where(1, 'above', '2024-01-02')).toEqual(['15/06/2024']);
  await expect(where(0, 'above', 'ten')).rejects.toThrow(/"n" holds numbers/);
  await expect(where(1, 'above', '02/01/2024')).rejects.toThrow(/as in 2024-12-31/);
});
