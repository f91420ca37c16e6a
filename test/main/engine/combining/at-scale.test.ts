import { expect, test } from 'vitest';
import { run, toCsv } from '../../../support/flows.ts';
import { aggregate, errorOf, join, linesOut, lookup, merge, setUp, sort } from './support.ts';

const rows = (count, step) =>
  Array.from(
    { length: count },
    (_, index) => `${index},${(index * step) % 20_011},é${(index * 31) % 977},${(index % 1000) / 10}`,
  );
const LINES = ['n,id,text,real', ...rows(60_000, 7919)];
const other = ['n,id,text,real', ...rows(15_000, 104_729), ...Array(3000).fill('15000,7,many,0.5')];

const FLOWS = {
  sort: [sort([{ column: 'text', descending: true }, 'real'])],
  aggregate: [
    aggregate(
      ['id'],
      [
        ['sum', 'real'],
        ['countDistinct', 'text'],
        ['minimum', 'text'],
      ],
    ),
  ],
  join: join({ kind: 'full', condition: '[Source].[real] > [Other].[real]' }),
  lookup: [lookup({ columns: [{ reference: 'real', as: 'found' }], onNoMatch: 'ignore' })],
  merge: merge('n'),
};

test.each(Object.keys(FLOWS))(
  '%s gives the same rows on several threads, and when it spills',
  async (name) => {
    const under = (tuning) =>
      linesOut(LINES, FLOWS[name], { other, tuning }).then((lines) => lines.join('\n'));
    const expected = await under({ threads: 1 });
    expect(expected.length).toBeGreaterThan(300_000);
    expect((await under({ threads: 2, blockBytes: 2000 })) === expected).toBe(true);
    expect((await under({ threads: 1, blockBytes: 3000, memoryBytes: 100_000 })) === expected).toBe(true);
  },
);

test('a held row keeps its line, whichever thread read it', async () => {
  const divide = {
    name: 'Divide',
    type: 'derivedColumn',
    from: 'Sort',
    columns: [{ name: 'q', expression: '1 / (n - 59990)' }],
  };
  const error = await errorOf(LINES, [sort(['id']), divide], { tuning: { threads: 2, blockBytes: 500 } });
  expect(error).toMatch(/^Divide: Line 59992/);
});

test('a join that would never end can be stopped', async () => {
  const endless = join({ kind: 'cross', keys: [], condition: '[Source].[n] + [Other].[n] < 0' });
  const { files, flow } = setUp(LINES, [...endless, toCsv('Join')], { other: LINES });
  const report = await run(files, flow, {}, { signal: AbortSignal.timeout(1500) });
  expect(report.status).toBe('cancelled');
  expect(files.list()).toEqual(['in.csv', 'other.csv']);
});
