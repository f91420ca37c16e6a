import { expect, test } from 'vitest';
import { previewRows } from '../../../../src-main/inspect/preview-rows.ts';
import { countsOf, errorsOf, output, succeed, toCsv, toTable } from '../../../support/flows.ts';
import { errorOf, linesOut, lookup, setUp } from './support.ts';

const LINES = ['id,note', '1,a', '2,b', '3,c'];
const other = ['id,price', '3.0,0.30', '1,1.10', '1,9.99'];
const priced = (more) => lookup({ columns: [{ reference: 'price' }], ...more });

test('a miss fails the run, with its line and the way out', async () => {
  expect(await errorOf(LINES, [priced()], { other })).toBe(
    'Lookup: Line 3, column "id": No row of the reference matches id = 2. Connect the No Match output, or say in onNoMatch what becomes of such rows.',
  );
});

test('an ignored miss gets NULLs and is counted, and a repeated key is mentioned', async () => {
  const { files, flow } = setUp(LINES, [priced({ onNoMatch: 'ignore' })], { other });
  const report = await succeed(files, flow);
  expect(files.read('out.csv')).toBe('id,note,price\n1,a,1.10\n2,b,\n3,c,0.30\n');
  expect(countsOf(report, 'Lookup').ignoredErrors).toBe(1);
  expect(report.problems.map(({ message }) => message).join()).toContain(
    '1 row with the key of an earlier one',
  );
});

test('a redirected miss has the error columns', async () => {
  const lines = await linesOut(LINES, [priced({ onNoMatch: 'redirect' }), toCsv(errorsOf('Lookup'))], {
    other,
  });
  expect(lines.slice(1)).toEqual(['2,b,-1071607778,id,No row of the reference matches id = 2.,3']);
});

test('a Union All puts Match and No Match back in order, and a preview knows that No Match is connected', async () => {
  const union = { name: 'Both', type: 'unionAll', from: ['Lookup', output('Lookup', 'No Match')] };
  const { files, flow } = setUp(LINES, [priced(), union], { other });
  await succeed(files, flow);
  expect(files.read('out.csv')).toBe('id,note,price\n1,a,1.10\n2,b,\n3,c,0.30\n');
  const preview = await previewRows({
    flow,
    folder: files.folder,
    task: 'Load',
    outlet: { component: 'Lookup' },
  });
  expect(preview.rows).toHaveLength(2);
});

test('it may look up the table that its rows are appended to, and sees none of them', async () => {
  const components = [
    lookup({ connection: 'Out', table: 'known' }),
    toTable('known', output('Lookup', 'No Match'), { writeMode: 'append' }),
  ];
  const { files, flow } = setUp([...LINES, '3,again'], components);
  files.script('out.db', "CREATE TABLE known (id INTEGER, note TEXT); INSERT INTO known VALUES (2, 'old')");
  await succeed(files, flow, { tuning: { blockBytes: 4 } });
  await succeed(files, flow);
  expect(files.table('out.db', 'known').map(String)).toEqual(['2,old', '1,a', '3,c', '3,again']);
});

test('a late value in the reference widens its key', async () => {
  const many = Array.from({ length: 150_000 }, (_, index) => `${index},${index}`);
  expect(await linesOut(['id', '2.5'], [priced()], { other: ['id,price', ...many, '2.5,late'] })).toEqual([
    'id,price',
    '2.5,late',
  ]);
});

test('a bad row of the reference is named as such', async () => {
  const error = await errorOf(LINES, [priced()], {
    other: ['id,price', '1,2', 'x,3'],
    otherCsv: { types: { id: 'DT_I4' } },
  });
  expect(error).toMatch(/^Lookup: Line 3, column "id": .*"x".*lookup's reference/);
});

test('a key that does not fit is an error, and no miss', async () => {
  const source = { name: 'Table', type: 'sqliteSource', connection: 'In', table: 't' };
  const components = [
    source,
    priced({ from: 'Table', onNoMatch: 'noMatch', onError: 'redirect' }),
    toTable('bad', errorsOf('Lookup')),
  ];
  const { files, flow } = setUp(LINES, components, { other: ['id,price', 'a,1'] });
  files.script('in.db', "CREATE TABLE t (id TEXT); INSERT INTO t VALUES ('a'), (x'61'), ('b')");
  const report = await succeed(files, flow);
  expect(countsOf(report, 'Lookup').outputs.map(({ rows }) => rows)).toEqual([1, 1, 1]);
  expect(files.query('out.db', 'SELECT ErrorLine FROM bad')).toEqual([[2]]);
});

test('a copied column needs a name of its own', async () => {
  expect(await errorOf(LINES, [lookup({ columns: [{ reference: 'id' }] })], { other })).toContain(
    'two columns named "id"',
  );
});
