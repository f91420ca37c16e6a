import { expect, test } from 'vitest';
import { csvSource, flowOf, tableSource, toTable } from '../../support/flows.ts';
import { launchEditing, shop } from '../support/editing.ts';

/** Opens the editor of `component`, between the sources and a table. `rows` presses OK and runs the flow. */
async function editing(component, files = shop()) {
  const flow = flowOf([
    csvSource(),
    tableSource('cities', { name: 'Cities' }),
    { name: 'Step', from: 'Source', ...component },
    toTable('result', 'Step'),
  ]);
  const sluice = await launchEditing(files, flow);
  await sluice.edit('Step');
  await sluice.sees('Oslo');
  async function rows() {
    await sluice.ok();
    await sluice.run();
    return files.table('out.db', 'result');
  }
  return { ...sluice, rows };
}

const BOTH = ['Source', 'Cities'];

test('Data Conversion', async () => {
  const sluice = await editing({ type: 'dataConversion', conversions: [] });
  await sluice.press('Add conversion');
  await sluice.choose('Input column 1', 'zip');
  await sluice.fill('New column 1', 'number');
  await sluice.press('Add conversion');
  await sluice.choose('Input column 2', 'city');
  await sluice.choose('Type 2', 'DT_WSTR · Text');
  await sluice.fill('Length: Type 2', '2');
  await sluice.turnTo('Errors');
  await sluice.choose('On a truncation in Copy of city', 'Ignore');
  await sluice.checkScreen('editor-conversion-errors');
  await sluice.turnTo('Conversions');
  await sluice.checkScreen('editor-data-conversion');
  expect((await sluice.rows())[0]).toEqual([1, 'Oslo', 12.5, '0150', 150, 'Os']);
});

test('Multicast', async () => {
  const sluice = await editing({ type: 'multicast' });
  await sluice.fill('Name', 'Fan out');
  await sluice.checkScreen('editor-multicast');
  expect(await sluice.rows()).toHaveLength(4);
});

test('Union All', async () => {
  const sluice = await editing({ type: 'unionAll', from: BOTH });
  await sluice.seesProblem('which are left out');
  await sluice.choose('amount in input 2', 'people');
  await sluice.press('Add 1 column left out');
  await sluice.press('Remove column 4');
  await sluice.sees('Norway');
  await sluice.checkScreen('editor-union-all');
  expect((await sluice.rows()).slice(3, 5)).toEqual([
    [4, 'Turin', 19, null],
    [null, 'Oslo', 717000, 'Norway'],
  ]);
});

test('Merge', async () => {
  const sluice = await editing({ type: 'merge', from: ['Source', 'Source'], keys: [] });
  await sluice.press('Add key');
  await sluice.dialog.getByText('8 rows').waitFor();
  await sluice.checkScreen('editor-merge');
  expect((await sluice.rows()).map(([id]) => id)).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
});

test('Sort', async () => {
  const sluice = await editing({ type: 'sort', keys: [] });
  await sluice.press('Add key');
  await sluice.choose('Column of key 1', 'city');
  await sluice.choose('Order of key 1', 'Descending');
  await sluice.tick('Ignore case in city');
  await sluice.tick('Of rows with equal keys, keep only the first');
  await sluice.dialog.getByText('3 rows').waitFor();
  await sluice.checkScreen('editor-sort');
  expect((await sluice.rows()).map(([, city]) => city)).toEqual(['Turin', 'Oslo', 'Lyon']);
});

test('Aggregate', async () => {
  const sluice = await editing({ type: 'aggregate' });
  await sluice.press('Add group column');
  await sluice.choose('Group column 1', 'city');
  await sluice.tick('Ignore case in city');
  await sluice.press('Add aggregate');
  await sluice.press('Add aggregate');
  await sluice.choose('Column of aggregate 2', 'amount');
  await sluice.sees('19.75');
  await sluice.checkScreen('editor-aggregate');
  expect(await sluice.rows()).toContainEqual(['Oslo', 2, 19.75]);
});

