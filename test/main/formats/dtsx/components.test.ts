import { expect, test } from 'vitest';
import { check, errorText, run, succeed } from '../../../support/flows.ts';
import {
  component,
  database,
  dataFlow,
  destination,
  id,
  imported,
  messages,
  split,
  tableSource,
  toTable,
  variable,
} from './packages.ts';

/** Every cell is text, as the sqlite3 shell imports it. */
const SHOP = `CREATE TABLE Orders (id TEXT, who TEXT, qty TEXT);
  INSERT INTO Orders VALUES ('1', 'ann', '10'), ('2', 'bob', '9'), ('3', NULL, NULL), ('4', 'ann', '5');
  CREATE TABLE People (who TEXT, age TEXT); INSERT INTO People VALUES ('ann', '30'), (NULL, '0'), ('cy', '50');`;

const orders = (who = 'who') => tableSource('In', '[dbo].[Orders]', ['id:i4', who, 'qty:i4']);

async function shop(components, ...more) {
  const result = await imported([database('Shop'), dataFlow(components), ...more]);
  result.folder.script('Shop.db', SHOP);
  return { ...result, rows: (table) => result.folder.table('Shop.db', table) };
}

async function rowsOf(...components) {
  const { folder, flow, rows } = await shop(components);
  await succeed(folder, flow);
  return rows;
}

const ids = (table, from) => toTable(table, from, { 'id:i4': 'In.id' });

function splitting(errorRowDisposition) {
  const cases = { Big: [`${id('In.qty')} > 9`, { errorRowDisposition }], Any: `${id('In.id')} < 4` };
  return [
    orders(),
    split('In', cases),
    ids('Big', 'Split.Big'),
    ids('Any', 'Split.Any'),
    ids('Rest', 'Split.Rest'),
    ids('Bad', 'Split.Errors'),
  ];
}

test('a NULL condition fails, is redirected or goes on, as its error disposition says', async () => {
  const { folder, flow } = await shop(splitting('FailComponent'));
  expect(errorText(await run(folder, flow))).toMatch(/The condition is NULL/);
  const tables = ['Big', 'Any', 'Rest', 'Bad'];
  expect(tables.map(await rowsOf(...splitting('RedirectRow')))).toEqual([[[1]], [[2]], [[4]], [[3]]]);
  expect(tables.map(await rowsOf(...splitting('IgnoreFailure')))).toEqual([[[1]], [[2], [3]], [[4]], []]);
});

test('without its database, a source still gives its columns to the check', async () => {
  const { folder, flow, report } = await imported([
    database('Shop'),
    dataFlow([orders(), split('In', { A: `${id('In.qty')} == "x"` })]),
  ]);
  const text = errorText(await check(folder, flow));
  expect(text).toMatch(/In: Cannot read .*Shop\.db/);
  expect(text).toMatch(/Split: Case "A": .*qty/);
  expect(report.unresolvedPaths).toEqual([
    { name: 'Shop', kind: 'sqlite', original: 'Shop', path: folder.path('Shop.db') },
  ]);
});

test('a cell that does not fit its declared type fails the source, and is never rounded', async () => {
  const { folder, flow } = await shop([orders(), ids('T', 'In')]);
  folder.script('Shop.db', `UPDATE Orders SET qty = '2.5' WHERE id = '2'`);
  expect(errorText(await run(folder, flow))).toMatch(/In: Row 2, column "qty"/);
});

test('columns of one name are told apart by lineage, and a replaced column keeps its type', async () => {
  const rows = await rowsOf(
    orders(),
    component('Text', 'DataConvert', {
      inputs: [{ from: 'In' }],
      outputs: { Out: { columns: [['id', {}, { SourceInputColumnLineageID: id('In.id') }]] } },
    }),
    component('Derive', 'DerivedColumn', {
      inputs: [
        {
          from: 'Text',
          columns: [['In.id', { usageType: 'readWrite' }, { Expression: `${id('In.id')} * 1.2` }]],
        },
      ],
      outputs: { Out: { columns: [['ID', {}, { Expression: `[REPLACE](${id('Text.id')},"1","#1")` }]] } },
    }),
    toTable('T', 'Derive', { third: 'Derive.ID', 'gap:i4': null, 'first:r8': 'In.id' }),
  );
  expect(rows('T')).toEqual([
    ['#1', null, 1],
    ['2', null, 2],
    ['3', null, 4],
    ['4', null, 5],
  ]);
});

