import { describe, expect, test } from 'vitest';
import {
  check,
  csvSource,
  dataFlow,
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

const eachFile = (destination) =>
  flowOf([], {
    variables: { File: { type: 'DT_WSTR', value: '' } },
    connections: { Csv: { type: 'flatFile', path: '', expressions: { path: '@[User::File]' } } },
    tasks: [
      {
        name: 'Loop',
        type: 'foreachFile',
        folder: '.',
        pattern: 'part*.csv',
        variable: 'User::File',
        tasks: [dataFlow([csvSource(), destination])],
      },
    ],
  });

describe('a code that meets a numeric column', () => {
  test.each(['01234', '+44', '12E3'])('%s is refused', async (code) => {
    const files = scratch({ 'in.csv': `zip\n5\n${code}\n` });
    files.script('out.db', 'CREATE TABLE T (zip INTEGER)');
    const report = await run(files, flowOf([csvSource(), toTable('T', 'Source')]));
    expect(errorText(report)).toContain(
      `Line 3, column "zip": The table's column holds numbers, and would turn "${code}"`,
    );
    expect(files.table('out.db', 'T')).toEqual([]);
  });

  test.each([
    ['DT_I8', 1234],
    ['DT_WSTR', '01234'],
  ])('in the second file of a loop is refused until it is declared %s', async (type, stored) => {
    const files = scratch({ 'part1.csv': 'zip\n12345\n', 'part2.csv': 'zip\n01234\n' });
    const flow = eachFile(toTable('T', 'Source'));
    expect(errorText(await run(files, flow))).toMatch(/part2.csv.*"01234" into 1234/);
    flow.connections.Csv.types = { zip: type };
    await succeed(files, flow);
    expect(files.table('out.db', 'T')[1]).toEqual([stored]);
  });
});

test('a number that reads two ways is not left for a numeric column to guess', async () => {
  const files = scratch({ 'in.csv': 'id;n\n1;7\n2;1.234\n' });
  files.script('out.db', 'CREATE TABLE T (id INT, n REAL)');
  const report = await run(files, flowOf([csvSource(), toTable('T', 'Source')]));
  expect(errorText(report)).toMatch(/Line 3, column "n": "1.234" could be a fraction.*decimalSeparator/);
});

test.each([1, 2])('empty rows and totals past the sample are noted, on %i threads', async (threads) => {
  const files = scratch({ 'in.csv': `name,n\n${`${'x'.repeat(300)},1\n`.repeat(2000)}\nTotal,2000\n` });
  const tuning = { threads, blockBytes: 65_536 };
  const { problems } = await succeed(files, flowOf([csvSource(), toCsv('Source')]), { tuning });
  expect(problems).toMatchObject([
    { severity: 'note', message: 'Empty rows are skipped.' },
    { severity: 'note', message: expect.stringMatching(/row of totals/) },
  ]);
});

test.each(['', 'STRICT'])('a blank is NULL in a numeric column of a %s table', async (kind) => {
  const files = scratch({ 'in.csv': 'id,n,s\n1,,\n' });
  files.script('out.db', `CREATE TABLE T (id INT, n INTEGER, s TEXT) ${kind}`);
  await succeed(files, flowOf([csvSource(), toTable('T', 'Source')]));
  expect(files.table('out.db', 'T')).toEqual([[1, null, '']]);
});

describe('a table that the run makes', () => {
  test('gains the columns of later files', async () => {
    const files = scratch({
      'part1.csv': 'id,a\n1,x\n',
      'part2.csv': 'b,ID\n2.5,2\n',
      'part3.csv': 'id,B\n3,4\n',
    });
    await succeed(files, eachFile(toTable('T', 'Source')));
    expect(files.table('out.db', 'T')).toEqual([
      [1, 'x', null],
      [2, null, 2.5],
      [3, null, 4],
    ]);
  });

  test('takes no types from a first file without rows', async () => {
    const files = scratch({ 'part1.csv': 'n,zip\n', 'part2.csv': 'n,zip\n5,007\n' });
    await succeed(files, eachFile(toTable('T', 'Source')));
    expect(files.table('out.db', 'T')).toEqual([[5, '007']]);
  });

  test('is refused to a second destination whose text it would convert', async () => {
    const files = scratch({ 'in.csv': 'zip\n5\n', 'more.csv': 'zip\n007\n' });
    const flow = flowOf(
      [
        csvSource(),
        csvSource({ name: 'More', connection: 'More' }),
        toTable('T', 'Source', { writeMode: 'append' }),
        toTable('T', 'More', { name: 'Again', writeMode: 'append' }),
      ],
      { connections: { More: { type: 'flatFile', path: 'more.csv' } } },
    );
    expect(errorText(await run(files, flow))).toMatch(/another type for "zip"/);
  });
});

describe('rows added to a text file', () => {
  const append = flowOf([csvSource(), toCsv('Source', { writeMode: 'append' })]);

  test.each([
    ['n;d\n2,5;23/04/2025\n', 'n,d\n1.234,2025-03-04\n,\u0020\n7,\n', '1,234;04/03/2025\n7;\n'],
    ['n;d\n2,5;23/04/2025\n', 'n;d\n1.000,50;24/4/2025\n', '1.000,50;24/4/2025\n'],
    ['n;d\n2,5;23.04.2025\n', 'n;d\n1;03/04/2025\n2;03/24/2025\n', '1;04.03.2025\n2;24.03.2025\n'],
    ['n,d\n2.5,04/23/2025\n', 'n;d\n1.234;23/04/2025 10:30\n0,5;\n', '1234,04/23/2025 10:30:00\n0.5,\n'],
    ['n;m\n2,5;2.5\n', 'n,m\n1.50,1.50\n', '1,5;1.50\n'],
  ])('are spelled as %j spells its own', async (before, input, added) => {
    const files = scratch({ 'in.csv': input, 'out.csv': before });
    await succeed(files, append);
    expect(files.read('out.csv')).toBe(before + added);
  });

  test('by a loop are spelled as the first file was', async () => {
    const files = scratch({ 'part1.csv': 'n;d\n1,5;23/04/2025\n', 'part2.csv': 'n,d\n2.5,04/24/2025\n' });
    await succeed(files, eachFile(toCsv('Source')));
    expect(files.read('out.csv')).toBe('n,d\n"1,5",23/04/2025\n"2,5",24/04/2025\n');
  });

  test('by a loop may not lose a column that the first file lacked', async () => {
    const files = scratch({ 'part1.csv': 'id\n1\n', 'part2.csv': 'id,note\n2,x\n' });
    expect(errorText(await run(files, eachFile(toCsv('Source'))))).toMatch(/part2.csv: Not written.*"note"/);
  });

  test('may not lose a column to another spelling of its name', async () => {
    const files = scratch({ 'in.csv': 'Order ID,n\n1,5\n', 'out.csv': 'order_id,n\n' });
    expect(errorText(await run(files, append))).toMatch(/"Order ID" would be lost.*"order_id" left empty/);
  });

  test('with no header must be as wide as it is', async () => {
    const files = scratch({ 'in.csv': 'a,b\n1,5\n', 'out.csv': '1,2,3\n4,5,6\n' });
    expect(errorText(await run(files, append))).toMatch(/no header and 3 columns, but the new rows have 2/);
  });
});

describe.each([
  ['table', tableSource('t')],
  ['query', tableSource(undefined, { query: 'SELECT * FROM t WHERE id > ? -- all', parameters: ['0'] })],
])('text in a SQLite %s', (_, source) => {
  const copy = flowOf([source, toCsv('Source')]);
  const TABLE = `CREATE TABLE t (id, s TEXT); INSERT INTO t VALUES (1, 'a\ufffd');`;

  test('is refused where it is not UTF-8', async () => {
    const files = scratch();
    files.script('in.db', `${TABLE} INSERT INTO t VALUES (2, CAST(x'4de46e' AS TEXT))`);
    expect(errorText(await run(files, copy))).toMatch(/Row 2 .*"M\ufffdn".*not UTF-8/);
  });

  test.each(['UTF-8', 'UTF-16le'])('may hold a real replacement character in %s', async (encoding) => {
    const files = scratch();
    files.script('in.db', `PRAGMA encoding = '${encoding}'; ${TABLE}`);
    await succeed(files, copy);
    expect(files.read('out.csv')).toBe('id,s\n1,a\ufffd\n');
  });
});

describe('a check', () => {
  const script = (sql) =>
    flowOf([], { tasks: [{ name: 'Script', type: 'executeSql', connection: 'Out', sql }] });
  const command = (sql) =>
    flowOf([csvSource(), { name: 'Command', type: 'sqlCommand', from: 'Source', connection: 'Out', sql }]);
  const errorsIn = async (flow) => errorText(await check(scratch({ 'in.csv': 'a\n1\n' }), flow));

  test.each([
    [script('DELETE FROM t;\nDELETE FORM t'), /Line 2 of the SQL: near "FORM": syntax error/],
    [script("SELECT 'open"), /unrecognized token/],
    [script('DELETE FROM t WHERE a = :a'), /plain \? in place of :a/],
    [command('UPDATE t SET a = 1 WHERE'), /Command: .*incomplete input/],
    [command('UPDATE t SET a = ?1'), /in place of \?1/],
    [script("CREATE TABLE t (a); INSERT INTO t SELECT ':a' FROM later"), /^$/],
  ])('reads SQL as SQLite does (%#)', async (flow, message) => {
    expect(await errorsIn(flow)).toMatch(message);
  });

  test.each([
    ['DT_NUMERIC,9,2', '0.125', /would cut "0.125"/],
    ['DT_NUMERIC,9,2', '0.1200', /^$/],
    ['DT_R8', 1 / 3, /^$/],
  ])('refuses a parameter only if it would change: %s %j', async (type, value, message) => {
    expect(await errorsIn(flowOf([csvSource()], { parameters: { Limit: { type, value } } }))).toMatch(
      message,
    );
  });

  test('names the limit that error columns take a table past', async () => {
    const names = Array.from({ length: 2000 }, (_, index) => `c${index}`);
    const flow = flowOf([csvSource({ onError: 'redirect' }), toTable('Bad', errorsOf('Source'))]);
    expect(errorText(await check(scratch({ 'in.csv': `${names}\n` }), flow))).toMatch(
      /limited to 2,000 columns/,
    );
  });
});
