import { expect, test } from 'vitest';
import { recordedRun } from '../../../../src-main/inspect/recorded-run.ts';
import { writtenBy } from '../../../../src-shared/ipc/written-by.ts';
import {
  csvSource,
  dataFlow,
  flowOf,
  output,
  split,
  tableSource,
  toCsv,
  toTable,
} from '../../../support/flows.ts';
import { scratch } from '../../../support/scratch.ts';
import { browse, database } from './browsing.ts';

const BIG = output('Split', 'Big');
const input = () => scratch({ 'in.csv': 'id,n\n30,5\n7,0\n10,7\n20,6\n' });
const splitting = (settings = {}, condition = 'n > 1') => [
  csvSource(),
  split({ Big: condition }),
  toTable('big', BIG, settings),
];

/** Runs the flow, and gives the way to ask about a row of its output. */
async function ran(files, flow, name = 'out.db') {
  const { folder } = files;
  const result = await recordedRun({ flow, folder }, {});
  expect(result.report.status).toBe('succeeded');
  const run = writtenBy({ flow, path: null }, result);
  return async (row, arrangement = {}) => {
    const { session, arrange } = await browse(files, name, 'big');
    return session.placeRow({ id: (await arrange(arrangement)).id, row, run, folder });
  };
}

test('a row keeps its place under any sort and filter', async () => {
  const place = await ran(input(), flowOf(splitting()));
  expect(await place(1)).toEqual({ task: 'Load', outlet: BIG, index: 1 });
  expect(await place(0, { sort: { column: 1, order: 'descending' } })).toMatchObject({ index: 1 });
  expect(await place(0, { search: '20' })).toMatchObject({ index: 2 });
});

test('a row of a text file has a place', async () => {
  const place = await ran(input(), flowOf([csvSource(), split({ Big: 'n > 1' }), toCsv(BIG)]), 'out.csv');
  expect(await place(2)).toMatchObject({ index: 2 });
});

test('appended rows have places, and older ones have none', async () => {
  const files = input();
  files.script(
    'out.db',
    'CREATE TABLE big (key INTEGER PRIMARY KEY, id, n); INSERT INTO big VALUES (4, 1, 1), (90, 2, 2)',
  );
  const place = await ran(files, flowOf(splitting({ writeMode: 'append' })));
  expect((await place(1)).whyNot).toMatch(/before the latest run/);
  expect([(await place(2)).index, (await place(4)).index]).toEqual([0, 2]);
});

test('writing beside the input, in one database, is no change to the input', async () => {
  const flow = flowOf([tableSource('t'), toTable('big', 'Source', { connection: 'In' })]);
  const place = await ran(database('CREATE TABLE t (n); INSERT INTO t VALUES (1), (2)'), flow, 'in.db');
  expect(await place(1)).toMatchObject({ index: 1 });
});

test.each([
  [/order of its key/, 'CREATE TABLE big (id INTEGER PRIMARY KEY, n)', {}],
  [/order of its key/, 'CREATE TABLE big (id PRIMARY KEY, n) WITHOUT ROWID', {}],
  [/upserted/, 'CREATE TABLE big (id UNIQUE, n)', { writeMode: 'upsert' }],
  [/refused some rows/, 'CREATE TABLE big (id, n CHECK (n <> 7))', { onError: 'ignore' }],
  [/triggers/, 'CREATE TABLE big (id, n); CREATE TRIGGER g AFTER INSERT ON big BEGIN SELECT 1; END', {}],
])('it says %s for %s', async (reason, table, settings) => {
  const files = input();
  files.script('out.db', table);
  expect((await (await ran(files, flowOf(splitting(settings))))(0)).whyNot).toMatch(reason);
});

test('a changed input or output is named', async () => {
  const files = input();
  const place = await ran(files, flowOf(splitting()));
  files.write('in.csv', 'id,n\n1,9\n');
  expect((await place(0)).whyNot).toMatch(/input "in.csv" has changed/);
  files.script('out.db', 'CREATE TABLE other (a)');
  expect((await place(0)).whyNot).toMatch(/output has changed/);
});

test('a loop or the clock leaves no certain place', async () => {
  const loop = {
    name: 'Each',
    type: 'foreachFile',
    folder: '.',
    pattern: '*.csv',
    variable: 'File',
    tasks: [dataFlow(splitting())],
  };
  const looped = flowOf([], { tasks: [loop], variables: { File: { type: 'DT_WSTR', value: '' } } });
  expect((await (await ran(input(), looped))(0)).whyNot).toMatch(/loop/);
  expect((await (await ran(input(), flowOf(splitting({}, 'YEAR(GETDATE()) > n'))))(0)).whyNot).toMatch(
    /clock/,
  );
});

test('a shuffled view leaves no certain place, but a column called StartTime is just a column', async () => {
  const script =
    'CREATE TABLE t (StartTime); INSERT INTO t VALUES (1), (2); CREATE VIEW v AS SELECT * FROM t ORDER BY random()';
  const placeFrom = async (table) =>
    (await ran(database(script), flowOf([tableSource(table), ...splitting({}, 'StartTime > 0').slice(1)])))(
      0,
    );
  expect((await placeFrom('v')).whyNot).toMatch(/chance/);
  expect(await placeFrom('t')).toMatchObject({ index: 0 });
});
