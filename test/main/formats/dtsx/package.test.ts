import { fileURLToPath } from 'node:url';
import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { importPackage } from '../../../../src-main/formats/dtsx/index.ts';
import { UserError } from '../../../../src-shared/user-error.ts';
import { succeed } from '../../../support/flows.ts';
import { scratch } from '../../../support/scratch.ts';
import {
  database,
  dataFlow,
  destination,
  dts,
  fileSource,
  flatFile,
  imported,
  manager,
  packageOf,
  sqlTask,
  tableSource,
  variable,
} from './packages.ts';

async function importFixture(folderUrl, name) {
  const folder = scratch();
  cpSync(fileURLToPath(new URL(folderUrl, import.meta.url)), folder.folder, { recursive: true });
  return { folder, ...(await importPackage(folder.path(name), { flowFolder: folder.folder })) };
}

test('a package as Visual Studio saves it keeps its conditions and its layout, and runs', async () => {
  const { folder, flow, report } = await importFixture('../../../e2e/fixtures/', 'RouteOrders.dtsx');
  expect(flow.tasks[0].components[1].cases).toEqual([
    { output: 'Large', condition: 'Amount >= @[User::Limit]' },
    { output: 'Abroad', condition: 'UPPER(Country) != "UK"' },
  ]);
  const { Orders, Route } = flow.layout.components['Route orders'];
  expect(Route.y).toBeGreaterThan(Orders.y + 48);
  expect([report.placeholders, report.unresolvedPaths]).toEqual([[], []]);
  await succeed(folder, flow);
  const ids = (table) => folder.table('Shop.db', table).map(([id]) => id);
  expect(['Large', 'Abroad', 'Other'].map(ids)).toEqual([
    [1, 4],
    [2, 6],
    [3, 5],
  ]);
});

test('a 2005 package is read by its numbers and GUIDs', async () => {
  const { folder, flow } = await importFixture('./fixtures/', 'Old.dtsx');
  expect(flow.tasks.map(({ name, disabled, after }) => [name, disabled, after])).toEqual([
    ['Copy', undefined, [{ task: 'Script' }]],
    ['Script', true, undefined],
  ]);
  expect(flow.layout).toEqual({ tasks: {}, components: { Copy: { Split: { x: 150, y: 320 } } } });
  folder.write('in.txt', '1\n5\n');
  await succeed(folder, flow);
  expect(folder.read('out.txt')).toBe('5\r\n');
});

test('a UTF-16 package is read', async () => {
  const folder = scratch({
    'p.dtsx': Buffer.from(`\ufeff${packageOf(variable('__proto__', 'é'))}`, 'utf16le'),
  });
  const { flow } = await importPackage(folder.path('p.dtsx'), { flowFolder: folder.folder });
  expect(Object.values(flow.variables)).toEqual([{ type: 'DT_WSTR', value: 'é' }]);
});

test.each([
  ['<EncryptedData Type="x"><CipherData/></EncryptedData>', /encrypted.*ProtectionLevel/],
  [packageOf().slice(0, -9), /not well-formed XML/],
  ['', /not well-formed XML/],
  ['<html/>', /not an SSIS package/],
  [`<!DOCTYPE a [<!ENTITY x SYSTEM "other.txt">]>${packageOf('&x;')}`, /DOCTYPE/],
  [packageOf('<a>'.repeat(300)), /nested too deeply/],
])('a file that is no readable package is refused: %#', async (text, message) => {
  const folder = scratch({ 'p.dtsx': text });
  const error = await importPackage(folder.path('p.dtsx'), { flowFolder: folder.folder }).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(message);
});

test('no secret reaches the flow or the report', async () => {
  const { flow, report } = await imported([
    database('Shop', 'User ID=sa;Password=hunter2;'),
    manager(
      'Other',
      'OLEDB',
      { ConnectionString: 'Server=x;Pwd="hunter2;Database=hunter2"' },
      { expressions: { Password: '@[User::Odd name]' } },
    ),
    dts(
      'PackageParameter',
      { ObjectName: 'Pin', DataType: 8, Sensitive: 'True' },
      dts('Property', { Name: 'ParameterValue' }, 'hunter2'),
    ),
    variable('Odd name', 'hunter2'),
    variable('Tail', 'hunter2'),
    variable('FtpPass', 'hunter2'),
    variable('Text', 'Data Source=x;PWD=hunter2'),
    variable('Url', 'ftp://me:hunter2@example.com/'),
    variable('Made', 'hunter2', { expression: '"Server=x;Password=" + @[User::Tail]' }),
    sqlTask('Login', 'Other', "CREATE LOGIN me WITH PASSWORD = N'hunter2'"),
    sqlTask('Far', 'Shop', "SELECT * FROM OPENROWSET('SQLNCLI', 'Server=x;Pwd=hunter2;', 'SELECT 1')"),
    sqlTask('Shell', 'Shop', "EXEC xp_cmdshell 'bcp t out t.txt -U me -P hunter2'"),
  ]);
  expect(JSON.stringify({ flow, report })).not.toContain('hunter2');
  expect(flow.tasks[0].sql).toContain("WITH PASSWORD = N'***'");
});

