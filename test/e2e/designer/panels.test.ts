import { expect, test } from 'vitest';
import { csvSource, flowOf, output, split, toTable } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';
import { launch } from '../support/launch.ts';
import { launchDesigner } from './designing.ts';

const CSV = { 'in.csv': 'n,word\n1,one\n2,two\n3,three\n' };
const FLOW = flowOf(
  [csvSource(), split({ Big: 'n > @[User::Limit]' }), toTable('Big', output('Split', 'Big'))],
  {
    variables: { Limit: { type: 'DT_I4', value: 1 } },
  },
);

test('a variable is renamed, made a parameter and given a value, and the flow still runs', async () => {
  const files = scratch(CSV);
  const sluice = await launchDesigner(files, FLOW);
  const { page, type } = sluice;
  await sluice.tab('Variables');
  await page.getByRole('button', { name: /^Limit/ }).click();
  await type('Name', 'Least n');
  await sluice.field('Parameter').check();
  await type('Value', 'two');
  await expect.poll(() => sluice.button('OK').isDisabled()).toBe(true);
  await type('Value', '2');
  await sluice.ok();
  await sluice.checkScreen('designer-variables');

  await sluice.tab(/^Flow$/);
  await page.getByLabel('Name', { exact: true }).fill('Large numbers');
  await page.getByLabel('Description').fill('Keeps the large ones.');
  await page.getByLabel('Locale').fill('not a locale');
  await sluice.press('Enter');
  await page.getByText('Write a locale as a language tag').waitFor();
  await sluice.checkScreen('designer-flow');
  await page.getByLabel('Locale').fill('de-DE');
  const flow = await sluice.saved();
  expect(flow).toMatchObject({
    name: 'Large numbers',
    description: 'Keeps the large ones.',
    locale: 'de-DE',
  });
  expect(flow.tasks[0].components[1].cases[0].condition).toBe('n > @[$Package::Least n]');
  await sluice.run();
  expect(files.table('out.db', 'Big')).toEqual([[3, 'three']]);
});

test('a connection is added, renamed, browsed and deleted', async () => {
  const sluice = await launchDesigner(scratch({ ...CSV, 'more.csv': 'm\n1\n' }), FLOW);
  const { page, button, menuItem } = sluice;
  await sluice.tab('Connections');
  await button('Add a connection').click();
  await menuItem('CSV or Text File');
  await sluice.chooseFile('more.csv');
  await sluice.ok();

  await button('Actions for Csv').click();
  await menuItem('Rename');
  await sluice.type('Name', 'Numbers');
  await sluice.press('Enter');
  await button('Actions for Numbers').waitFor();
  const flow = await sluice.saved();
  expect(Object.keys(flow.connections)).toEqual(['Numbers', 'In', 'Out', 'OutCsv', 'more']);
  expect(flow.tasks[0].components[0].connection).toBe('Numbers');
  await sluice.checkScreen('designer-connections');

  await button('Actions for Numbers').click();
  await menuItem('Browse the File');
  await sluice.dialog.getByRole('gridcell', { name: 'three' }).waitFor();
  await button('Close dialog').click();

  await button('Actions for Numbers').click();
  await menuItem('Delete');
  await page.getByText('It is used by "Source"').waitFor();
  await button('Delete').click();
  await sluice.problems.getByText('There is no connection "Numbers"').waitFor();
});

test('from the start screen, a data file is browsed, and opening it starts the quick path', async () => {
  const files = scratch(CSV);
  const { page, answerDialog, dropFile } = await launch();
  await answerDialog(files.path('in.csv'));
  await page.getByRole('button', { name: 'Browse a File…' }).click();
  await page.getByRole('gridcell', { name: 'three' }).waitFor();
  await page.getByRole('button', { name: 'Close dialog' }).click();
  await dropFile(files.path('in.csv'));
  await page.getByRole('dialog').getByRole('button', { name: /^Next/ }).waitFor();
  expect(files.list()).toEqual(['in.csv']);
});
