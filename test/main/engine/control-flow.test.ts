import { expect, test } from 'vitest';
import {
  check,
  csvSource,
  dataFlow,
  errorText,
  flowOf,
  run,
  split,
  succeed,
  tableSource,
  toCsv,
  toTable,
} from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

const sql = (name, text, more) => ({ name, type: 'executeSql', connection: 'Out', sql: text, ...more });
const after = (task, more) => ({ after: [{ task, ...more }] });
const tasks = (list, more) => flowOf([], { tasks: list, ...more });
const log = (name, more) => sql(name, `INSERT INTO log VALUES ('${name}')`, more);
const failingLoad = dataFlow([
  csvSource(),
  toTable('t', 'Source', { writeMode: 'append' }),
  toCsv('Source'),
  split({ A: '1 / n == 1' }),
]);

function withLog() {
  const files = scratch({ 'in.csv': 'n\n1\n0\n' });
  files.script('out.db', 'CREATE TABLE log (s); CREATE TABLE t (n); INSERT INTO t VALUES (7)');
  return files;
}

test('a DELETE followed by a load that fails loses nothing', async () => {
  const files = withLog();
  const report = await run(
    files,
    tasks([sql('Clear', 'BEGIN; DELETE FROM t; COMMIT;'), { ...failingLoad, ...after('Clear') }]),
  );
  expect(report).toMatchObject({ status: 'failed', failure: { task: 'Load', component: 'Split' } });
  expect(files.table('out.db', 't')).toEqual([[7]]);
});

test('a failure path lets the run commit, without what the failed task wrote', async () => {
  const files = withLog();
  const flow = tasks([
    log('First'),
    failingLoad,
    log('Ok', after('Load')),
    log('Failed', after('Load', { on: 'failure' })),
    log('Always', after('Load', { on: 'completion' })),
  ]);
  const report = await succeed(files, flow);
  expect(files.table('out.db', 'log').flat()).toEqual(['First', 'Failed', 'Always']);
  expect(files.table('out.db', 't')).toEqual([[7]]);
  expect(files.list()).toEqual(['in.csv', 'out.db']);
  expect(report.destinations).toEqual([]);
});

test.each([
  ['whose expression is false', after('Load', { on: 'failure', expression: 'FALSE' })],
  ['to a disabled task', { ...after('Load', { on: 'failure' }), disabled: true }],
])('a failure path %s handles nothing', async (_, handler) => {
  const files = withLog();
  expect((await run(files, tasks([log('First'), failingLoad, log('Failed', handler)]))).status).toBe(
    'failed',
  );
  expect(files.table('out.db', 'log')).toEqual([]);
});

test('tasks follow their constraints, and a disabled one counts as a success', async () => {
  const files = withLog();
  const flow = tasks([
    log('Last', after('Box')),
    { name: 'Box', type: 'sequence', tasks: [log('B', after('A')), log('A', { disabled: true })] },
    log('Never', after('Box', { expression: '1 > 2' })),
    log('Both', { after: [{ task: 'Never' }, { task: 'Last' }] }),
    log('Any', { after: [{ task: 'Never' }, { task: 'Last' }], afterAny: true }),
  ]);
  await succeed(files, flow);
  expect(files.table('out.db', 'log').flat()).toEqual(['B', 'Last', 'Any']);
});

test('a later task sees the tables, files and variables of earlier ones', async () => {
  const files = scratch({ 'in.csv': 'n\n1\n2\n' });
  const flow = tasks(
    [
      dataFlow([
        csvSource(),
        { name: 'Count', type: 'rowCount', from: 'Source', variable: 'Rows' },
        toCsv('Count'),
      ]),
      dataFlow([csvSource({ connection: 'OutCsv' }), toTable('t', 'Source')], { name: 'Stage' }),
      sql(
        'Sum',
        `CREATE TRIGGER x AFTER INSERT ON t BEGIN SELECT ';'; END; INSERT INTO t VALUES (?); SELECT sum(n) FROM t`,
        { parameters: ['@Rows * 10'], results: ['Total'] },
      ),
      dataFlow(
        [
          tableSource('t', { connection: 'Out' }),
          toTable('Copy', 'Source', { expressions: { table: '"sum " + (DT_WSTR,9)@Total' } }),
        ],
        { name: 'Copy' },
      ),
    ],
    { variables: { Rows: { type: 'DT_I4', value: 0 }, Total: { type: 'DT_I8' } } },
  );
  expect(errorText(await check(files, flow))).toBe('');
  await succeed(files, flow);
  expect(files.table('out.db', 'sum 23').flat()).toEqual([1, 2, 20]);
});

