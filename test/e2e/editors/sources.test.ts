import { expect, test } from 'vitest';
import { workbookBytes } from '../../../src-main/formats/excel/write-workbook.ts';
import { csvSource, flowOf, tableSource, toTable } from '../../support/flows.ts';
import { launchEditing, shop } from '../support/editing.ts';

const EXPORT = 'Sales report\n\ncode;day;total\n007;03/04/2025;1,5\n012;05/06/2025;NA\n';

test('a flat file is chosen, read and typed in one undo step', async () => {
  const files = shop({ 'data/export.csv': EXPORT });
  const original = flowOf([csvSource({ connection: '' }), toTable('sales', 'Source')]);
  const sluice = await launchEditing(files, original);
  const { edit, press, choose, chosen, turnTo, role, dialog } = sluice;
  await edit('Source');
  await sluice.seesProblem('Choose a connection.');
  await sluice.checkScreen('editor-new-source');
  for (const picked of ['in.db', 'data/export.csv']) {
    await sluice.answerDialog(files.path(picked));
    await press('Choose file…');
    await expect.poll(() => role('textbox', 'Path').inputValue()).toBe(picked);
  }
  await sluice.sees('007');
  expect(await chosen('Delimiter')).toBe('Semicolon (detected)');
  await sluice.fill('NULL values', 'NA');
  await sluice.page.keyboard.press('Enter');
  await sluice.checkScreen('editor-flat-file-source');

  await turnTo('Columns');
  await dialog.getByText('could have the day or the month first').first().waitFor();
  await choose('Type of total', 'DT_NUMERIC · Exact decimal');
  await sluice.fill('Name of column 3', 'Total EUR');
  await sluice.page.keyboard.press('Enter');
  await sluice.fill('Scale: Type of Total EUR', '99');
  await dialog.getByText('The scale of DT_NUMERIC must be').waitFor();
  await sluice.fill('Scale: Type of Total EUR', '3');
  await sluice.checkScreen('editor-source-columns');
  await turnTo('File');
  await choose('Date format', 'dd/MM/yyyy');
  await turnTo('Errors');
  await role('radiogroup', 'On an error').getByLabel('Redirect').check();
  await dialog.getByText('Connect the red Error Output path').waitFor();
  await sluice.checkScreen('editor-errors');
  await sluice.ok();

  const { connections, tasks } = await sluice.run();
  expect(connections).toEqual({
    ...original.connections,
    export: {
      type: 'flatFile',
      path: 'data/export.csv',
      dateFormat: 'dd/MM/yyyy',
      nullValues: ['NA'],
      types: { 'Total EUR': 'DT_NUMERIC,18,3' },
      columnNames: ['code', 'day', 'Total EUR'],
    },
  });
  expect(tasks[0].components[0]).toEqual(csvSource({ connection: 'export', onError: 'redirect' }));
  expect(files.table('out.db', 'sales')).toEqual([
    ['007', '2025-04-03', 1.5],
    ['012', '2025-06-05', null],
  ]);

  await sluice.clickMenu('undo');
  await expect.poll(sluice.title).toContain('•');
  expect(await sluice.saved()).toEqual(original);
});

test('Cancel and an idle OK change nothing, and a rename keeps the paths', async () => {
  const sluice = await launchEditing(shop(), flowOf([csvSource(), toTable('sales', 'Source')]));
  const { edit, role } = sluice;
  await edit('Source');
  await sluice.choose('Delimiter', 'Tab');
  await sluice.sees('1,Oslo,12.5,0150');
  await sluice.cancel();
  await edit('Source');
  await sluice.sees('Oslo');
  await sluice.ok();
  expect(await sluice.title()).not.toContain('•');

  await edit('Source');
  await sluice.window.evaluate((own) => own.webContents.setZoomFactor(2));
  await sluice.role('tab', 'Preview').waitFor();
  await sluice.turnTo('Preview');
  await sluice.sees('Oslo');
  await sluice.turnTo('General');
  await sluice.fill('Name', 'SALES');
  await sluice.seesProblem('is taken');
  expect(await role('button', 'OK').isDisabled()).toBe(true);
  await sluice.fill('Name', 'Orders');
  await sluice.fill('Description', 'From the till.');
  await sluice.ok();
  const { components } = await sluice.settingsOf('Load');
  expect(components).toEqual([
    csvSource({ name: 'Orders', description: 'From the till.' }),
    toTable('sales', 'Orders'),
  ]);
});

