import { readFileSync } from 'node:fs';
import { readXlsx, writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import {
  csvSource,
  errorsOf,
  errorText,
  flowOf,
  output,
  run,
  split,
  succeed,
  tableSource,
  toTable,
} from '../../../support/flows.ts';
import { scratch } from '../../../support/scratch.ts';

const date = (text) => new Date(`${text}Z`);
const connections = (settings) => ({ Book: { type: 'excel', path: 'book.xlsx', ...settings } });
const sheetSource = (more) => ({ name: 'Source', type: 'excelSource', connection: 'Book', ...more });
const toSheet = (sheet, from, more) => ({
  name: sheet,
  type: 'excelDestination',
  from,
  connection: 'Book',
  sheet,
  ...more,
});
const flow = (components, settings) => flowOf(components, { connections: connections(settings) });

async function withBook(sheets, others = {}) {
  const book = await writeXlsx({ sheets: Object.entries(sheets).map(([name, rows]) => ({ name, rows })) });
  return scratch({ 'book.xlsx': book, ...others });
}

async function sheetsOf(files) {
  const { sheets } = await readXlsx(readFileSync(files.path('book.xlsx')));
  return Object.fromEntries(sheets.map(({ name, rows }) => [name, rows]));
}

test('a table is found under a title, beside a margin and behind a cover, with its real types', async () => {
  const files = await withBook({
    Cover: [['Quarterly report']],
    Data: [
      [null, 'Orders'],
      [],
      [null, 'id', 'code', 'price', 'day', 'at', 'paid', 'typed', 'note'],
      [null, 1, '007', 1.234, date('2025-03-01T00:00'), date('2025-03-01T10:30'), true, '12,5', '#N/A'],
      [],
      [null, 2, '010', 0.1 + 0.2, '2025-03-02', date('2025-03-02T00:00'), false, '7', ' Köln '],
    ],
  });
  await succeed(
    files,
    flow([
      sheetSource(),
      split({ March: 'MONTH(day) == 3 && price > 0' }),
      toTable('t', output('Split', 'March')),
    ]),
  );
  expect(files.table('out.db', 't')).toEqual([
    [1, '007', 1.234, '2025-03-01', '2025-03-01 10:30:00', 1, 12.5, '#N/A'],
    [2, '010', 0.1 + 0.2, '2025-03-02', '2025-03-02 00:00:00', 0, 7, ' Köln '],
  ]);
});

test.each([
  [{}, /Several sheets hold rows: "Jan", "Feb".*--sheet/],
  [{ sheet: 'Fbe' }, /no sheet "Fbe"/],
  [{ sheet: 'feb' }, /^$/],
])('a sheet is never guessed: %j', async (choice, errors) => {
  const rows = [
    ['id', 'n'],
    [1, 2],
  ];
  expect(errorText(await run(await withBook({ Jan: rows, Feb: rows }), flow([sheetSource(choice)])))).toMatch(
    errors,
  );
});

test('text among numbers is named by its row, and redirected under a declared type', async () => {
  const files = await withBook({
    S: [
      ['id', 'n'],
      [1, 5],
      [2, 'n/a'],
    ],
  });
  expect(errorText(await run(files, flow([sheetSource(), split({ A: 'n > 1' })])))).toMatch(
    /row 3 holds "n\/a"/,
  );
  await succeed(
    files,
    flow([sheetSource({ onError: 'redirect' }), toTable('Bad', errorsOf('Source'))], {
      types: { n: 'DT_I4' },
    }),
  );
  expect(files.query('out.db', 'SELECT id, n, ErrorLine FROM Bad')).toEqual([['2', 'n/a', 3]]);
});

test('a file that is no workbook is refused', async () => {
  expect(errorText(await run(scratch({ 'book.xlsx': 'a,b\n' }), flow([sheetSource()])))).toMatch(
    /not an \.xlsx workbook/,
  );
});

test('text stays text, long numbers stay exact and dates are dates', async () => {
  const files = scratch();
  files.script(
    'in.db',
    `CREATE TABLE t (s text, n integer, d date); INSERT INTO t VALUES
    ('=1+1', 9007199254740993, '2025-03-01'), ('_x0041_', 123456789012345, '1850-01-01'), ('#N/A', 'many', NULL)`,
  );
  await succeed(files, flow([tableSource('t'), toSheet('Out', 'Source')]));
  expect((await sheetsOf(files)).Out).toEqual([
    ['s', 'n', 'd'],
    ['=1+1', '9007199254740993', date('2025-03-01T00:00')],
    ['_x0041_', 123456789012345, '1850-01-01'],
    ['#N/A', 'many', null],
  ]);
  const { sheets } = await readXlsx(readFileSync(files.path('book.xlsx')));
  expect(
    [...(sheets[0].cells?.values() ?? [])].filter(({ formula, type }) => formula || type === 'error'),
  ).toEqual([]);
});

test('the write modes act on one sheet and keep the others', async () => {
  const files = scratch({ 'in.csv': 'id,n\n1,5\n2,50\n' });
  const both = (writeMode) =>
    flow([
      csvSource(),
      split({ Big: 'n > 10' }),
      toSheet('Big', output('Split', 'Big'), { writeMode }),
      toSheet('Small', 'Split', { writeMode }),
    ]);
  await succeed(files, both());
  expect(errorText(await run(files, both()))).toMatch(/Sheet "Big" already has rows/);
  await succeed(files, both('append'));
  await succeed(files, flow([csvSource(), toSheet('Big', 'Source', { writeMode: 'replace' })]));
  expect(await sheetsOf(files)).toEqual({
    Big: [
      ['id', 'n'],
      [1, 5],
      [2, 50],
    ],
    Small: [
      ['id', 'n'],
      [1, 5],
      [1, 5],
    ],
  });
});

test("another program's workbook is not rewritten, unless all that it holds is to be replaced", async () => {
  const files = await withBook({ Mine: [['keep'], [1]] }, { 'in.csv': 'id,n\n1,5\n' });
  expect(errorText(await run(files, flow([csvSource(), toSheet('New', 'Source')])))).toMatch(
    /would lose .* "Mine"/,
  );
  await succeed(files, flow([csvSource(), toSheet('Mine', 'Source', { writeMode: 'replace' })]));
  expect(await sheetsOf(files)).toEqual({
    Mine: [
      ['id', 'n'],
      [1, 5],
    ],
  });
});

test.each([
  [`n\n${'1\n'.repeat(1_048_576)}`, /limited to 1,048,576 rows/],
  [`n,s\n1,${'x'.repeat(32_768)}\n`, /Line 2, column "s".*32,767/],
])('what a sheet cannot hold is refused: %#', async (csv, message) => {
  const files = scratch({ 'in.csv': csv });
  expect(errorText(await run(files, flow([csvSource(), toSheet('S', 'Source')])))).toMatch(message);
  expect(files.list()).toEqual(['in.csv']);
});
