import { expect, test } from 'vitest';
import { sluice, startSluice } from '../../support/cli.ts';
import { scratch } from '../../support/scratch.ts';

const ORDERS = { 'orders.csv': 'id,amount\n1,5\n2,500\n' };
const SPLIT = ['split', 'orders.csv', '--case', 'Big=amount >= 100'];

test('split writes a table for each output, and saves a flow that check and run accept from elsewhere', async () => {
  const files = scratch({ ...ORDERS, 'flows/.keep': '' });
  const result = await sluice(files, [
    ...SPLIT,
    '--default',
    'Small',
    '--into',
    'out.db',
    '--write-mode',
    'append',
    '--save',
    'flows/f.sluice.json',
  ]);
  expect(result).toMatchObject({
    code: 0,
    stderr: '',
    stdout: expect.stringMatching(/Big +1 +written to out\.db/),
  });
  expect(await sluice(files, ['check', 'flows/f.sluice.json'])).toMatchObject({ code: 0 });
  const again = await sluice(files, ['run', 'flows/f.sluice.json', '--json']);
  expect(JSON.parse(again.stdout).destinations).toMatchObject([
    { table: 'Big', rows: 1 },
    { table: 'Small', rows: 1 },
  ]);
  expect(files.table('out.db', 'Small')).toEqual([
    [1, 5],
    [1, 5],
  ]);
});

test('split keeps the files of any output name inside the folder', async () => {
  const files = scratch(ORDERS);
  await sluice(files, ['split', 'orders.csv', '--case', '../up=id == 1', '--into', 'out/']);
  expect(files.list()).toEqual(['orders.csv', 'out', 'out/Default.csv', 'out/_._up.csv']);
});

test('--errors gathers the bad rows of the file, the conditions and the tables, in their order', async () => {
  const files = scratch({ 'in.csv': 'id,n\n1,0\n2,2,2\n3,2\n3,2\n5,x\n' });
  files.script('out.db', 'CREATE TABLE Half (id UNIQUE, n)');
  await sluice(files, [
    'split',
    'in.csv',
    '--type',
    'n=DT_I4',
    '--case',
    'Half=2 / n == 1',
    '--errors',
    'Bad',
    '--into',
    'out.db',
  ]);
  expect(files.table('out.db', 'Half')).toEqual([[3, 2]]);
  expect(files.query('out.db', 'SELECT id, n, ErrorLine FROM Bad')).toEqual([
    ['1', '0', 2],
    ['2', '2', 3],
    ['3', '2', 5],
    ['5', 'x', 6],
  ]);
});

test('split reads the only table of a database whatever its extension', async () => {
  const files = scratch();
  files.script('data.bin', 'CREATE TABLE t (n); INSERT INTO t VALUES (1)');
  await sluice(files, ['split', 'data.bin', '--into', 'out/']);
  expect(files.read('out/Default.csv')).toBe('n\n1\n');
});

test.each([
  [['split', 'orders.csv'], 2, /--into/],
  [['split', 'orders.csv', '--case', 'amount >= 100', '--into', 'out.db'], 2, /Name=condition/],
  [['split', 'missing.csv', '--into', 'out.db'], 2, /missing\.csv.*no such file/],
  [[...SPLIT, '--into', 'out.csv'], 2, /folder/],
  [[...SPLIT, '--into', 'out.db', '--save', 'orders.csv'], 2, /not a flow/],
  [['split', 'orders.csv', '--case', 'A=amount = 1', '--into', 'out.db'], 2, /amount = 1\n +\^/],
  [['split', 'orders.csv', '--case', 'A=1 / (id - 2) == 1', '--into', 'out.db'], 1, /Line 3/],
  [['run', 'orders.csv'], 2, /not valid JSON/],
])('%j exits with %i and writes nothing', async (args, code, message) => {
  const files = scratch(ORDERS);
  expect(await sluice(files, args)).toMatchObject({
    code,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(files.list()).toEqual(['orders.csv']);
});

test('the locale and time zone of the machine change no result', async () => {
  const files = scratch({
    'in.csv': 'at,name,price\n2025-03-30 02:30:00,Işık,1.5\n2025-11-02 01:30:00,ärger,2\n',
  });
  const cases = ['--case', 'A=DATEPART("hh", at) == 2 && LOWER(name) == "işık"', '--case', 'B=name < "z"'];
  for (const [LC_ALL, TZ] of [
    ['tr_TR.UTF-8', 'Europe/Berlin'],
    ['sv_SE.UTF-8', 'America/New_York'],
  ]) {
    await sluice(files, ['split', 'in.csv', ...cases, '--into', 'out.db', '--write-mode', 'replace'], {
      env: { LC_ALL, TZ },
    });
    expect(files.table('out.db', 'A')).toEqual([['2025-03-30 02:30:00', 'Işık', 1.5]]);
    expect(files.table('out.db', 'B')).toEqual([['2025-11-02 01:30:00', 'ärger', 2]]);
  }
});

test.each([
  [['--into', 'out.xls'], /as \.xlsx/],
  [['--into', 'out.parquet'], /cannot write \.parquet/],
  [['--into', 'out.db', '--save', './out.db'], /which the flow reads or writes/],
])('split %j makes no file that belies its name', async (flags, message) => {
  const files = scratch(ORDERS);
  expect(await sluice(files, [...SPLIT, ...flags])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
  expect(files.list()).toEqual(['orders.csv']);
});

test.each(['run', 'check'])('%s --json answers in JSON for a flow that cannot be opened', async (command) => {
  const { code, stdout } = await sluice(scratch({ 'f.sluice.json': '{' }), [
    command,
    'f.sluice.json',
    '--json',
  ]);
  expect(code).toBe(2);
  expect(JSON.parse(stdout).problems).toMatchObject([{ message: expect.stringMatching(/not valid JSON/) }]);
});

test('a run whose output nobody reads still exits as a success', async () => {
  const files = scratch(ORDERS);
  const { child, done } = startSluice(files, [...SPLIT, '--into', 'out.db']);
  child.stdout.destroy();
  expect(await done).toMatchObject({ code: 0, stderr: '' });
  expect(files.table('out.db', 'Big')).toEqual([[2, 500]]);
});
