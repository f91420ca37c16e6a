import { expect, test } from 'vitest';
import { errorText, run, succeed } from '../../../support/flows.ts';
import {
  database,
  dataFlow,
  destination,
  fileSource,
  flatFile,
  id,
  imported,
  split,
  toTable,
} from './packages.ts';

const nameOf = (column) => [column].flat()[0].split(':')[0];

/** Loads `text` into the table T through a source with `columns`. */
async function load(text, columns, settings = {}, source = {}) {
  const names = columns.map(nameOf);
  const mappings = Object.fromEntries(columns.map((each) => [[each].flat()[0], `In.${nameOf(each)}`]));
  const { folder, flow } = await imported(
    [
      flatFile('File', 'C:\\Data\\IN.csv', names, settings),
      database('Shop'),
      dataFlow([fileSource('In', 'File', columns, source), toTable('T', 'In', mappings)]),
    ],
    { 'in.csv': text },
  );
  const report = await run(folder, flow);
  return report.status === 'succeeded' ? folder.table('Shop.db', 'T') : errorText(report);
}

test('blank cells are zero and empty text, unless the source retains NULLs', async () => {
  const columns = ['id:i4', 'n:i4', 'price:numeric:9:2', 'day:dbTimeStamp', 'ok:bool', 'note'];
  const text = 'a,b,c,d,e,f\r\n1,,,,,\r\n';
  expect(await load(text, columns)).toEqual([[1, 0, 0, '1753-01-01 00:00:00', 0, '']]);
  expect(await load(text, columns, {}, { RetainNulls: true })).toEqual([[1, null, null, null, null, null]]);
});

test('with no qualifier, quotes are text and the last column takes the rest of the row', async () => {
  const text = 'a,b\n"x",007\n1,"2,3"\n4\n';
  expect(await load(text, ['a', 'b'])).toEqual([
    ['"x"', '007'],
    ['1', '"2,3"'],
    ['4', ''],
  ]);
  expect(await load(text, ['a', 'b'], { TextQualifier: '_x0022_' })).toEqual([
    ['x', '007'],
    ['1', '2,3'],
    ['4', ''],
  ]);
});

test('header rows and data rows are skipped', async () => {
  const text = 'Title\na,b\nunit,unit\n1,2\n';
  expect(await load(text, ['a', 'b'], { HeaderRowsToSkip: 1, DataRowsToSkip: 1 })).toEqual([['1', '2']]);
  expect(await load(text, ['a', 'b'], { HeaderRowsToSkip: 3, ColumnNamesInFirstDataRow: 'False' })).toEqual([
    ['1', '2'],
  ]);
});

test('the code page, the delimiter and the locale are those of the connection', async () => {
  const text = Buffer.from('a;b\n\xb3\xf3d\x9f;1,500\n', 'latin1');
  const settings = { CodePage: 1250, LocaleID: 1045, Delimiter: '_x003B_' };
  expect(await load(text, ['a', 'b:r8'], settings)).toEqual([['łódź', 1.5]]);
});

test("dates are read by the package's locale", async () => {
  expect(await load('a\n1/2/2020\n', ['a:dbDate'])).toEqual([['2020-01-02']]);
});

test('ragged-right text keeps its padding, and a file of one column has whole lines', async () => {
  const settings = { Format: 'RaggedRight', widths: [3, 3, 0], ColumnNamesInFirstDataRow: 'False' };
  expect(await load('12 ab cd\n', ['a:i4', 'b', 'c'], settings)).toEqual([[12, 'ab ', 'cd']]);
  expect(await load('line\nx,y;z\n', ['line'])).toEqual([['x,y;z']]);
});

test('each column keeps its own dispositions', async () => {
  const lenient = ['a:str:2', { truncationRowDisposition: 'IgnoreFailure' }];
  expect(await load('a,b\nlong,ok\n', [lenient, 'b:str:2'])).toEqual([['lo', 'ok']]);
  expect(await load('a,b\nok,long\n', [lenient, 'b:str:2'])).toMatch(/column "b"/);
});

test('what an ignored fault leaves is what later components see and write', async () => {
  const ignoring = { truncationRowDisposition: 'IgnoreFailure', errorRowDisposition: 'IgnoreFailure' };
  const { folder, flow } = await imported(
    [
      flatFile('File', 'in.csv', ['a', 'n']),
      flatFile('Out', 'out.csv', ['a', 'n'], { CodePage: 65001 }),
      dataFlow([
        fileSource(
          'In',
          'File',
          [
            ['a:str:2', ignoring],
            ['n:i4', ignoring],
          ],
          { RetainNulls: true },
        ),
        split('In', { Bad: `[ISNULL](${id('In.n')}) && ${id('In.a')} == "lo"` }),
        destination(
          'Write',
          'FlatFileDestination',
          'Split.Bad',
          { a: 'In.a', n: 'In.n' },
          { connection: 'Out' },
        ),
      ]),
    ],
    { 'in.csv': 'a,n\nlong,x\nok,1\n' },
  );
  await succeed(folder, flow);
  expect(folder.read('out.csv')).toBe('a,n\r\nlo,\r\n');
});

test('a bad row goes to the error output as one text, and the file name is a column', async () => {
  const source = fileSource(
    'In',
    'File',
    ['a', ['n:i4', { errorRowDisposition: 'RedirectRow' }], 'file:wstr:260'],
    { errors: ['row:text'], FileNameColumnName: 'file' },
  );
  const { folder, flow } = await imported(
    [
      flatFile('File', 'in.csv', ['a', 'n']),
      database('Shop'),
      dataFlow([
        source,
        toTable('Good', 'In', { 'file:wstr:260': 'In.file' }),
        toTable('Bad', 'In.Errors', { row: 'In.row', 'at:i4': 'In.ErrorColumn' }),
      ]),
    ],
    { 'in.csv': 'a,n\nx,1\ny,two\n' },
  );
  await succeed(folder, flow);
  expect(folder.table('Shop.db', 'Bad')).toEqual([['y,two', 'n']]);
  expect(folder.table('Shop.db', 'Good')).toEqual([[folder.path('in.csv')]]);
});

test.each([
  [true, 'b,gap,a\r\n2,,1\r\n', 1],
  [false, 'b,gap,a\r\nold,,\r\n2,,1\r\n', 0],
])(
  "a destination with Overwrite %s writes its connection's columns in order",
  async (Overwrite, text, overwrites) => {
    const { folder, flow, report } = await imported(
      [
        flatFile('File', 'in.csv', ['a', 'b']),
        flatFile('Out', 'D:\\Results\\out.csv', ['b', 'gap', 'a']),
        dataFlow([
          fileSource('In', 'File', ['a', 'b']),
          destination(
            'Write',
            'FlatFileDestination',
            'In',
            { a: 'In.a', b: 'In.b', gap: null },
            { connection: 'Out', Overwrite },
          ),
        ]),
      ],
      { 'in.csv': 'a,b\n1,2\n', 'out.csv': 'b,gap,a\r\nold,,\r\n' },
    );
    await succeed(folder, flow);
    expect(folder.read('out.csv')).toBe(text);
    expect(
      report.overwrites.filter(({ path, exists }) => exists && path === folder.path('out.csv')),
    ).toHaveLength(overwrites);
  },
);
