import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countAll, countSample } from '../../../src-main/inspect/live-counts.ts';
import { settledColumns } from '../../../src-main/inspect/preview-rows.ts';
import { describeSample } from '../../../src-main/inspect/sample.ts';
import { countValues } from '../../../src-main/inspect/value-counts.ts';
import {
  countsOf,
  csvSource,
  flowOf,
  output,
  run,
  split,
  tableSource,
  toTable,
} from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';
import { countsOfCsv, manyLines, QUOTES, tapOf } from './tapping.ts';

const rowsOf = ({ cases, defaultRows }) => [...cases.map((each) => each?.rows ?? null), defaultRows];

describe('counts of a split', () => {
  it('gives each case its rows and NULLs, and the default the rest', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const counts = await countSample(countsOfCsv(files, { Dear: 'Price > 40', Amd: 'Ticker == "AMD"' }));
    expect(counts).toMatchObject({ rows: 6, isComplete: true, errorRows: 0, defaultRows: 2 });
    expect(counts.cases).toMatchObject([
      { rows: 2, nulls: 1 },
      { rows: 2, nulls: 0 },
    ]);
  });

  it('counts the other cases while one is empty or not valid', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const counts = await countSample(
      countsOfCsv(files, { A: '', B: 'Price > 20', C: 'Tick ==', D: 'Price > 0' }),
    );
    expect(rowsOf(counts)).toEqual([null, 3, null, 2, 1]);
    expect(counts.cases[3].lostTo).toEqual([{ index: 1, rows: 3 }]);
  });

  it('says which earlier cases take the rows of a shadowed one, unless every match counts', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const cases = { Amd: 'Ticker == "AMD"', Msft: 'Ticker == "MSFT"', Dear: 'Price > 40' };
    const {
      cases: [, , dear],
    } = await countSample(countsOfCsv(files, cases));
    expect(dear).toMatchObject({
      rows: 0,
      lostTo: [
        { index: 0, rows: 1 },
        { index: 1, rows: 1 },
      ],
    });
    const all = await countSample(countsOfCsv(files, cases, { match: 'all' }));
    expect(all.cases[2]).toMatchObject({ rows: 2, lostTo: [] });
  });

  it('offers a condition that takes the near misses', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const {
      cases: [{ nearMiss }],
    } = await countSample(countsOfCsv(files, { Amd: 'Ticker == "AMD"' }));
    expect(nearMiss.rows).toBe(1);
    const {
      cases: [mended],
    } = await countSample(countsOfCsv(files, { Amd: nearMiss.condition }));
    expect(mended).toMatchObject({ rows: 4, nearMiss: undefined });
  });

  it('counts on past a row that would fail a run, and names its line', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const counts = await countSample(countsOfCsv(files, { Odd: '100 / (Price - 60) < 0' }));
    expect(counts).toMatchObject({ errorRows: 1, defaultRows: 1, cases: [{ rows: 4, faults: 1 }] });
    expect(counts.cases[0].failure).toMatch(/^line 8: .*zero/);
  });

  it('marks a sample, then counts every row with progress, and writes nothing', async () => {
    const files = scratch({ 'in.csv': manyLines('Id,Kind', (index) => `${index},kind ${index % 3}`) });
    const request = countsOfCsv(files, { Late: 'Id >= 50000' });
    expect(await countSample(request)).toMatchObject({ isComplete: false, cases: [{ rows: 0 }] });
    const reports = [];
    const exact = await countAll(request, { report: (each) => reports.push(each) });
    expect(exact).toMatchObject({ isComplete: true, rows: 60_000, cases: [{ rows: 10_000 }] });
    expect(reports[0].isComplete).toBe(false);
    expect(files.list()).toEqual(['in.csv']);
  });

  it('starts over when a late value changes a type', async () => {
    const files = scratch({ 'in.csv': `${manyLines('Id,Qty', (index) => `${index},3`)}60000,0.5\n` });
    const request = countsOfCsv(files, { Halved: 'Qty / 2 == 1' });
    const exact = await countAll(request);
    expect(rowsOf(exact)).toEqual([0, 60_001]);
    expect(exact.columns[1].type.kind).toBe('DT_R8');
    expect(await settledColumns(request)).toEqual(exact.columns);
  });

  it('stops when it is cancelled', async () => {
    const files = scratch({ 'in.csv': manyLines('Id,Kind', (index) => `${index},kind ${index % 3}`) });
    const controller = new AbortController();
    const counting = countAll(countsOfCsv(files, { A: 'Id > 5' }), {
      signal: controller.signal,
      report: () => controller.abort(),
    });
    await expect(counting).rejects.toMatchObject({ name: 'AbortError' });
  });

  it('reads its sample again once the file has changed', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const request = countsOfCsv(files, { Amd: 'Ticker == "AMD"' });
    expect(rowsOf(await countSample(request))).toEqual([3, 3]);
    files.write('in.csv', `${QUOTES}AMD,1,g\n`);
    expect(rowsOf(await countSample(request))).toEqual([4, 3]);
  });

  it('works behind other components, on a table, with variables', async () => {
    const files = scratch();
    files.script('in.db', 'CREATE TABLE t (n INTEGER); INSERT INTO t VALUES (1), (2), (3), (4), (NULL)');
    const upstream = [
      tableSource('t'),
      split({ Small: 'n < 2' }, { name: 'First' }),
      {
        name: 'Derive',
        type: 'derivedColumn',
        from: 'First',
        columns: [{ name: 'twice', expression: 'n * 2' }],
      },
      toTable('Kept', 'Derive'),
    ];
    const request = {
      ...tapOf(files, [], 'Derive', { split: split({ Big: 'twice > @[User::Limit]' }) }),
      flow: flowOf(upstream, { variables: { Limit: { type: 'DT_I4', value: 4 } } }),
    };
    expect(rowsOf(await countSample(request))).toEqual([2, 2]);
    expect(rowsOf(await countAll(request))).toEqual([2, 2]);
    expect(files.list()).toEqual(['in.db']);
  });

  it('agrees with a run, and warns of a failure just when the run fails', async () => {
    const condition = fc.constantFrom(
      'N > 2',
      'N == 0',
      '6 / N > 1',
      'T == "a"',
      'ISNULL(N)',
      '(DT_WSTR,1)T == "a"',
      'N < 4 && T != "b"',
    );
    const fault = fc.constantFrom('redirect', 'ignore', 'fail');
    const handling = {
      onNull: fc.constantFrom('next', 'redirect', 'fail'),
      onError: fault,
      onTruncation: fault,
    };
    const each = fc.record({ condition, ...handling }, { requiredKeys: ['condition'] });
    const settings = fc.record(
      { match: fc.constantFrom('first', 'all'), ...handling },
      { requiredKeys: ['onError', 'onTruncation'] },
    );
    const row = fc.tuple(fc.constantFrom('', 0, 1, 3, 5), fc.constantFrom('a', 'A', 'ab', 'b'));
    const files = scratch();
    let serial = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(row, { maxLength: 30 }),
        fc.array(each, { maxLength: 4 }),
        settings,
        async (rows, conditions, more) => {
          const path = `in${serial++}.csv`;
          files.write(path, `N,T\n1,a\n${rows.map((cells) => `${cells.join()}\n`).join('')}`);
          const cases = conditions.map((own, index) => ({ ...own, output: `C${index}` }));
          const component = split({}, { ...more, cases });
          const flow = flowOf([csvSource(), component], { connections: { Csv: { type: 'flatFile', path } } });
          const request = {
            ...tapOf(files, [], 'Source'),
            flow,
            split: component,
            tuning: { blockBytes: 32 },
          };
          const [report, exact, sampled] = [
            await run(files, flow),
            await countAll(request),
            await countSample({ ...request, tuning: undefined }),
          ];
          expect(rowsOf(sampled)).toEqual(rowsOf(exact));
          expect(exact.cases.some(({ failure }) => failure)).toBe(report.status === 'failed');
          if (report.status === 'failed') return;
          const ran = countsOf(report, 'Split');
          expect([...rowsOf(exact), exact.errorRows]).toEqual(ran.outputs.map(({ rows }) => rows));
          expect(exact.cases.reduce((sum, { nulls }) => sum + nulls, 0)).toBe(ran.nullConditions);
        },
      ),
      { numRuns: 150 },
    );
  });
});

