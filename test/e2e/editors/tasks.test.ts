import { expect, test } from 'vitest';
import { csvSource, dataFlow, flowOf, toTable } from '../../support/flows.ts';
import { canvasOf } from '../support/canvas.ts';
import { launchEditing, shop } from '../support/editing.ts';

const load = dataFlow([csvSource(), toTable('sales', 'Source')]);

test('a loop shows its files and hands them to a connection', async () => {
  const files = shop({ 'days/mon.csv': 'id\n1\n', 'days/old/sun.CSV': 'id\n2\n', 'days/notes.txt': '' });
  const loop = { name: 'Each day', type: 'foreachFile', folder: '', variable: '', tasks: [load] };
  const sluice = await launchEditing(files, flowOf([], { tasks: [loop] }));
  await sluice.edit('Each day', 'Control Flow');
  await sluice.answerDialog(files.path('days'));
  await sluice.press('Choose folder…');
  await sluice.dialog.getByText('notes.txt').waitFor();
  await sluice.fill('Pattern', '*.csv');
  await sluice.tick('Look in subfolders too');
  await sluice.dialog.getByText('sun.CSV').waitFor();
  await sluice.fill('Variable', 'F');
  await sluice.tick('Csv');
  expect(await sluice.role('checkbox', 'Out').count()).toBe(0);
  await sluice.fill('Variable', 'File');
  await sluice.checkScreen('editor-foreach-file');
  await sluice.ok();
  const flow = await sluice.run();
  expect(flow.tasks[0]).toMatchObject({ folder: 'days', pattern: '*.csv', subfolders: true });
  expect(flow.variables).toEqual({ File: { type: 'DT_WSTR' } });
  expect(files.table('out.db', 'sales')).toEqual([[1], [2]]);
});

test('the result of a script decides whether a data flow runs', async () => {
  const files = shop();
  const count = { name: 'Count', type: 'executeSql', connection: '', sql: '' };
  const sluice = await launchEditing(files, flowOf([], { tasks: [load, count] }));
  await sluice.edit('Count', 'Control Flow');
  await sluice.choose('Connection', 'In');
  await sluice.fill(
    'SQL',
    "-- Cities of some size\nSELECT count(*) FROM cities WHERE people > ? AND country <> 'Italy';",
  );
  await sluice.press('Add parameter');
  await sluice.fill('Parameter 1', '600000');
  await sluice.checkScreen('editor-execute-sql');
  await sluice.turnTo('Results');
  await sluice.press('Add result');
  await sluice.page.keyboard.type('Large');
  await sluice.checkScreen('editor-sql-results');
  await sluice.ok();

  await canvasOf(sluice.page).title('Load').click({ button: 'right' });
  await sluice.page.getByRole('menuitem', { name: 'Properties…' }).click();
  await sluice.turnTo('Precedence');
  await sluice.press('Add constraint');
  await sluice.fill('Condition 1', '@[User::Large] == 1');
  await sluice.checkScreen('editor-precedence');
  await sluice.ok();
  const { tasks } = await sluice.run();
  expect(tasks[0].after).toEqual([{ task: 'Count', expression: '@[User::Large] == 1' }]);
  expect(files.table('out.db', 'sales')).toHaveLength(4);
});

test('a placeholder is disabled and a sequence renamed, and what waits for them runs', async () => {
  const files = shop();
  const tasks = [
    { name: 'Mail', type: 'unsupported', reason: 'It is a Send Mail task.' },
    { name: 'Setup', type: 'sequence', tasks: [] },
    { ...load, after: [{ task: 'Mail' }, { task: 'Setup' }] },
  ];
  const sluice = await launchEditing(files, flowOf([], { tasks }));
  await sluice.edit('Mail', 'Control Flow');
  await sluice.seesProblem('Sluice cannot run this.');
  await sluice.checkScreen('editor-unsupported-task');
  await sluice.turnTo('General');
  await sluice.dialog.getByLabel('Disabled').check();
  await sluice.ok();
  await sluice.edit('Setup', 'Control Flow');
  await sluice.fill('Name', 'Prepare');
  await sluice.checkScreen('editor-sequence');
  await sluice.ok();
  expect((await sluice.run()).tasks[2].after).toEqual([{ task: 'Mail' }, { task: 'Prepare' }]);
  expect(files.table('out.db', 'sales')).toHaveLength(4);
});