test('Copy Column, Character Map, Audit, Row Count and OLE DB Command run', async () => {
  const { folder, flow, rows } = await shop(
    [
      orders(),
      component('Copy', 'CopyMap', {
        inputs: [{ from: 'In' }],
        outputs: { Out: { columns: [['copy', {}, { copyColumnId: id('In.who') }]] } },
      }),
      component('Upper', 'CharacterMap', {
        inputs: [{ from: 'Copy', columns: [['In.who', { usageType: 'readWrite' }, { MapFlags: 512 }]] }],
      }),
      component('Audit', 'Lineage', {
        inputs: [{ from: 'Upper' }],
        outputs: {
          Out: {
            columns: [
              ['task', {}, { LineageItemSelected: 7 }],
              ['run:guid', {}, { LineageItemSelected: 0 }],
            ],
          },
        },
      }),
      component('Count', 'RowCount', { inputs: [{ from: 'Audit' }], VariableName: 'Rows' }),
      component('Update', 'OLEDBCommand', {
        connection: 'Shop',
        SqlCommand: 'UPDATE [dbo].[People] SET [age] = ? WHERE who = ?',
        inputs: [
          {
            from: 'Count',
            externals: ['Param_1', 'Param_0'],
            columns: [
              ['Copy.copy', { to: 'Param_1' }],
              ['In.qty', { to: 'Param_0' }],
            ],
          },
        ],
      }),
      toTable('T', 'Update', { who: 'In.who', copy: 'Copy.copy', task: 'Audit.task', run: 'Audit.run' }),
    ],
    variable('Rows', 0),
  );
  await succeed(folder, flow);
  expect(rows('T')[0]).toEqual(['ANN', 'ann', 'Load', expect.stringMatching(/[\dA-F-]{36}/i)]);
  expect(rows('People')[0]).toEqual(['ann', '5']);
  expect(flow.tasks[0].components.find(({ name }) => name === 'Count').variable).toBe('User::Rows');
});

test('Union All follows its mappings, and Sort its keys', async () => {
  const into = (column, target) => [column, {}, { OutputColumnLineageID: id(`All.${target}`) }];
  const rows = await rowsOf(
    orders(),
    tableSource('People', 'People', ['who', 'age:i4']),
    component('All', 'UnionAll', {
      inputs: [
        { from: 'In', columns: [into('In.qty', 'n')] },
        { from: 'People', columns: [into('People.age', 'n'), into('People.who', 'name')] },
        {},
      ],
      outputs: { Out: { columns: ['n:i4', 'name'] } },
    }),
    component('Sort', 'Sort', {
      inputs: [{ from: 'All', columns: [['All.n', {}, { NewSortKeyPosition: -1 }], 'All.name'] }],
      outputs: {
        Out: {
          columns: [
            ['alias:i4', {}, { SortColumnId: id('All.n') }],
            ['name', {}, { SortColumnId: id('All.name') }],
          ],
        },
      },
    }),
    toTable('T', 'Sort', { 'n:i4': 'Sort.alias', name: 'Sort.name' }),
  );
  expect(rows('T').slice(0, 4)).toEqual([
    [50, 'cy'],
    [30, 'ann'],
    [10, null],
    [9, null],
  ]);
});

test.each([
  [
    true,
    [
      [1, 30],
      [2, null],
      [3, 0],
      [4, 30],
    ],
  ],
  [
    false,
    [
      [1, 30],
      [2, null],
      [3, null],
      [4, 30],
    ],
  ],
])('a left Merge Join with TreatNullsAsEqual %s', async (TreatNullsAsEqual, expected) => {
  const key = ['who', { sortKeyPosition: 1 }];
  const taking = (name, column) => [`${name}:i4`, {}, { InputColumnID: `#{Join<${column}}` }];
  const rows = await rowsOf(
    orders(key),
    tableSource('People', 'People', [key, 'age:i4']),
    component('Join', 'MergeJoin', {
      JoinType: 1,
      NumKeyColumns: 1,
      TreatNullsAsEqual,
      inputs: [
        { from: 'In', columns: ['In.id'] },
        { from: 'People', columns: ['People.age'] },
      ],
      outputs: { Out: { columns: [taking('id', 'In.id'), taking('age', 'People.age')] } },
    }),
    toTable('T', 'Join', { 'id:i4': 'Join.id', 'age:i4': 'Join.age' }),
  );
  expect(rows('T')).toEqual(expected);
});

