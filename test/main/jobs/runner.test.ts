import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { existsSync, readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { isolationFor } from '../../../src-main/jobs/flow-isolation.ts';
import { Runner } from '../../../src-main/jobs/runner.ts';
import { csvSource, flowOf, tableSource, toCsv, toTable } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

test('a flow that reads a database or runs SQL needs a process', () => {
  const sql = { name: 'Tidy', type: 'executeSql', connection: 'Out', sql: 'SELECT 1' };
  expect(isolationFor(flowOf([csvSource(), toTable('t', 'Source')]))).toBe('thread');
  expect(isolationFor(flowOf([tableSource('t'), toCsv('Source')]))).toBe('process');
  expect(isolationFor(flowOf([], { tasks: [{ name: 'All', type: 'sequence', tasks: [sql] }] }))).toBe(
    'process',
  );
});

test('a worker that dies is a failure, and leaves every file as it was', { timeout: 60_000 }, async () => {
  const files = scratch({ 'out.csv': 'n\n1\n' });
  files.script(
    'in.db',
    'CREATE VIEW t AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s) SELECT n, hex(zeroblob(500)) AS pad FROM s',
  );
  files.script('out.db', 'CREATE TABLE t (n, pad); INSERT INTO t VALUES (1, 2)');
  const contents = () => files.list().map((name) => [name, readFileSync(files.path(name))]);
  const before = contents();
  let worker;
  const noteChild = ({ process: child }) => (worker ??= child);
  subscribe('child_process', noteChild);
  const runner = new Runner();
  onTestFinished(async () => {
    unsubscribe('child_process', noteChild);
    await runner.close();
  });

  const replace = { writeMode: 'replace' };
  const flow = flowOf([
    tableSource('t'),
    { name: 'Both', type: 'multicast', from: 'Source' },
    toTable('t', 'Both', replace),
    toCsv('Both', replace),
  ]);
  // By then the rows have outgrown SQLite's cache, and the file itself has changed.
  const onProgress = ({ tasks }) =>
    tasks[0].components[0]?.rowsIn > 40_000 &&
    existsSync(files.path('out.db-journal')) &&
    worker.kill('SIGKILL');
  const { report } = await runner.run(
    { flow, folder: files.folder },
    { signal: new AbortController().signal, onProgress },
  );

  expect(report).toMatchObject({ status: 'failed', tasks: [{ status: 'failed' }], destinations: [] });
  expect(report.failure.message).toMatch(/ended unexpectedly/);
  expect(contents()).toEqual(before);
});
