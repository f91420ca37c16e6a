import { expect, test } from 'vitest';
import {
  countsOf,
  csvSource,
  errorsOf,
  errorText,
  flowOf,
  run,
  succeed,
  tableSource,
  toCsv,
  toTable,
} from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

const conversion = (conversions, more) => ({
  name: 'Convert',
  type: 'dataConversion',
  from: 'Source',
  conversions,
  ...more,
});
const derived = (columns, more) => ({
  name: 'Derive',
  type: 'derivedColumn',
  from: 'Source',
  columns,
  ...more,
});

test('a conversion adds "Copy of" columns, reads a blank as NULL and redirects what does not convert', async () => {
  const files = scratch({ 'in.csv': 'id,n\n1,5\n2,many\n3,\n' });
  const convert = conversion([{ column: 'n', type: 'DT_I4' }], { onError: 'redirect' });
  await succeed(
    files,
    flowOf([csvSource(), convert, toTable('Good', 'Convert'), toTable('Bad', errorsOf('Convert'))]),
  );
  expect(files.query('out.db', 'SELECT id, "Copy of n" FROM Good')).toEqual([
    [1, 5],
    [3, null],
  ]);
  expect(files.query('out.db', 'SELECT n, ErrorColumn, ErrorLine FROM Bad')).toEqual([['many', 'n', 3]]);
});

test('a truncation fails unless it is ignored, and then leaves the shortened value', async () => {
  const files = scratch({ 'in.csv': 'id,s\n1,river\n' });
  const flow = (more) =>
    flowOf([
      csvSource(),
      conversion([{ column: 's', as: 't', type: 'DT_WSTR,3' }], more),
      toTable('T', 'Convert'),
    ]);
  expect(errorText(await run(files, flow()))).toMatch(/Convert: Line 2, column "s".*river.*onTruncation/);
  expect(countsOf(await succeed(files, flow({ onTruncation: 'ignore' })), 'Convert').ignoredTruncations).toBe(
    1,
  );
  expect(files.table('out.db', 'T')).toEqual([[1, 'river', 'riv']]);
});

test('every derived expression sees the incoming values', async () => {
  const files = scratch({ 'in.csv': 'a,b\n1,2\n' });
  const swap = derived([
    { name: 'a', expression: 'b', replace: true },
    { name: 'b', expression: 'a', replace: true },
    { name: 'half', expression: 'a / 2.0', type: 'DT_R8' },
  ]);
  await succeed(files, flowOf([csvSource(), swap, toTable('T', 'Derive')]));
  expect(files.table('out.db', 'T')).toEqual([[2, 1, 0.5]]);
});

test('a derived column cannot take the name of another by accident', async () => {
  const flow = flowOf([csvSource(), derived([{ name: 'A', expression: '1' }])]);
  expect(errorText(await run(scratch({ 'in.csv': 'a,b\n1,2\n' }), flow))).toMatch(
    /Derive: .*two columns named "A"/,
  );
});

test('a union matches columns by name, widens types and fills the rest with NULL', async () => {
  const files = scratch({ 'in.csv': 'id,price,note\n1,2,first\n' });
  files.script('in.db', 'CREATE TABLE t (PRICE real, id integer); INSERT INTO t VALUES (2.5, 2)');
  const union = { name: 'Union', type: 'unionAll', from: ['Source', 'Table'] };
  await succeed(
    files,
    flowOf([tableSource('t', { name: 'Table' }), csvSource(), union, toTable('T', 'Union')]),
  );
  expect(files.table('out.db', 'T')).toEqual([
    [1, 2, 'first'],
    [2, 2.5, null],
  ]);
});

test('a SQL command updates the table that the data flow reads, and redirects a refused row', async () => {
  const files = scratch();
  files.script(
    'in.db',
    'CREATE TABLE t (id integer primary key, n CHECK (n < 10)); INSERT INTO t VALUES (1, 2), (2, 9), (3, 4)',
  );
  const command = {
    name: 'Double',
    type: 'sqlCommand',
    from: 'Source',
    connection: 'In',
    onError: 'redirect',
    sql: 'UPDATE t SET n = ? WHERE id = ?',
    parameters: ['n * 2', 'id'],
  };
  await succeed(files, flowOf([tableSource('t'), command, toTable('Bad', errorsOf('Double'))]));
  expect(files.table('in.db', 't')).toEqual([
    [1, 4],
    [2, 9],
    [3, 8],
  ]);
  expect(files.query('out.db', 'SELECT id, ErrorLine FROM Bad')).toEqual([[2, 2]]);
});

test('a union takes no type from an input that has no values, and keeps an ignored cell NULL', async () => {
  const files = scratch({ 'in.csv': 'id,n,m\n1,5,x\n', 'blank.csv': 'id,n,m\n2,,3\n' });
  const connections = {
    Csv: { type: 'flatFile', path: 'in.csv', types: { m: 'DT_I4' } },
    Blank: { type: 'flatFile', path: 'blank.csv' },
  };
  const sources = [csvSource({ onError: 'ignore' }), csvSource({ name: 'Blank', connection: 'Blank' })];
  const union = { name: 'Union', type: 'unionAll', from: ['Source', 'Blank'] };
  await succeed(files, flowOf([...sources, union, toTable('T', 'Union'), toCsv('Union')], { connections }));
  expect(files.table('out.db', 'T')).toEqual([
    [1, 5, null],
    [2, null, 3],
  ]);
  expect(files.read('out.csv')).toBe('id,n,m\n1,5,\n2,,3\n');
});
