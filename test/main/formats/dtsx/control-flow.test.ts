import { expect, test } from 'vitest';
import { allTasks } from '../../../../src-shared/flow/tasks.ts';
import { check, errorText, run, succeed } from '../../../support/flows.ts';
import {
  component,
  constraint,
  database,
  dataFlow,
  destination,
  dts,
  fileSource,
  flatFile,
  id,
  imported,
  messages,
  sqlTask,
  tableSource,
  task,
  toTable,
  variable,
  xml,
} from './packages.ts';

const LOG = 'CREATE TABLE Log (entry)';
const logs = (name, more) => sqlTask(name, 'Shop', `INSERT Log VALUES ('${name}')`, more);
const logsVariable = (name, DtsVariableName, more) =>
  sqlTask(name, 'Shop', 'INSERT Log VALUES (?)', {
    children: [['ParameterBinding', { ParameterName: 0, DtsVariableName }]],
    ...more,
  });

async function logOf(parts, files) {
  const { folder, flow } = await imported([database('Shop'), ...parts], files);
  folder.script('Shop.db', LOG);
  await succeed(folder, flow);
  return folder.table('Shop.db', 'Log').flat();
}

test('constraints decide the order, and which tasks run', async () => {
  const log = await logOf([
    variable('N', 1),
    ...['Last', 'First', 'Never', 'OnFailure', 'Any'].map((name) => logs(name)),
    logs('Off', { Disabled: 'True' }),
    constraint('First', 'Off'),
    constraint('Off', 'Last', { EvalOp: 3, Expression: '@N == 1' }),
    constraint('First', 'Never', { EvalOp: 1, Expression: '@[User::N] == 2' }),
    constraint('First', 'OnFailure', { Value: 1 }),
    constraint('Never', 'Any', { LogicalAnd: undefined }),
    constraint('Last', 'Any', { LogicalAnd: undefined }),
  ]);
  expect(log).toEqual(['First', 'Last', 'Any']);
});

test('the nearest variable wins, and task names may repeat in containers', async () => {
  const box = (name, ...parts) =>
    task(name, 'STOCK:SEQUENCE', {}, ...parts, logsVariable('Write', 'User::Who'));
  const inner = [variable('Who', '', { expression: '@[User::Mark] + "!"' }), variable('Mark', 'inner')];
  expect(
    await logOf([variable('Who', 'outer'), variable('Mark', 'no'), box('A', ...inner), box('B')]),
  ).toEqual(['inner!', 'outer']);
});

test('parameters come from the package and from Project.params, and connections from .conmgr files', async () => {
  const values = Object.entries({ Value: '2020-01-02T03:04:05', DataType: 16 }).map(([name, value]) =>
    xml('SSIS:Property', { 'SSIS:Name': name }, value),
  );
  const { folder, flow } = await imported(
    [
      dts(
        'PackageParameter',
        { ObjectName: 'Limit', DataType: 3 },
        dts('Property', { Name: 'ParameterValue' }, '7'),
      ),
      variable('Day', '2/1/2020 6:00:00 PM', { type: 7 }),
      ...['$Package::Limit', '$Project::Since', 'User::Day'].map((name) => logsVariable(name, name)),
    ],
    {
      'Project.params': xml(
        'SSIS:Parameters',
        {},
        xml('SSIS:Parameter', { 'SSIS:Name': 'Since' }, xml('SSIS:Properties', {}, values)),
      ),
      'Shop.conmgr': database('Shop'),
    },
  );
  folder.script('Shop.db', LOG);
  await succeed(folder, flow);
  expect(folder.table('Shop.db', 'Log').flat()).toEqual([7, '2020-01-02 03:04:05', '2020-02-01 18:00:00']);
});

test('results go to variables by name, and computed SQL is translated around its values', async () => {
  const children = [['ResultBinding', { ResultName: 'b', DtsVariableName: 'User::N' }]];
  const computed =
    '"INSERT INTO " + @[User::Table] + " VALUES (" + (DT_WSTR,9)@[User::N] + "), (N\'" + @[System::TaskName] + "\')"';
  const log = await logOf([
    variable('N', 0),
    variable('Table', '[dbo].[Log]'),
    sqlTask('Read', 'Shop', 'SELECT 1 AS a, 2 AS b', {
      data: { ResultType: 'ResultSetType_SingleRow' },
      children,
    }),
    sqlTask('Write', 'Shop', '', { expressions: { SqlStatementSource: computed } }),
  ]);
  expect(log).toEqual([2, 'Write']);
});

test('a table that is truncated and then loaded is there on the first run', async () => {
  const { folder, flow, report } = await imported(
    [
      database('Shop'),
      flatFile('File', 'in.csv', ['a']),
      dataFlow([fileSource('In', 'File', ['a']), toTable('T', 'In', { a: 'In.a' })]),
      sqlTask('Empty', 'Shop', 'TRUNCATE TABLE dbo.T'),
      constraint('Empty', 'Load'),
    ],
    { 'in.csv': 'a\nx\n' },
  );
  await succeed(folder, flow);
  await succeed(folder, flow);
  expect(folder.table('Shop.db', 'T')).toEqual([['x']]);
  expect(report.overwrites).toEqual([
    { task: 'Empty', path: folder.path('Shop.db'), table: 'T', exists: false },
  ]);
  expect(report.unresolvedPaths).toEqual([]);
});

