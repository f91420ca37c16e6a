import { expect, test } from 'vitest';
import { csvSource, flowOf, toTable } from '../../support/flows.ts';
import { launchEditing, shop } from '../support/editing.ts';

async function launchConnections(files, flow) {
  const sluice = await launchEditing(files, flow);
  await sluice.page.getByRole('tab', { name: 'Connections' }).click();
  return sluice;
}

test('a connection becomes fixed-width and is renamed, and its source follows', async () => {
  const files = shop({ 'in.csv': 'id city\n1  Oslo\n2  Le Havre\n' });
  const sluice = await launchConnections(files, flowOf([csvSource(), toTable('towns', 'Source')]));
  await sluice.page.getByRole('button', { name: /^Csv/ }).click();
  await sluice.tick('Fixed width');
  await sluice.fill('Column widths', 'three');
  await sluice.dialog.getByText('Write whole numbers above 0').waitFor();
  await sluice.fill('Column widths', '3');
  await sluice.fill('Name', 'Towns');
  await sluice.sees('Le Havre');
  await sluice.checkScreen('editor-connection');
  await sluice.page.keyboard.press('Escape');
  await sluice.page
    .getByRole('dialog', { name: 'Discard your changes?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await sluice.ok();
  expect((await sluice.run()).connections.Towns).toEqual({
    type: 'flatFile',
    path: 'in.csv',
    widths: [3],
    raggedRight: true,
  });
  expect(files.table('out.db', 'towns').at(-1)).toEqual([2, 'Le Havre']);
});

test('a new connection is named after its database, whose tables it shows', async () => {
  const files = shop();
  files.script(
    'stock.db',
    "CREATE TABLE bins AS SELECT 'A1' AS bin; CREATE TABLE parts AS SELECT 'bolt' AS part",
  );
  const sluice = await launchConnections(files, flowOf([]));
  await sluice.page.getByRole('button', { name: 'Add a connection' }).click();
  await sluice.page.getByRole('menuitem', { name: 'SQLite' }).click();
  await sluice.answerDialog(files.path('stock.db'));
  await sluice.press('Choose file…');
  await sluice.sees('A1');
  await sluice.choose('Table or sheet to preview', 'parts');
  await sluice.sees('bolt');
  await sluice.checkScreen('editor-new-connection');
  await sluice.ok();
  expect((await sluice.run()).connections.stock).toEqual({ type: 'sqlite', path: 'stock.db' });
});