test('a Lookup matches NULLs from a full cache, and reads its reference in the declared types', async () => {
  const rows = await rowsOf(
    orders(),
    component('Find', 'Lookup', {
      connection: 'Shop',
      SqlCommand: 'select * from (select * from [dbo].[People]) as refTable',
      NoMatchBehavior: 1,
      ReferenceMetadataXml:
        '<r><referenceColumn name="who" dataType="DT_WSTR" length="9"/><referenceColumn name="age" dataType="DT_I4"/></r>',
      inputs: [{ from: 'In', columns: [['In.who', {}, { JoinToReferenceColumn: 'who' }]] }],
      outputs: { Out: { columns: [['qty:i4', {}, { CopyFromReferenceColumn: 'age' }]] }, None: {} },
    }),
    split('Find', { Old: `${id('Find.qty')} > 4` }),
    ids('Old', 'Split.Old'),
    ids('Young', 'Split.Rest'),
    ids('None', 'Find.None'),
  );
  expect(['Old', 'Young', 'None'].map(rows)).toEqual([[[1], [4]], [[3]], [[2]]]);
});

test('each output of an Aggregate has its own groups, and a recordset becomes a table', async () => {
  const of = (name, column, AggregationType) => [
    name,
    {},
    { AggregationColumnId: id(column), AggregationType },
  ];
  const { folder, flow, rows } = await shop([
    orders(),
    component('Sum', 'Aggregate', {
      inputs: [{ from: 'In' }],
      outputs: {
        Out: { columns: [of('who', 'In.who', 0), of('total:i8', 'In.qty', 4)] },
        All: { columns: [of('rows:ui8', 'In.qty', 2), of('mean:r8', 'In.qty', 5)] },
      },
    }),
    toTable('T', 'Sum', { who: 'Sum.who', 'total:i8': 'Sum.total' }),
    destination(
      'Keep',
      'RecordsetDestination',
      'Sum.All',
      { rows: 'Sum.rows', mean: 'Sum.mean' },
      { VariableName: 'User::Totals' },
    ),
  ]);
  await succeed(folder, flow);
  expect(rows('T')).toEqual([
    ['ann', 15],
    ['bob', 9],
    [null, null],
  ]);
  expect(folder.table('Recordsets.db', 'Totals')).toEqual([[4, 8]]);
});

test('a placeholder keeps its columns and is all that blocks the run', async () => {
  const { folder, flow, report } = await shop([
    orders(),
    component('Score', 'ManagedComponentHost', {
      UserComponentTypeName: 'Microsoft.ScriptComponentHost',
      inputs: [{ from: 'In' }],
      outputs: { Out: { synchronousInputId: 'Score<0', columns: ['score:i4'] } },
    }),
    split('Score', { High: `${id('Score.score')} > ${id('In.qty')}` }),
  ]);
  expect(report.placeholders).toEqual([
    { task: 'Load', component: 'Score', message: 'It is of the kind "Script Component".' },
  ]);
  expect(errorText(await run(folder, flow))).toMatch(/^Score: Sluice cannot run this\.[^\n]*$/);
});

test('a test of the number in ErrorColumn is blocked, not left to be false', async () => {
  const cases = {
    Qty: { values: { Expression: `${id('In.ErrorColumn')} == 7`, FriendlyExpression: 'ErrorColumn == 7' } },
  };
  const { folder, flow, report } = await shop([
    orders(),
    component('Why', 'ConditionalSplit', { inputs: [{ from: 'In.Errors' }], outputs: cases }),
  ]);
  expect(messages(report.placeholders)).toMatch(/number in SSIS's ErrorColumn/);
  expect(errorText(await check(folder, flow))).toMatch(/^Why input: Sluice cannot run this\.[^\n]*$/);
});
