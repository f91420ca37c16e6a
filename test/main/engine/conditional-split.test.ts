import { expect, test } from 'vitest';
import {
  countsOf,
  csvSource,
  errorsOf,
  errorText,
  flowOf,
  output,
  run,
  split,
  succeed,
  toCsv,
  toTable,
} from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';

const NUMBERS = { 'in.csv': 'id,n\n1,12\n2,\n3,0\n4,3\n' };
const ids = (files, table) => files.table('out.db', table).map(([id]) => id);
const tables = (...names) => names.map((name) => toTable(name, output('Split', name)));

test('the first true condition takes the row, and a NULL one does not match', async () => {
  const files = scratch(NUMBERS);
  const flow = flowOf([
    csvSource(),
    split({ Big: 'n > 10', Some: 'n > 0' }),
    ...tables('Big', 'Some', 'Default'),
  ]);
  const report = await succeed(files, flow);
  expect(['Big', 'Some', 'Default'].map((name) => ids(files, name))).toEqual([[1], [4], [2, 3]]);
  expect(countsOf(report, 'Split').nullConditions).toBe(2);
});

test('with all matches a row goes to every true condition', async () => {
  const files = scratch(NUMBERS);
  const cases = split({ Big: 'n > 10', Some: 'n > 0' }, { match: 'all' });
  await succeed(files, flowOf([csvSource(), cases, ...tables('Big', 'Some', 'Default')]));
  expect(['Big', 'Some', 'Default'].map((name) => ids(files, name))).toEqual([[1], [1, 4], [2, 3]]);
});

test('an unconnected output counts its rows as discarded', async () => {
  const report = await succeed(
    scratch(NUMBERS),
    flowOf([csvSource(), split({ Big: 'n > 10' }), ...tables('Big')]),
  );
  expect(countsOf(report, 'Split').outputs.slice(0, 2)).toEqual([
    { name: 'Big', rows: 1, fate: 'routed' },
    { name: 'Default', rows: 3, fate: 'discarded' },
  ]);
});

test('a failure names the component, the line, the case and the row', async () => {
  const files = scratch(NUMBERS);
  const report = await run(files, flowOf([csvSource(), split({ Odd: '6 / n == 2' }), ...tables('Odd')]));
  expect(errorText(report)).toMatch(/^Split: Line 4.*Case "Odd".*zero.*redirect/i);
  expect(report.failure.row.cells).toEqual([
    { column: 'id', text: '3' },
    { column: 'n', text: '0' },
  ]);
  expect(files.list()).toEqual(['in.csv']);
});

test('onNull can fail the run', async () => {
  const report = await run(
    scratch(NUMBERS),
    flowOf([csvSource(), split({ Big: 'n > 10' }, { onNull: 'fail' })]),
  );
  expect(errorText(report)).toMatch(/Line 3.*NULL.*ISNULL/);
});

test('a redirected row keeps its values, gains the error columns and leaves earlier matches', async () => {
  const files = scratch(NUMBERS);
  const cases = split(
    { All: 'id > 0', Odd: '6 / n == 2' },
    { match: 'all', onError: 'redirect', onNull: 'redirect' },
  );
  await succeed(
    files,
    flowOf([csvSource(), cases, ...tables('All', 'Odd'), toTable('Bad', errorsOf('Split'))]),
  );
  expect(ids(files, 'All')).toEqual([1, 4]);
  expect(files.query('out.db', 'SELECT id, n, ErrorCode, ErrorLine FROM Bad')).toEqual([
    [2, null, 0xc020902c | 0, 3],
    [3, 0, 0xc0049030 | 0, 4],
  ]);
});

test('an ignored error does not match, and is counted', async () => {
  const files = scratch(NUMBERS);
  const flow = flowOf([
    csvSource(),
    split({ Odd: '6 / n == 2' }, { onError: 'ignore' }),
    ...tables('Default'),
  ]);
  expect(countsOf(await succeed(files, flow), 'Split').ignoredErrors).toBe(1);
  expect(ids(files, 'Default')).toEqual([1, 2, 3]);
});

test('a run warns of rows that miss only by letter case or spaces', async () => {
  const files = scratch({ 'in.csv': 'id,s\n1,EU\n2,eu\n3,EU \n4,US\n' });
  const { problems } = await succeed(files, flowOf([csvSource(), split({ EU: 's == "EU"' })]));
  expect(problems).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/^2 of the first 3 rows/) },
  ]);
});

test('a union returns the outputs of a split to their order, spelled as they were', async () => {
  const text = 'id,price\n1,2.50\n2,10.00\n3,0.10\n';
  const files = scratch({ 'in.csv': text });
  const union = { name: 'Union', type: 'unionAll', from: [output('Split', 'Dear'), 'Split'] };
  await succeed(files, flowOf([csvSource(), split({ Dear: 'price > 5' }), union, toCsv('Union')]));
  expect(files.read('out.csv')).toBe(text);
});

test('a parameter reaches a condition, and can be set for a run', async () => {
  const files = scratch(NUMBERS);
  const flow = flowOf([csvSource(), split({ Big: 'n >= @[$Package::Least]' }), ...tables('Big')], {
    parameters: { Least: { type: 'DT_I8', value: 100 } },
  });
  expect(errorText(await run(files, flow, { set: { Least: 'few' } }))).toMatch(/Least.*"few"/);
  expect(errorText(await run(files, flow, { set: { Lest: '1' } }))).toMatch(/Did you mean "Least"/);
  await succeed(files, flow, { set: { least: '3' } });
  expect(ids(files, 'Big')).toEqual([1, 4]);
});

test.each([
  ['a header alone', '', []],
  ['columns with no values', '1,,,,\n', [1]],
])('conditions on numbers and dates hold for %s', async (_, rows, unmatched) => {
  const files = scratch({ 'in.csv': `id,price,qty,day,note\n${rows}` });
  const cases = split({ A: 'price * qty > 5 && MONTH(day) == 4 && note == ""' });
  await succeed(files, flowOf([csvSource(), cases, ...tables('A', 'Default')]));
  expect([ids(files, 'A'), ids(files, 'Default')]).toEqual([[], unmatched]);
});

test('a column that is blank until late in the file is still read', async () => {
  const files = scratch({ 'in.csv': `id,n\n${'1,\n'.repeat(200_000)}2,9\n` });
  await succeed(files, flowOf([csvSource(), split({ A: 'n > 5' }), ...tables('A')]));
  expect(files.table('out.db', 'A')).toEqual([[2, 9]]);
});
