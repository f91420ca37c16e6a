import { existsSync, mkdirSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { sluice, startSluice } from '../../support/cli.ts';
import { csvSource, errorText, flowOf, run, tableSource, toCsv, toTable } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

const OLD_CSV = 'n,s\n0,old\n';
const rows = (count) => `n,s\n${'1,some text\n'.repeat(count)}`;
const replacing = [
  toTable('t', 'Source', { writeMode: 'replace' }),
  toCsv('Source', { writeMode: 'replace' }),
];

function filled(input) {
  const files = scratch({ 'in.csv': input, 'out.csv': OLD_CSV });
  files.script('out.db', `CREATE TABLE t (n, s); INSERT INTO t VALUES (0, 'old')`);
  files.script('in.db', 'CREATE TABLE unused (n)');
  return files;
}

const scratchIn = (files) => files.list().filter((name) => /sluice-run|-journal/.test(name));

function expectUntouched(files) {
  expect(files.table('out.db', 't')).toEqual([[0, 'old']]);
  expect(files.read('out.csv')).toBe(OLD_CSV);
  expect(scratchIn(files)).toEqual([]);
}

function saved(files, components) {
  files.write('flow.sluice.json', JSON.stringify(flowOf(components)));
  return ['run', 'flow.sluice.json'];
}

describe('every destination is as before after', () => {
  const endless = (condition) =>
    tableSource(undefined, {
      query: `WITH RECURSIVE c(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM c) SELECT n, 'new' AS s FROM c WHERE ${condition}`,
    });
  const startWriting = async (files, source) => {
    const started = startSluice(files, saved(files, [source, ...replacing]));
    await vi.waitUntil(() => existsSync(files.path('out.db-journal')) && scratchIn(files).length > 2, {
      timeout: 60_000,
    });
    return started;
  };

  test('a bad last row', async () => {
    const files = filled(`${rows(100_000)}1,2,3\n`);
    expect(errorText(await run(files, flowOf([csvSource(), ...replacing])))).toMatch(/Line 100002/);
    expectUntouched(files);
  });

  test('Ctrl+C', async () => {
    const files = filled('');
    const { child, done } = await startWriting(files, endless('1'));
    child.kill('SIGINT');
    expect(await done).toMatchObject({ code: 1, stderr: expect.stringContaining('Cancelled') });
    expectUntouched(files);
  });

  test('Ctrl+C during a statement that never returns', async () => {
    const files = filled('');
    const { child, done } = await startWriting(files, endless('n < 50000'));
    child.kill('SIGINT');
    expect((await done).stderr).toContain('Cancelled');
    expectUntouched(files);
  });

  test('kill -9, and the next run clears its scratch files away', async () => {
    const files = filled(`${rows(3)}1,2,3\n`);
    const { child, done } = await startWriting(files, endless('1'));
    child.kill('SIGKILL');
    await done;
    expect(errorText(await run(files, flowOf([csvSource(), ...replacing])))).toMatch(/Line 5/);
    expectUntouched(files);
  });

  test.each([
    ['a table', replacing.slice(0, 1)],
    ['a file', replacing.slice(1)],
  ])('running out of room for %s', async (_, destinations) => {
    const files = filled(rows(200_000));
    const result = await sluice(files, saved(files, [csvSource(), ...destinations]), {
      before: 'trap "" XFSZ; ulimit -f 500',
    });
    expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(/write elsewhere/i) });
    expectUntouched(files);
  });

  test('a second destination that cannot be written', async () => {
    const files = filled(rows(3));
    const connections = { Blocked: { type: 'flatFile', path: 'in.csv/out.csv' } };
    const flow = flowOf(
      [csvSource(), ...replacing, toCsv('Source', { name: 'Second', connection: 'Blocked' })],
      { connections },
    );
    expect(errorText(await run(files, flow))).toMatch(/^Second: /);
    expectUntouched(files);
  });

  test('a destination that something else takes just before the end', async () => {
    const files = filled(rows(3));
    const connections = { Late: { type: 'flatFile', path: 'late.csv' } };
    const flow = flowOf([csvSource(), ...replacing, toCsv('Source', { name: 'Late', connection: 'Late' })], {
      connections,
    });
    const running = run(files, flow);
    while (!scratchIn(files).some((name) => name.endsWith('late.csv'))) await new Promise(setImmediate);
    mkdirSync(files.path('late.csv'));
    expect(errorText(await running)).toMatch(/late\.csv.*in the meantime/);
    expectUntouched(files);
  });
});

test('two runs into one database both arrive whole', async () => {
  const files = filled(rows(50_000));
  const args = saved(files, [csvSource(), toTable('t', 'Source', { writeMode: 'append' })]);
  const results = await Promise.all([sluice(files, args), sluice(files, args)]);
  expect(results.map(({ code }) => code)).toEqual([0, 0]);
  expect(files.query('out.db', 'SELECT count(*), (SELECT * FROM pragma_integrity_check) FROM t')).toEqual([
    [100_001, 'ok'],
  ]);
});