test('a type for a column that is gone can be taken back', async () => {
  const Csv = { type: 'flatFile', path: 'in.csv', types: { price: 'DT_R8' } };
  const sluice = await launchEditing(shop(), flowOf([csvSource()], { connections: { Csv } }));
  await sluice.edit('Source');
  await sluice.seesProblem('There is no column "price"');
  await sluice.turnTo('Columns');
  await sluice.choose('Type of price', 'Detect');
  await sluice.sees('Turin');
});

test('a SQLite source reads a view, or a query with a parameter', async () => {
  const files = shop();
  const parameters = { Least: { type: 'DT_I8', value: 600000 } };
  const sluice = await launchEditing(
    files,
    flowOf([tableSource(undefined), toTable('small', 'Source')], { parameters }),
  );
  await sluice.edit('Source');
  await sluice.choose('Table', 'large (view)');
  await sluice.sees('Norway');
  await sluice.checkScreen('editor-sqlite-source');
  await sluice.tick('Query');
  expect(await sluice.role('textbox', 'Query').innerText()).toBe('SELECT * FROM "large"');
  await sluice.role('textbox', 'Query').fill('SELECT city FROM cities WHERE people < ?');
  await sluice.seesProblem('1 ? marker but 0 parameters');
  await sluice.press('Add parameter');
  await sluice.fill('Parameter 1', '@[$Package::Least] ');
  await sluice.sees('Lyon');
  await sluice.checkScreen('editor-sqlite-query');
  await sluice.ok();
  await sluice.run();
  expect(files.table('out.db', 'small')).toEqual([['Lyon']]);
});

test("a SQLite column's type is fixed, and its truncations ignored", async () => {
  const files = shop();
  const sluice = await launchEditing(files, flowOf([tableSource('cities'), toTable('codes', 'Source')]));
  await sluice.edit('Source');
  await sluice.turnTo('Columns');
  await sluice.choose('Type of country', 'DT_WSTR · Text');
  await sluice.fill('Length: Type of country', '2');
  await sluice.checkScreen('editor-sqlite-columns');
  await sluice.turnTo('Errors');
  await sluice.choose('On a truncation in country', 'Ignore');
  await sluice.sees('Fr');
  await sluice.checkScreen('editor-source-errors');
  await sluice.ok();
  await sluice.run();
  expect(files.table('out.db', 'codes')[0]).toEqual(['Oslo', 'No', 717000]);
});

test('rows go from a chosen sheet to a new workbook', async () => {
  const sheets = [
    {
      name: 'North',
      rows: [
        ['city', 'sold'],
        ['Oslo', 3],
      ],
    },
    {
      name: 'South',
      rows: [
        ['city', 'sold'],
        ['Turin', 8],
      ],
    },
  ];
  const files = shop({ 'sales.xlsx': await workbookBytes(sheets) });
  const source = { name: 'Source', type: 'excelSource', connection: '' };
  const destination = { name: 'Sheet', type: 'excelDestination', from: 'Source', connection: '', sheet: '' };
  const sluice = await launchEditing(files, flowOf([source, destination]));
  await sluice.edit('Source');
  await sluice.answerDialog(files.path('sales.xlsx'));
  await sluice.press('Choose file…');
  await sluice.choose('Sheet', 'South');
  await sluice.sees('Turin');
  await sluice.checkScreen('editor-excel-source');
  await sluice.turnTo('Columns');
  await sluice.choose('Type of sold', 'DT_R8 · Floating point');
  await sluice.checkScreen('editor-excel-columns');
  await sluice.ok();

  await sluice.edit('Sheet');
  await sluice.answerDialog(files.path('report.xlsx'));
  await sluice.press('New file…');
  await sluice.fill('Sheet', 'Copy');
  await sluice.sees('Turin');
  await sluice.checkScreen('editor-excel-destination');
  await sluice.ok();
  const { tasks } = await sluice.run();
  expect(tasks[0].components).toEqual([
    { ...source, connection: 'sales', sheet: 'South', columns: [{ name: 'sold', type: 'DT_R8' }] },
    { ...destination, connection: 'report', sheet: 'Copy' },
  ]);
  expect(files.list()).toContain('report.xlsx');
});
