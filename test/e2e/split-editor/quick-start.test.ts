import { expect, it } from 'vitest';
import { csvSource, flowOf, output, split, succeed } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';
import { launch } from '../support/launch.ts';
import { panesOf, QUOTES } from './editor.ts';

it('goes from a dropped CSV, by two conditions, to tables that hold the right rows', async () => {
  const files = scratch({ 'quotes.csv': QUOTES });
  const { page, dropFile, checkScreen } = await launch();
  const { button, column, counts, expectFocus } = panesOf(page);
  await dropFile(files.path('quotes.csv'));
  await expect.poll(() => column('Preview', 0)).toHaveLength(6);
  await checkScreen('quick-start-preview');
  await page.keyboard.press('Enter');

  await expectFocus('Condition 1');
  await page.keyboard.type('Ticker == "AMD"');
  await expect.poll(counts).toEqual(['3', '3']);
  await page.keyboard.press('Enter');
  await expectFocus('Condition 2');
  await page.keyboard.type('Price >= 30');
  await expect.poll(counts).toEqual(['3', '2', '1']);
  await expect.poll(() => column('Rows of Case 2', 0)).toEqual(['INTC', 'MSFT']);
  await checkScreen('quick-start-conditions');
  await button('Next').click();

  await page.getByText('the first run makes it').waitFor();
  await checkScreen('quick-start-destination');
  expect(files.list()).toEqual(['quotes.csv']);
  await page.keyboard.press('F5');
  await page
    .getByRole('tabpanel')
    .getByRole('button', { name: /Case 2/ })
    .last()
    .click();
  await expect.poll(() => column(/Case 2/, 0)).toEqual(['INTC', 'MSFT']);
  expect(files.query('quotes-output.db', 'SELECT Price FROM AMD').flat()).toEqual([10, null, 60]);
  expect(files.table('quotes-output.db', 'Default')).toEqual([['amd ', 20, 200]]);

  await page.getByRole('gridcell', { name: 'MSFT' }).click();
  await page.getByRole('button', { name: 'Why is this row here?' }).last().click();
  await page.getByText('Line 6 of quotes.csv').waitFor();
});

it('exports a chosen table when there are no conditions', async () => {
  const files = scratch();
  files.script(
    'shop.db',
    "CREATE TABLE a (n); CREATE TABLE orders (item TEXT); INSERT INTO orders VALUES ('pen')",
  );
  const { page, checkScreen } = await launch({ open: files.path('shop.db') });
  const { button, column } = panesOf(page);
  await expect.poll(() => button('Next').evaluate((own) => own === document.activeElement)).toBe(true);
  await page.getByRole('option', { name: 'orders' }).click();
  await expect.poll(() => column('Preview', 0)).toEqual(['pen']);
  await checkScreen('quick-start-database');
  await button('Next').click();
  await button('Skip').click();
  await button('Create Flow').click();
  await page.getByRole('application').waitFor();
  await page.keyboard.press('F5');
  await expect.poll(() => files.list()).toEqual(['shop-output', 'shop-output/orders.csv', 'shop.db']);
  expect(files.read('shop-output/orders.csv').split(/\r?\n/)).toEqual(['item', 'pen', '']);
});

it('shows why a file cannot be read, beside the settings that mend it', async () => {
  const files = scratch({ 'old.csv': Buffer.from('Name,Age\nRen\xe9,30\nAnn,41\nBob\nEve,52\n', 'latin1') });
  const { page, checkScreen } = await launch({ open: files.path('old.csv') });
  const { button, column } = panesOf(page);
  await page
    .getByRole('alert')
    .getByText(/encoding/i)
    .waitFor();
  await expect.poll(() => button('Next').isDisabled()).toBe(true);
  await checkScreen('quick-start-unreadable');
  const encoding = page.getByLabel('Encoding', { exact: true });
  await encoding.selectOption({
    label: await encoding
      .locator('option', { hasText: '1252' })
      .textContent()
      .then((text) => text.trim()),
  });
  await page
    .getByRole('alert')
    .getByText(/Line 4/)
    .waitFor();
  await button('Set bad rows aside').click();
  await expect.poll(() => column('Preview', 0)).toEqual(['René', 'Ann', 'Eve']);
  for (const name of ['Next', 'Skip', 'Create and Run']) await button(name).click();
  await expect
    .poll(() => files.query('old-output.db', 'SELECT Name, ErrorLine FROM Errors'))
    .toEqual([['Bob', 4]]);
  expect(files.table('old-output.db', 'old')).toHaveLength(3);
});

it('browses a sheet of a workbook, and splits it by a column into a new one', async () => {
  const files = scratch({ 'in.csv': QUOTES });
  const sheets = [
    split({ Cheap: 'Price < 25' }),
    ...['Cheap', 'Default'].map((name) => ({
      name,
      type: 'excelDestination',
      from: output('Split', name),
      connection: 'Book',
      sheet: name,
    })),
  ];
  await succeed(
    files,
    flowOf([csvSource(), ...sheets], { connections: { Book: { type: 'excel', path: 'book.xlsx' } } }),
  );
  const { page, checkScreen } = await launch({ open: files.path('book.xlsx') });
  const { button, column, counts } = panesOf(page);
  await page.getByRole('option', { name: 'Default' }).click();
  await expect.poll(() => column('Preview', 0)).toEqual(['INTC', 'AMD', 'MSFT', 'AMD']);
  await checkScreen('quick-start-workbook');
  await button('Just Browse').click();
  await expect.poll(() => column(/Default/, 0)).toHaveLength(4);
  await page.keyboard.press('Escape');
  await button('Next').click();
  await button('Split by column…').click();
  await page.getByLabel('All 3 values').check();
  await button('Add 3 cases').click();
  await expect.poll(counts).toEqual(['2', '1', '1', '0']);
  await button('Next').click();
  await page.getByLabel('Excel workbook').check();
  await button('Create and Run').click();
  await expect.poll(() => files.list()).toEqual(['book-output.xlsx', 'book.xlsx', 'in.csv']);
});
