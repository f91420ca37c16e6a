import { expect, test } from 'vitest';
import { csvSource, flowOf, toCsv, toTable } from '../../support/flows.ts';
import { launchEditing, shop } from '../support/editing.ts';

test('columns are mapped onto an existing table, and upserted by a key', async () => {
  const files = shop();
  files.script(
    'out.db',
    `CREATE TABLE orders (id INTEGER PRIMARY KEY, town TEXT NOT NULL, amount REAL, note TEXT);
     INSERT INTO orders VALUES (1, 'Old', 0, 'kept');
     CREATE TABLE returns (id);`,
  );
  const sluice = await launchEditing(files, flowOf([csvSource(), toTable('', 'Source', { name: 'Write' })]));
  const { dialog, page } = sluice;
  await sluice.edit('Write');
  await sluice.press('Existing');
  await page.getByRole('menuitem', { name: 'orders' }).click();
  await dialog.getByText('This table exists and has rows.').waitFor();
  await sluice.tick('Upsert');
  await sluice.tick('id');
  await sluice.checkScreen('editor-sqlite-destination');
  await sluice.turnTo('Mappings');
  await sluice.seesProblem('needs a value in "town"');
  await dialog.getByText('Not written: "city", "zip".').waitFor();
  await sluice.checkScreen('editor-mappings');
  await sluice.choose('Input for town', 'city');
  await sluice.ok();

  const { tasks } = await sluice.run();
  expect(tasks[0].components[1]).toMatchObject({
    writeMode: 'upsert',
    keys: ['id'],
    mappings: [
      { column: 'city', to: 'town' },
      { column: 'zip', to: null },
    ],
  });
  expect(files.table('out.db', 'orders').slice(0, 2)).toEqual([
    [1, 'Oslo', 12.5, 'kept'],
    [2, 'Lyon', 40, null],
  ]);
});

test('a new table gets the columns that are chosen, and a name from an expression', async () => {
  const files = shop();
  const sluice = await launchEditing(files, flowOf([csvSource(), toTable('sales', 'Source')]));
  await sluice.edit('sales');
  await sluice.press('Compute Table by expression');
  await sluice.fill('Expression for Table', '"sales_" + (DT_WSTR,4)2025');
  await sluice.checkScreen('editor-computed-setting');
  await sluice.turnTo('Definition');
  await sluice.tick('Choose the columns and types of the new table');
  await sluice.choose('Type of column 3', 'DT_NUMERIC · Exact decimal');
  await sluice.press('Remove column 4');
  await sluice.fill('Name of column 1', '');
  await sluice.seesProblem('A name cannot be empty.');
  expect(await sluice.role('button', 'OK').isDisabled()).toBe(true);
  await sluice.fill('Name of column 1', 'ID');
  await sluice.checkScreen('editor-table-definition');
  await sluice.ok();
  await sluice.run();
  expect(files.query('out.db', `SELECT name FROM pragma_table_info('sales_2025')`).flat()).toEqual([
    'ID',
    'city',
    'amount',
  ]);
  expect(files.query('out.db', `SELECT type FROM pragma_table_info('sales_2025')`).at(-1)[0]).toContain(
    '(18,2)',
  );
});

test('a file is written in the chosen format, with columns renamed, moved and left out', async () => {
  const files = shop();
  const sluice = await launchEditing(files, flowOf([csvSource(), toCsv('Source', { connection: '' })]));
  await sluice.edit('File');
  await sluice.answerDialog(files.path('report.csv'));
  await sluice.press('New file…');
  await sluice.tick('Replace');
  await sluice.sees('Oslo');
  await sluice.checkScreen('editor-flat-file-destination');
  await sluice.turnTo('Format');
  await sluice.choose('Delimiter', 'Other…');
  await sluice.fill('Other delimiter', '~');
  await sluice.checkScreen('editor-file-format');
  await sluice.turnTo('Mappings');
  await sluice.fill('Name of written column 2', 'Town');
  await sluice.press('Remove column 4');
  await sluice.press('Move column 3 up');
  await sluice.page.keyboard.press('Enter');
  await sluice.checkScreen('editor-new-mappings');
  await sluice.ok();
  await sluice.run();
  expect(files.read('report.csv').split('\n').slice(0, 2)).toEqual(['amount~id~Town', '12.5~1~Oslo']);
});

test('the last of 2,000 columns can be mapped', async () => {
  const numbers = Array.from({ length: 2000 }, (_, index) => index + 1);
  const files = shop({ 'in.csv': `${numbers.map((number) => `c${number}`)}\n${numbers}\n` });
  const sluice = await launchEditing(files, flowOf([csvSource(), toCsv('Source')]));
  await sluice.edit('File');
  await sluice.turnTo('Mappings');
  await sluice.role('button', 'Show more (1,900 left)').waitFor();
  await sluice.dialog.getByLabel('Input column 1', { exact: true }).focus();
  await sluice.choose('Input column 1', 'c2000');
  await sluice.fill('Name of written column 1', 'last');
  await sluice.ok();
  await sluice.run();
  expect(files.read('out.csv')).toMatch(/^last,c2,.*\n2000,2,/);
});

test('a table is given the columns that the flow has gained', async () => {
  const files = shop();
  files.script('out.db', `CREATE TABLE sales (id INTEGER, city TEXT); INSERT INTO sales VALUES (9, 'Old');`);
  const sluice = await launchEditing(files, flowOf([csvSource(), toTable('sales', 'Source')]));
  await sluice.edit('sales');
  await sluice.press('Add to the table…');
  await sluice.press('Add');
  await sluice.page.getByText('The table has no column for').waitFor({ state: 'detached' });
  await sluice.tick('Append');
  await sluice.ok();
  await sluice.run();
  expect(files.table('out.db', 'sales').slice(0, 2)).toEqual([
    [9, 'Old', null, null],
    [1, 'Oslo', 12.5, '0150'],
  ]);
});