const loop = (writeMode) =>
  tasks(
    [
      {
        name: 'Each',
        type: 'foreachFile',
        folder: 'in',
        pattern: '*.csv',
        subfolders: true,
        variable: 'File',
        tasks: [
          dataFlow([csvSource(), toTable('t', 'Source', { writeMode }), toCsv('Source', { writeMode })]),
        ],
      },
    ],
    {
      variables: { File: { type: 'DT_WSTR', value: '' } },
      connections: { Csv: { type: 'flatFile', path: '', expressions: { path: '@[User::File]' } } },
    },
  );

test('in a loop, create and replace act once for the run', async () => {
  const files = scratch({
    'in/a.csv': 'n,s\n1,a\n',
    'in/B.CSV': 's;n\nb;2\n',
    'in/deep/c.csv': 'n,s\n3,c\n',
    'in/d.txt': 'n,s\n4,d\n',
  });
  for (const writeMode of ['create', 'replace']) {
    const report = await succeed(files, loop(writeMode));
    expect(files.table('out.db', 't')).toEqual(
      [
        [2, 'b'],
        [1, 'a'],
        [3, 'c'],
      ].map((row) => row.toReversed()),
    );
    expect(files.read('out.csv')).toBe('s,n\nb,2\na,1\nc,3\n');
    expect(report.destinations.map(({ rows }) => rows)).toEqual([3, 3]);
  }
});

test('a loop names the file that failed, and keeps none of the others', async () => {
  const files = scratch({ 'in/a.csv': 'n,s\n1,a\n', 'in/b.csv': 'n,s\n2,b\n3\n4,d\n' });
  expect(errorText(await run(files, loop('create')))).toMatch(/b\.csv: Line 3/);
  expect(files.list()).toEqual(['in', 'in/a.csv', 'in/b.csv']);
});

test.each([
  [[log('A', after('B')), log('B', after('A'))], /cycle/],
  [[log('A', after('Nothing'))], /A: It waits for "Nothing"/],
  [[log('A'), log('A')], /Two tasks are named/],
  [[log('A'), sql('B', 'SELECT 1;\nROLLBACK')], /B: Line 2: ROLLBACK cannot be part/],
  [[sql('A', 'SELECT ?')], /1 \? marker but 0 parameters/],
  [[log('A'), { name: 'Mail', type: 'unsupported', reason: 'It sends mail.' }], /Mail: .*It sends mail/],
  [[log('A'), dataFlow([csvSource(), split({ A: 'm > 1' })])], /Split: Case "A"/],
])('an invalid control flow is refused before it starts: %#', async (list, message) => {
  const report = await run(withLog(), tasks(list));
  expect(report).toMatchObject({ status: 'invalid', tasks: [] });
  expect(errorText(report)).toMatch(message);
});

test('variables are computed from each other, and a circle among them is named', async () => {
  const files = withLog();
  const flow = (expression) =>
    tasks([sql('Note', 'INSERT INTO log VALUES (?)', { parameters: ['@A'] })], {
      variables: { A: { type: 'DT_WSTR', expression: '@B + "!"' }, B: { type: 'DT_WSTR', expression } },
    });
  expect(errorText(await run(files, flow('@A')))).toMatch(/User::A needs User::B needs User::A/);
  await succeed(files, flow('@[System::TaskName]'));
  expect(files.table('out.db', 'log')).toEqual([['Note!']]);
});
