import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { csvSource, errorsOf, flowOf, output, split, tableSource, toCsv, toTable } from '../support/flows.ts';
import { scratch } from '../support/scratch.ts';
import { expectRows, launchFlow } from './support/results.ts';

const ORDERS =
  'id,city,total,items\n1,Oslo,900,3\n2,Lima,40,1\n3,Pune,700,0\n4,Kyiv,650,2\n5,Lima,5,5\n6,Oslo,120,4\n';
const CASES = { Large: 'total / items >= 100', Medium: 'total / items >= 10' };
const ENDLESS = 'WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s)';
const tables = [toTable('large', output('Split', 'Large')), toTable('medium', output('Split', 'Medium'))];
const redirecting = () =>
  flowOf([csvSource(), split(CASES, { onError: 'redirect' }), ...tables, toCsv(errorsOf('Split'))]);

function isLocked(path) {
  const database = new Database(path, { timeout: 0 });
  try {
    database.exec('BEGIN EXCLUSIVE');
    return false;
  } catch {
    return true;
  } finally {
    database.close();
  }
}

test('a run balances its rows, and its outputs open and explain themselves', async () => {
  const { page, summary, checkScreen, clickMenu } = await launchFlow(
    scratch({ 'in.csv': ORDERS }),
    redirecting(),
  );
  await page.keyboard.press('F5');
  await summary.getByText('6 read = 4 written + 1 redirected + 1 discarded').waitFor();
  await checkScreen('run-summary');

  await summary.getByRole('button', { name: 'Open out.db › large' }).click();
  const grid = page.getByRole('grid', { name: 'large' });
  await grid.getByRole('columnheader', { name: 'total' }).click();
  await expectRows(grid, '4|Kyiv|650|2', '1|Oslo|900|3');
  await checkScreen('browser-output');
  await grid.getByRole('gridcell', { name: 'Kyiv' }).dblclick();
  await page
    .getByRole('dialog', { name: /Why is this row here/ })
    .getByText(/line 5/i)
    .first()
    .waitFor();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Close', exact: true }).click();

  await summary.getByRole('button', { name: 'Open out.csv' }).click();
  await page.getByRole('gridcell', { name: 'Pune' }).waitFor();
  await page.getByRole('button', { name: 'Close', exact: true }).click();

  await summary.getByRole('button', { name: 'medium', exact: true }).click();
  await clickMenu('delete');
  await summary.getByText('The flow has changed since this run').waitFor();
  await clickMenu('undo');
  await summary.getByText('The flow has changed since this run').waitFor({ state: 'hidden' });
});

test('a failed run shows its row, and an invalid flow its problems', async () => {
  const files = scratch({ 'in.csv': ORDERS });
  const { page, summary, checkScreen } = await launchFlow(
    files,
    flowOf([csvSource(), split(CASES), ...tables]),
  );
  await page.keyboard.press('F5');
  await summary
    .getByRole('alert')
    .getByText(/^Line 4/)
    .waitFor();
  await summary.getByText('Pune').waitFor();
  await summary.getByRole('button', { name: 'Go to Split' }).click();
  await page.locator('.vue-flow__node.selected').getByText('Split', { exact: true }).waitFor();
  await checkScreen('run-failed');
  expect(files.list()).toEqual(['flow.sluice.json', 'in.csv']);

  files.write('in.csv', ORDERS.replace('total', 'sum'));
  await page.keyboard.press('F5');
  await summary.getByText('The flow cannot run').waitFor();
  await summary.getByRole('alert').getByText(/total/).first().waitFor();
  await checkScreen('run-invalid');
});

test('Stop undoes a run, even one that is stuck in a query', async () => {
  const files = scratch();
  files.script('in.db', `CREATE VIEW t AS ${ENDLESS} SELECT n FROM s`);
  files.script('out.db', 'CREATE TABLE copy (n); INSERT INTO copy VALUES (0)');
  const { page, summary, checkScreen } = await launchFlow(
    files,
    flowOf([tableSource('t'), toTable('copy', 'Source', { writeMode: 'replace' })]),
  );
  async function stop() {
    await page.getByRole('button', { name: 'Stop', exact: true }).click();
    await summary.getByText(/Stopped.*Nothing was written/).waitFor();
    expect([files.list(), files.table('out.db', 'copy')]).toEqual([
      ['flow.sluice.json', 'in.db', 'out.db'],
      [[0]],
    ]);
  }
  await page.keyboard.press('F5');
  await summary.getByText(/rows a second/).waitFor();
  await checkScreen('run-progress');
  await stop();

  files.script('in.db', `DROP VIEW t; CREATE VIEW t AS ${ENDLESS} SELECT n FROM s WHERE n < 200000`);
  await page.keyboard.press('F5');
  await expect.poll(files.list).toContain('out.db-journal');
  await stop();
});

test('destinations with rows are asked about once, while an open grid waits and refreshes', async () => {
  const files = scratch({ 'in.csv': ORDERS });
  const { page, summary, checkScreen } = await launchFlow(files, redirecting());
  const question = page.getByRole('dialog', { name: '3 destinations already have rows' });
  await page.keyboard.press('F5');
  await summary.getByText('Succeeded').waitFor();
  await page.keyboard.press('F5');
  await question.waitFor();
  await checkScreen('run-question');
  await question.getByRole('button', { name: 'Cancel' }).click();

  await summary.getByRole('button', { name: 'Open out.db › large' }).click();
  await page.getByRole('status').getByText('2 rows').waitFor();
  await page.keyboard.press('F5');
  await question.getByRole('button', { name: 'Append' }).click();
  await page.getByRole('status').getByText('4 rows').waitFor();
  await page.keyboard.press('F5');
  await page.getByRole('status').getByText('6 rows').waitFor();

  await page.getByRole('gridcell', { name: 'Oslo' }).first().dblclick();
  await page.getByText('This row was in the table before the latest run').waitFor();
  await page.getByRole('button', { name: 'OK' }).click();
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await page.getByRole('button', { name: 'Undo set write mode to append' }).click();
  await page.keyboard.press('F5');
  await question.getByRole('button', { name: 'Replace' }).click();
  await expect.poll(() => files.table('out.db', 'large').length).toBe(2);
});

test('a run goes ahead of a runaway query on its destination, and a path can be previewed after it', async () => {
  const files = scratch({ 'in.csv': ORDERS });
  const { page, summary } = await launchFlow(
    files,
    flowOf([csvSource(), toTable('orders', 'Source', { writeMode: 'append' })]),
  );
  await page.keyboard.press('F5');
  await summary.getByRole('button', { name: 'Open out.db › orders' }).click();
  await page.getByRole('button', { name: 'SQL console' }).click();
  await page.getByRole('textbox', { name: 'SQL' }).fill(`${ENDLESS} SELECT count(*) FROM s, orders`);
  await page.getByRole('button', { name: 'Run SQL' }).click();
  await expect.poll(() => isLocked(files.path('out.db'))).toBe(true);
  await page.keyboard.press('F5');
  await page.getByRole('option', { name: 'orders 12' }).waitFor();
  await page.getByText('It was stopped').waitFor();
  await page.getByRole('button', { name: 'Close', exact: true }).click();

  await page.getByRole('application').getByText('6 rows').click();
  await page.getByRole('tab', { name: 'Preview' }).click();
  await expectRows(page.getByRole('grid'), '1|Oslo|900|3');
});
