import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../support/scratch.ts';
import { canvasOf } from '../support/canvas.ts';
import { launch, ROOT } from '../support/launch.ts';

const fixture = (name) => readFileSync(join(ROOT, 'test/e2e/fixtures', name), 'utf8');
const ROUTED = [
  [1, 4],
  [2, 6],
  [3, 5],
];

async function runAndRead(page, files) {
  await page.keyboard.press('F5');
  await page.getByRole('heading', { name: 'Succeeded', exact: true }).waitFor();
  return ['Large', 'Abroad', 'Other'].map((table) => files.table('Shop.db', table).map(([id]) => id));
}

test('a package opens as an unsaved flow, and runs on the file beside it', async () => {
  const files = scratch({
    'RouteOrders.dtsx': fixture('RouteOrders.dtsx'),
    'route-orders.csv': fixture('route-orders.csv'),
  });
  const { page, answerDialog, title } = await launch();
  await answerDialog(files.path('RouteOrders.dtsx'));
  await page.getByRole('button', { name: 'Open…' }).click();
  await page
    .getByRole('dialog', { name: 'Import Report' })
    .getByRole('button', { name: 'Close', exact: true })
    .click();
  await canvasOf(page).node('Abroad orders').waitFor();
  expect(await title()).toBe('• RouteOrders – Sluice');
  expect(files.list()).toEqual(['RouteOrders.dtsx', 'route-orders.csv']);
  expect(await runAndRead(page, files)).toEqual(ROUTED);
});

test('a dropped package asks for its missing file, and marks what cannot run until it is removed', async () => {
  const mail =
    '<DTS:Executable DTS:refId="Package\\Tell" DTS:ExecutableType="Microsoft.SendMailTask" DTS:ObjectName="Tell"/>';
  const files = scratch({
    'RouteOrders.dtsx': fixture('RouteOrders.dtsx').replace('</DTS:Executables>', `${mail}$&`),
  });
  const elsewhere = scratch({ 'renamed.csv': fixture('route-orders.csv') });
  const { page, answerDialog, dropFile, checkScreen } = await launch();
  const button = (name) => page.getByRole('button', { name, exact: true });
  await dropFile(files.path('RouteOrders.dtsx'));
  await page.getByText('C:\\Data\\route-orders.csv').waitFor();
  await checkScreen('package-missing-paths');
  await answerDialog(elsewhere.path('renamed.csv'));
  await button('Choose Orders file').click();
  await page.getByText('renamed.csv').waitFor();
  await button('Open').click();

  const placeholders = page.getByRole('region', { name: 'Placeholders' });
  await placeholders.waitFor();
  await checkScreen('package-report');
  await placeholders.getByRole('button', { name: 'Tell' }).click();
  const { node, selected } = canvasOf(page);
  await node('Tell').getByText('Placeholder: cannot run').waitFor();
  await expect.poll(selected).toEqual(['Tell']);
  await checkScreen('package-placeholder');
  await page.keyboard.press('Delete');
  expect(await runAndRead(page, files)).toEqual(ROUTED);
});

test('a folder is searched for the missing files of a package', async () => {
  const files = scratch({ 'RouteOrders.dtsx': fixture('RouteOrders.dtsx') });
  const data = scratch({ 'route-orders.csv': fixture('route-orders.csv') });
  const { page, answerDialog } = await launch({ open: files.path('RouteOrders.dtsx') });
  await answerDialog(data.folder);
  await page.getByRole('button', { name: 'Look in a Folder…' }).click();
  await page.getByText(`Found in ${data.folder}`).waitFor();
  await page.getByRole('button', { name: 'Open', exact: true }).click();
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await page.getByText('No problems').waitFor();
  expect(await runAndRead(page, data)).toEqual(ROUTED);
});

test('a package that is not one is refused, and the start screen stays', async () => {
  const { page } = await launch({ open: scratch().write('Broken.dtsx', '<DTS:Executable') });
  await page
    .getByText(/Cannot open the package .*Broken\.dtsx/)
    .first()
    .waitFor();
  expect(await page.getByRole('button', { name: 'New Flow' }).isVisible()).toBe(true);
});