describe('the values of a column', () => {
  it('lists the most frequent first, each as an expression spells it', async () => {
    const files = scratch({ 'in.csv': QUOTES });
    const { values } = await describeSample(tapOf(files, [csvSource()], 'Source'));
    expect(values[0].slice(0, 2)).toEqual([
      { text: 'AMD', literal: '"AMD"', rows: 3 },
      { text: 'amd ', literal: '"amd "', rows: 1 },
    ]);
    expect(values[1].map(({ text }) => text)).toEqual(['10', '20', '30', null, '50', '60']);
  });

  it('counts what a case for each value would take', async () => {
    const files = scratch({
      'in.csv':
        'Name,Day,Amount\ncaf\u00e9,2020-01-01,0.1\ncafe\u0301,2020-01-01,1e21\n"a""b\\",2020-01-02,0.1\n,2020-01-03,-2.5\n',
    });
    for (const column of ['Name', 'Day', 'Amount']) {
      const { values, otherRows } = await countValues(tapOf(files, [csvSource()], 'Source', { column }));
      const cases = Object.fromEntries(
        values.map(({ literal }, index) => [`C${index}`, `${column} == ${literal}`]),
      );
      expect(values.map(({ rows }) => rows)).toEqual([2, 1, 1]);
      expect(rowsOf(await countAll(countsOfCsv(files, cases)))).toEqual([2, 1, 1, otherRows]);
    }
  });

  it('accounts for the rows of values that it does not list', async () => {
    const files = scratch({ 'in.csv': manyLines('Id,Kind', (index) => `${index},${index % 2}`) });
    const components = [csvSource(), split({ Odd: 'Kind == 1' })];
    const { values, otherRows, rows } = await countValues(
      tapOf(files, components, output('Split', 'Odd'), { column: 'Id' }),
    );
    expect([values.length, otherRows, rows]).toEqual([1000, 29_000, 30_000]);
  });
});
