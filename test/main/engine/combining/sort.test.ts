import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { composed, textComparer } from '../../../../src-shared/data/text-order.ts';
import {
  csvSource,
  errorsOf,
  errorText,
  flowOf,
  run,
  succeed,
  tableSource,
  toCsv,
  toTable,
} from '../../../support/flows.ts';
import { scratch } from '../../../support/scratch.ts';
import { errorOf, linesOut, merge, sort } from './support.ts';

test('text sorts by language, and by the locale of the flow', async () => {
  const names = ['name', 'zebra', 'Äpple', 'apple', 'Banan', 'Apple'];
  expect(await linesOut(names, [sort(['name'])])).toEqual([
    'name',
    'apple',
    'Apple',
    'Äpple',
    'Banan',
    'zebra',
  ]);
  expect((await linesOut(names, [sort(['name'])], { locale: 'sv-SE' })).at(-1)).toBe('Äpple');
});

test.each([
  [{}, ['cafe', 'café', 'CAFÉ', 'STRASSE', 'Straße']],
  [{ ignoreCase: true }, ['cafe', 'café', 'Straße']],
  [{ ignoreCase: true, ignoreDiacritics: true }, ['café', 'Straße']],
])('distinct with %o keeps the first of equal texts', async (options, kept) => {
  const lines = ['name', 'café', 'cafe\u0301', 'Straße', 'CAFÉ', 'cafe', 'STRASSE'];
  expect(await linesOut(lines, [sort([{ column: 'name', ...options }], { distinct: true })])).toEqual([
    'name',
    ...kept,
  ]);
});

test.each([
  ['en-US', 1e9],
  ['cs-CZ', 1e9],
  ['da-DK', 2e6],
])('thousands of texts sort as the comparer of %s has them, in %d bytes', async (locale, memoryBytes) => {
  const unit = fc.constantFrom(...'aAbchHzé_- 1åяЯ漢😀ß', 'e\u0301', 'aa', 'a long shared start ');
  const texts = Array.from(
    await fc.sample(fc.string({ unit, minLength: 1, maxLength: 7 }), 14_000),
    (text) => `x${text}`,
  );
  const compare = textComparer(locale);
  const expected = texts.toSorted((a, b) => compare(composed(a), composed(b)));
  const options = { locale, csv: { delimiter: ',' }, tuning: { memoryBytes } };
  expect(await linesOut(['name', ...texts], [sort(['name'])], options)).toEqual(['name', ...expected]);
});

test('decimals past a double, times with offsets and -0 sort by value, and keep their spelling', async () => {
  const types = { exact: 'DT_NUMERIC,38,2', at: 'DT_DBTIMESTAMPOFFSET,0', real: 'DT_R8' };
  const [header, ...rows] = [
    'exact,at,real',
    '100000000000000000000000.02,2024-01-01 10:00:00+02:00,0.0',
    '100000000000000000000000.01,2024-01-01 09:00:00+00:00,-0.0',
    '-1.5,2024-01-01 01:30:00-07:00,-1e300',
  ];
  const sorted = async (key) =>
    (await linesOut([header, ...rows], [sort([key])], { csv: { types } }))
      .slice(1)
      .map((row) => rows.indexOf(row));
  expect([await sorted('exact'), await sorted('at'), await sorted('real')]).toEqual([
    [2, 1, 0],
    [0, 2, 1],
    [2, 0, 1],
  ]);
});

test('a late value changes the type of a key, but not the text of another column', async () => {
  const rows = Array.from({ length: 120_000 }, (_, index) => `${index},${index}.50`);
  const lines = await linesOut(['key,price', ...rows, '0.5,n/a'], [sort(['key'])]);
  expect(lines.slice(0, 4)).toEqual(['key,price', '0,0.50', '0.5,n/a', '1,1.50']);
});

test.each([1, 1e9])('a row keeps its line, in %d bytes', async (memoryBytes) => {
  const divide = {
    name: 'Divide',
    type: 'derivedColumn',
    from: 'Sort',
    onError: 'redirect',
    columns: [{ name: 'q', expression: '1 / n' }],
  };
  const components = [sort(['n']), divide, toCsv(errorsOf('Divide'))];
  const lines = await linesOut(['n,t', '2,"a', 'b"', '1,c', '0,d'], components, {
    tuning: { memoryBytes, blockBytes: 8 },
  });
  expect(lines[1]).toMatch(/^0,d,.*,5$/);
});

