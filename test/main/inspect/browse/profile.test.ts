import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Histogram } from '../../../../src-main/inspect/browse/histogram.ts';
import { browseCsv, browseTable, controls, numbers } from './browsing.ts';

const profileOf = ({ session, all }, column = 0, { id } = all) => session.profile({ id, column }, controls());
const filled = ({ histogram }) => histogram.bins.filter(({ rows }) => rows > 0);

test('text is counted by kind, value and length', async () => {
  const profile = await profileOf(
    await browseTable(`CREATE TABLE t (a TEXT); INSERT INTO t VALUES ('b'), ('b'), ('B '), (''), (NULL)`),
  );
  expect(profile).toMatchObject({
    rows: 5,
    nulls: 1,
    empties: 1,
    withOuterSpaces: 1,
    distinct: 3,
    least: '',
    greatest: 'B ',
  });
  expect(profile.commonest[0]).toEqual({ cell: 'b', rows: 2 });
  expect(filled(profile).map(({ from, rows }) => [from, rows])).toEqual([
    ['0', 1],
    ['1', 2],
    ['2', 1],
  ]);
});

test('the least and greatest 64-bit integers are exact', async () => {
  const table = await browseTable(
    'CREATE TABLE t (a INTEGER); INSERT INTO t VALUES (9223372036854775806), (9223372036854775807), (9223372036854775805)',
  );
  expect(await profileOf(table)).toMatchObject({
    distinct: 3,
    least: '9223372036854775805',
    greatest: '9223372036854775807',
  });
});

test('a profile follows the filter, and dates have a histogram of dates', async () => {
  const file = await browseCsv('n,day\n1,2024-01-01\n2,2024-01-03\n6,2024-01-03\n');
  const filtered = await file.arrange({ filters: [{ column: 0, test: 'above', value: '1' }] });
  expect(await profileOf(file, 0, filtered)).toMatchObject({ rows: 2, mean: 4 });
  expect(filled(await profileOf(file, 1))).toEqual([
    { from: '2024-01-01', to: '2024-01-02', rows: 1 },
    { from: '2024-01-03', to: '2024-01-04', rows: 2 },
  ]);
});

test('past the limit on distinct values, the histogram is still exact', async () => {
  const profile = await profileOf(await browseTable(`CREATE TABLE t AS ${numbers(210_000)}`));
  expect(profile).toMatchObject({ hasMoreDistinct: true, commonest: [], greatest: '210000' });
  expect(profile.histogram.bins.reduce((sum, { rows }) => sum + rows, 0)).toBe(210_000);
});

test('every number falls in the bin whose edges hold it', async () => {
  const measures = fc.array(fc.double({ noNaN: true, noDefaultInfinity: true }), {
    minLength: 1,
    maxLength: 8,
  });
  await fc.assert(
    fc.property(measures, (values) => {
      const histogram = new Histogram('values', Math.min(...values), Math.max(...values), false);
      for (const value of values) histogram.add(value, 1);
      const { bins } = histogram.result();
      expect(bins.length).toBeLessThan(30);
      expect(bins.map(({ rows }) => rows)).toEqual(
        bins.map(
          ({ from, to }) => values.filter((value) => value >= Number(from) && value < Number(to)).length,
        ),
      );
    }),
    { numRuns: 500 },
  );
});