const copying = (from, to) => [
  flatFile('In', from, ['a']),
  flatFile('Out', to, ['a']),
  dataFlow([
    fileSource('Read', 'In', ['a']),
    destination('Write', 'FlatFileDestination', 'Read', { a: 'Read.a' }, { connection: 'Out' }),
  ]),
];

const pathsOf = ({ flow }) => [flow.connections.In.path, flow.connections.Out.path];

test('paths are found by their end or their name, in any letter case', async () => {
  const files = { 'a.csv': '', 'Source/A.csv': '', 'deep/down/b.csv': '', 'Results/old.txt': '' };
  expect(pathsOf(await imported(copying('D:\\x\\source\\a.CSV', 'D:\\x\\results\\b.csv'), files))).toEqual([
    'Source/A.csv',
    'Results/b.csv',
  ]);
  expect(pathsOf(await imported(copying('\\\\server\\share\\b.csv', 'D:\\c.csv'), files))).toEqual([
    'deep/down/b.csv',
    'c.csv',
  ]);
});

test('an output never lands on an input of the same name', async () => {
  expect(pathsOf(await imported(copying('C:\\in\\a.csv', 'C:\\out\\a.csv'), { 'a.csv': '' }))).toEqual([
    'a.csv',
    'a 2.csv',
  ]);
});

test('a folder of files takes every path, and answers outrank it', async () => {
  const parts = copying('C:\\a.csv', 'C:\\b.csv');
  const inFolder = await imported(parts, { 'a.csv': '', 'b.csv': '' }, ({ path }) => ({
    filesFolder: path('mine'),
  }));
  expect(pathsOf(inFolder)).toEqual(['mine/a.csv', 'mine/b.csv']);
  expect(inFolder.report.unresolvedPaths).toMatchObject([
    { name: 'In', kind: 'flatFile', original: 'C:\\a.csv' },
  ]);
  const answered = await imported(parts, { 'x.txt': '' }, ({ path }) => ({ paths: { In: path('x.txt') } }));
  expect([pathsOf(answered), answered.report.unresolvedPaths]).toEqual([['x.txt', 'b.csv'], []]);
});

test('databases of one name on two servers are two files', async () => {
  const on = (name, server) => [
    manager(name, 'OLEDB', { ConnectionString: `Data Source=${server};Initial Catalog=Shop` }),
    sqlTask(name, name, 'DELETE a'),
  ];
  const { flow } = await imported([...on('A', '.'), ...on('B', 'LOCALHOST'), ...on('C', 'far')]);
  expect(Object.values(flow.connections).map(({ path }) => path)).toEqual([
    'Shop.db',
    'Shop.db',
    'Shop 2.db',
  ]);
});

test("a workbook's path is taken out of a computed connection string", async () => {
  const expressions = {
    ConnectionString:
      '"Provider=ACE;Data Source=" + @[User::Book] + ";Extended Properties=\\"Excel 12.0\\";"',
  };
  const { flow, folder } = await imported([
    variable('Book', 'C:\\Books\\b.xlsx'),
    manager(
      'Shop',
      'EXCEL',
      { ConnectionString: 'Data Source=C:\\a.xlsx;Extended Properties="Excel 12.0;HDR=NO"' },
      { expressions },
    ),
    dataFlow([tableSource('In', "'My sheet$'", ['F1:r8'])]),
  ]);
  expect(flow.connections.Shop).toMatchObject({
    type: 'excel',
    header: false,
    expressions: { path: '@[User::Book]' },
  });
  expect(flow.variables.Book.value).toBe(folder.path('b.xlsx'));
  expect(flow.tasks[0].components[0]).toMatchObject({
    sheet: 'My sheet',
    columns: [{ name: 'Column1', type: 'DT_R8' }],
  });
});