test('tables of one name in two schemas stay apart', async () => {
  const { flow } = await imported([
    database('Shop'),
    sqlTask('Copy', 'Shop', 'DELETE dbo.T INSERT T SELECT * FROM stg.T, stg.U'),
  ]);
  expect(flow.tasks[0].sql).toBe('DELETE FROM T;\nINSERT INTO T SELECT * FROM "stg_T", U');
});

test('other SQL is kept, and blocks its task or component even where SQLite would run it', async () => {
  const sql = 'SELECT entry + entry AS a FROM Log';
  const { folder, flow, report } = await imported([
    database('Shop'),
    logs('First'),
    sqlTask('Plain', 'Shop', sql),
    sqlTask('Computed', 'Shop', '', { expressions: { SqlStatementSource: `"${sql}"` } }),
    dataFlow([tableSource('In', '', ['a'], { AccessMode: 2, SqlCommand: sql })]),
  ]);
  folder.script('Shop.db', LOG);
  const errors = errorText(await check(folder, flow)).split('\n');
  expect(errors).toEqual(
    ['Plain', 'Computed', 'In'].map((name) =>
      expect.stringMatching(`^${name}: Its SQL is not translated.* \\+ `),
    ),
  );
  expect(report.untranslatedSql).toHaveLength(3);
  expect(flow.tasks[1].sql).toContain(sql);
  expect((await run(folder, flow)).status).toBe('invalid');
});

test("a file loop finds its folder, and expressions follow this computer's paths", async () => {
  const settings = [{ Folder: 'C:\\Old' }, { FileSpec: '*.csv' }, { FileNameRetrievalType: 0 }].map((each) =>
    xml('FEFEProperty', each),
  );
  const enumerator = dts(
    'ForEachEnumerator',
    {},
    dts('PropertyExpression', { Name: 'Directory' }, '@[User::Root] + "\\\\In"'),
    dts('ObjectData', {}, xml('ForEachFileEnumeratorProperties', {}, settings)),
  );
  const lastName = 'TOKEN(@[User::File], "\\\\", TOKENCOUNT(@[User::File], "\\\\"))';
  const { folder, flow, report } = await imported(
    [
      variable('Root', 'C:\\Users\\me\\Data'),
      variable('File', 'C:\\Old\\x.csv'),
      variable('Name', '', { expression: lastName }),
      flatFile('File', 'C:\\Old\\x.csv', ['a'], { expressions: { ConnectionString: '@[User::File]' } }),
      flatFile('Out', 'C:\\Old\\y.csv', ['a'], {
        expressions: { ConnectionString: '"D:\\\\Done\\\\copy of " + @[User::Name]' },
      }),
      task(
        'Each',
        'STOCK:FOREACHLOOP',
        {},
        enumerator,
        dts('ForEachVariableMapping', { VariableName: 'User::File' }),
        dataFlow([
          fileSource('In', 'File', ['a']),
          component('Tag', 'DerivedColumn', {
            inputs: [{ from: 'In' }],
            outputs: { Out: { columns: [['tag', {}, { Expression: `${id('In.a')} + ${lastName}` }]] } },
          }),
          destination('Write', 'FlatFileDestination', 'Tag', { a: 'Tag.tag' }, { connection: 'Out' }),
        ]),
      ),
    ],
    { 'data/In/1.csv': 'a\nx\n', 'data/In/2.csv': 'a\ny\n' },
  );
  await succeed(folder, flow);
  expect(['1', '2'].map((name) => folder.read(`copy of ${name}.csv`))).toEqual([
    'a\r\nx1.csv\r\n',
    'a\r\ny2.csv\r\n',
  ]);
  expect(report.unresolvedPaths).toEqual([]);
});

test('tasks, loops and event handlers that cannot run are placeholders, and block a run unless disabled', async () => {
  const { folder, flow, report } = await imported([
    database('Shop'),
    task(
      'Mail',
      'Microsoft.SqlServer.Dts.Tasks.SendMailTask.SendMailTask, Microsoft.SqlServer.SendMailTask, Version=10.0.0.0',
    ),
    task('Script', 'Microsoft.ScriptTask', { Disabled: 'True' }),
    task('Repeat', 'STOCK:FORLOOP', {}, logs('Inside')),
    dts('EventHandler', { EventName: 'OnError' }, logs('Tell')),
    dts('EventHandler', { EventName: 'OnWarning' }),
  ]);
  expect(report.placeholders.map(({ task }) => task)).toEqual([
    'Mail',
    'Script',
    'Loop of Repeat',
    'OnError of the package',
  ]);
  expect(messages(report.placeholders)).toContain('"Send Mail Task"');
  expect(allTasks(flow).map(({ name }) => name)).toContain('Inside');
  expect(errorText(await run(folder, flow)).match(/^[^:]+/gm)).toEqual([
    'Mail',
    'Loop of Repeat',
    'OnError of the package',
  ]);
});