test('cells of SQLite keep their storage class, and one that does not fit cannot be a key', async () => {
  const files = scratch();
  files.script(
    'in.db',
    `CREATE TABLE t (n INTEGER, mixed, day DATE); INSERT INTO t VALUES (3, x'00ff', '2024-01-01'), (2, 1.0, x'01'), (1, '1', NULL), (0, 9223372036854775807, NULL)`,
  );
  const flow = (key) => flowOf([tableSource('t'), sort([key]), toTable('sorted', 'Sort')]);
  expect(errorText(await run(files, flow('mixed')))).toMatch(/^Sort: Row 1, column "mixed": A BLOB/);
  await succeed(files, flow('n'), { tuning: { memoryBytes: 1 } });
  expect(files.query('out.db', 'SELECT quote(mixed) FROM sorted').flat()).toEqual([
    '9223372036854775807',
    "'1'",
    '1.0',
    "X'00FF'",
  ]);
});

test('rows from a text file and from a table keep their forms side by side', async () => {
  const files = scratch({ 'in.csv': 'price\n1.50\n3.00\n' });
  files.script('in.db', 'CREATE TABLE t (price REAL); INSERT INTO t VALUES (2), (NULL)');
  const sources = [{ name: 'Text', type: 'flatFileSource', connection: 'Csv' }, tableSource('t')];
  const union = { name: 'Both', type: 'unionAll', from: ['Text', 'Source'] };
  await succeed(
    files,
    flowOf([...sources, union, sort(['price'], { from: 'Both' }), toCsv('Sort'), toTable('sorted', 'Sort')]),
  );
  expect(files.read('out.csv')).toMatch(/^price\n.*\n1\.50\n2\.0\n3\.00\n$/);
  expect(files.table('out.db', 'sorted').flat()).toEqual([null, 1.5, 2, 3]);
});

test('a cell whose fault the source ignored stays NULL or shortened', async () => {
  const files = scratch({ 'in.csv': 'id,n,code\n2,oops,ab\n1,07,abcdef\n' });
  const connections = { Csv: { type: 'flatFile', path: 'in.csv', types: { n: 'DT_I4', code: 'DT_WSTR,3' } } };
  const source = csvSource({ onError: 'ignore', onTruncation: 'ignore' });
  await succeed(files, flowOf([source, sort(['id']), toCsv('Sort')], { connections }));
  expect(files.read('out.csv')).toBe('id,n,code\n1,07,abc\n2,,ab\n');
});

test('a sort needs keys that exist', async () => {
  expect(await errorOf(['a', '1'], [sort([])])).toContain('Choose a column to sort by');
  expect(await errorOf(['amount', '1'], [sort(['amont'])])).toContain('Did you mean "amount"?');
});

test('a merge lines up columns, and an earlier input wins a tie', async () => {
  const columns = [
    { name: 'id', from: ['id', 'code'] },
    { name: 'note', from: ['note', null] },
  ];
  const lines = await linesOut(['id,note', '2,a', '10,b'], merge('id', { columns }), {
    other: ['code', '1.5', '2.0'],
  });
  expect(lines).toEqual(['id,note', '1.5,', '2,a', '2.0,', '10,b']);
});

test.each([4, 1e5])(
  'a merge names the row that is out of order, with blocks of %d bytes',
  async (blockBytes) => {
    expect(
      await errorOf(['id', '1'], merge('id'), { other: ['id', '1', '5', '3', '2'], tuning: { blockBytes } }),
    ).toBe(
      'Merge: Line 4: Input 2, from "Other", is not sorted: id = 3 comes after id = 5. Put a Sort with the same keys before the Merge, or use a Union All.',
    );
  },
);

test('a header alone does not turn the keys of a merge into text', async () => {
  expect(await linesOut(['id'], merge('id'), { other: ['id', '9', '10'] })).toEqual(['id', '9', '10']);
});