test('Lookup', async () => {
  const sluice = await editing({ type: 'lookup', connection: '', keys: [] });
  await sluice.choose('Connection', 'In');
  await sluice.choose('Table', 'cities');
  await sluice.seesProblem('Choose the columns to match');
  await sluice.turnTo('Types');
  await sluice.choose('Type of people', 'DT_R8 · Floating point');
  await sluice.turnTo('Matching');
  await sluice.press('Add key');
  expect(await sluice.chosen('Reference column of key 1')).toBe('city');
  await sluice.tick('Keep');
  await sluice.checkScreen('editor-lookup');
  await sluice.turnTo('Columns');
  await sluice.press('Add column');
  await sluice.press('Add column');
  await sluice.tick('Column 2 replaces an input column');
  await sluice.choose('Output column 2', 'amount');
  await sluice.sees('717000');
  await sluice.checkScreen('editor-lookup-columns');
  expect((await sluice.rows()).slice(1, 3)).toEqual([
    [2, 'Lyon', 522000, '69001', 'France'],
    [3, 'oslo', null, '0151', null],
  ]);
});

test('Join', async () => {
  const sluice = await editing({ type: 'join', from: BOTH });
  await sluice.press('Add key');
  await sluice.tick('Cross');
  await sluice.role('radiogroup', 'Kind of join').getByLabel('Left', { exact: true }).check();
  await sluice.fill('Condition', 'people > 600000');
  await sluice.checkScreen('editor-join');
  await sluice.turnTo('Columns');
  await sluice.tick('Choose the output columns');
  for (const number of [6, 4, 3]) await sluice.press(`Remove column ${number}`);
  await sluice.sees('Norway');
  await sluice.checkScreen('editor-join-columns');
  expect((await sluice.rows()).slice(0, 2)).toEqual([
    [1, 'Oslo', 'Norway'],
    [2, 'Lyon', null],
  ]);
});

test('Row Count declares only the variable that is kept', async () => {
  const sluice = await editing({ type: 'rowCount', variable: '' });
  await sluice.role('textbox', 'Variable').pressSequentially('Loaded');
  await sluice.dialog.getByText('New', { exact: true }).waitFor();
  await sluice.checkScreen('editor-row-count');
  await sluice.ok();
  expect((await sluice.run()).variables).toEqual({ Loaded: { type: 'DT_I8' } });
});

test('SQL Command', async () => {
  const files = shop();
  files.script('out.db', 'CREATE TABLE seen (city)');
  const sluice = await editing({ type: 'sqlCommand', connection: 'Out', sql: '' }, files);
  await sluice.fill('SQL', 'INSERT INTO seen VALUES (?)');
  await sluice.press('Add parameter');
  await sluice.page.keyboard.type('UPPER(city)');
  await sluice.checkScreen('editor-sql-command');
  expect(files.table('out.db', 'seen')).toEqual([]);
  await sluice.rows();
  expect(files.table('out.db', 'seen').flat()).toEqual(['OSLO', 'LYON', 'OSLO', 'TURIN']);
});

test('a placeholder keeps the path of an output that is renamed', async () => {
  const outputs = ['Clean', 'Unsure'].map((name) => ({ name, passesInput: true, columns: [] }));
  const flow = flowOf([
    csvSource(),
    { name: 'Fuzzy', type: 'unsupported', from: 'Source', reason: 'It is a Fuzzy Lookup.', outputs },
    toTable('review', { component: 'Fuzzy', output: 'Unsure' }),
  ]);
  const sluice = await launchEditing(shop(), flow);
  await sluice.edit('Fuzzy');
  await sluice.seesProblem('It is a Fuzzy Lookup.');
  await sluice.role('region', 'Output 2').getByRole('button', { name: 'Add column' }).click();
  await sluice.role('textbox', 'Output 2').fill('Doubtful');
  await sluice.checkScreen('editor-unsupported');
  await sluice.press('Remove output 1');
  await sluice.ok();
  const [, placeholder, review] = (await sluice.settingsOf('Load')).components;
  expect(placeholder.outputs).toEqual([
    { name: 'Doubtful', passesInput: true, columns: [{ name: 'Column', type: 'DT_WSTR' }] },
  ]);
  expect(review.from).toEqual({ component: 'Fuzzy', output: 'Doubtful' });
});
