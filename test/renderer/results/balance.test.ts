import { expect, test } from 'vitest';
import { balanceOf, FATES, rowsWith } from '../../../src-renderer/results/balance.ts';
import { meaningOf } from '../../../src-renderer/results/meaning.ts';
import { formatDuration, paceBetween } from '../../../src-renderer/results/pace.ts';
import { csvSource, errorsOf, flowOf, output, split, succeed, toTable } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

async function balanceAfter(components, tamper = (reports) => reports) {
  const flow = flowOf(components);
  const report = await succeed(scratch({ 'in.csv': 'n,kind\n0,a\n1,a\n2,b\n3,b\n4,b\n' }), flow);
  const balance = balanceOf(flow.tasks[0].components, tamper(report.tasks[0].components));
  return { ...balance, totals: FATES.map((fate) => rowsWith(fate, balance)) };
}

test('rows read are written, redirected or discarded', async () => {
  const balance = await balanceAfter([
    csvSource(),
    split({ Small: '4 / n > 1' }, { onError: 'redirect' }),
    toTable('small', output('Split', 'Small')),
    {
      name: 'Mark',
      type: 'derivedColumn',
      from: errorsOf('Split'),
      columns: [{ name: 'Seen', expression: '1' }],
    },
    toTable('bad', 'Mark'),
  ]);
  expect(balance).toMatchObject({ read: 5, changes: [], totals: [2, 1, 2] });
});

test('copies are named', async () => {
  const balance = await balanceAfter([
    csvSource(),
    split({ Any: 'n >= 0', Big: 'n > 2' }, { match: 'all' }),
    { name: 'Both', type: 'multicast', from: output('Split', 'Any') },
    toTable('one', 'Both'),
    toTable('two', 'Both'),
  ]);
  expect(balance.changes).toEqual([
    { component: 'Split', rows: 2, cause: 'copied' },
    { component: 'Both', rows: 5, cause: 'copied' },
  ]);
  expect(balance.totals).toEqual([10, 0, 2]);
});

test('combined rows are named', async () => {
  const balance = await balanceAfter([
    csvSource(),
    { name: 'Sum', type: 'aggregate', from: 'Source', groupBy: ['kind'] },
    toTable('sums', 'Sum'),
  ]);
  expect(balance).toMatchObject({
    changes: [{ component: 'Sum', rows: -3, cause: 'combined' }],
    totals: [2, 0, 0],
  });
});

test('a row that went missing would show', async () => {
  const lose = ([source, table]) => [source, { ...table, written: 4 }];
  const { changes } = await balanceAfter([csvSource(), toTable('all', 'Source')], lose);
  expect(changes).toEqual([{ component: 'all', rows: -1, cause: 'unexplained' }]);
});

test('layout and descriptions are no part of what a flow means', () => {
  const meaning = (settings, more) => meaningOf(flowOf([csvSource(), split({ A: 'n > 1' }, settings)], more));
  expect(meaning({ description: 'Why' }, { layout: { tasks: { Load: { x: 1, y: 2 } } } })).toBe(meaning());
  expect(meaning({ match: 'all' })).not.toBe(meaning());
});

test('the time left follows the share read', () => {
  const at = (seconds, share, rowsIn) => ({
    seconds,
    share,
    tasks: [{ components: [{ type: 'flatFileSource', rowsIn }] }],
  });
  expect(paceBetween(at(1, 0, 0), at(3, 0.25, 500))).toEqual({ rowsPerSecond: 250, secondsLeft: 6 });
  expect([0.034, 59.7, 3725].map(formatDuration)).toEqual(['0.03 s', '1 min 0 s', '1 h 2 min']);
});
