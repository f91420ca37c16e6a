import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { expectRows, launchBrowser } from './support/results.ts';

const counting = (limit) => `WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM s LIMIT ${limit})`;

function shop() {
  const files = scratch();
  files.script(
    'shop.db',
    `CREATE TABLE customers (id INTEGER, name TEXT, spent REAL, photo BLOB);
    INSERT INTO customers VALUES (9223372036854775807, '=SUM(A1)', 12.5, x'89504E47'), (2, '', 830, NULL), (3, ' Ines ', NULL, NULL);
    INSERT INTO customers ${counting(500)} SELECT n + 3, 'Customer ' || (n % 40), n * n % 311 + n % 97, NULL FROM s;
    CREATE VIEW regulars AS SELECT name, count(*) AS visits FROM customers GROUP BY name`,
  );
  return files;
}

test('a table sorts, filters, copies, exports and profiles', async () => {
  const files = shop();
  const { app, page, answerDialog, checkScreen, window } = await launchBrowser(files.path('shop.db'));
  const grid = page.getByRole('grid', { name: 'customers' });
  await expectRows(
    grid,
    '9223372036854775807|=SUM(A1)|12.5|BLOB, 4 bytes 89504E47',
    '2|empty|830.0|NULL',
    '3|·Ines·|NULL|NULL',
  );
  await page.getByRole('option', { name: 'regulars 43' }).waitFor();

  await grid.getByRole('gridcell').first().click();
  for (const key of ['Shift+ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowDown', 'Control+C'])
    await page.keyboard.press(key);
  await expect
    .poll(() => app.evaluate(({ clipboard }) => clipboard.readText()))
    .toBe("9223372036854775807\t'=SUM(A1)\n2\t\n3\t Ines ");

  await page.getByRole('button', { name: 'Profile' }).click();
  await grid.getByRole('gridcell', { name: '830.0' }).click();
  const profile = page.getByRole('region', { name: 'Column profile' });
  await profile.getByRole('img', { name: /800 to under 850: 1 row/ }).waitFor();
  await checkScreen('browser');

  const heading = grid.getByRole('columnheader', { name: 'spent' });
  const { x, y, width } = await heading.boundingBox();
  await page.mouse.move(x + width - 3, y + 10);
  await page.mouse.down();
  await page.mouse.move(x + width + 57, y + 10);
  await page.mouse.up();
  expect((await heading.boundingBox()).width).toBe(width + 60);

  await heading.click();
  await expectRows(grid, '3|·Ines·|NULL|NULL');
  await page.keyboard.press('Enter');
  await expectRows(grid, '2|empty|830.0|NULL');
  await page.getByRole('button', { name: 'Filter' }).click();
  await page.keyboard.type('lots');
  await page.getByLabel('Test').selectOption({ label: '>' });
  await page.getByRole('alert').getByText('"spent" holds numbers').waitFor();
  await page.getByLabel('Value', { exact: true }).fill('500');
  await page.getByText('1 of 503 rows').waitFor();
  await checkScreen('browser-filtered');

  for (const [name, message] of [
    ['shop.db', /would overwrite the file that it reads/],
    ['top.csv', 'Exported 1 row to top.csv'],
  ]) {
    await answerDialog(files.path(name));
    await page.getByRole('button', { name: 'Export' }).click();
    await page.getByRole('menuitem', { name: /for a spreadsheet/ }).click();
    await page.getByText(message).waitFor();
  }
  expect(files.read('top.csv')).toBe('\ufeffid,name,spent,photo\n2,,830.0,\n');

  await grid.getByRole('gridcell', { name: '830.0' }).click({ button: 'right' });
  await page.getByRole('menuitem', { name: 'Show whole value' }).click();
  await page.getByRole('dialog', { name: 'spent, row 1' }).waitFor();
  await checkScreen('browser-value');
  await page.keyboard.press('Escape');
  await window.evaluate((own) => {
    own.setMinimumSize(0, 0);
    own.setContentSize(640, 360);
  });
  await checkScreen('browser-small');
});

test('the grid reaches every row of a table taller than an element can be', async () => {
  const files = scratch();
  files.script('long.db', `CREATE TABLE t AS ${counting(2_000_000)} SELECT n FROM s`);
  const { page } = await launchBrowser(files.path('long.db'));
  const grid = page.getByRole('grid');
  const cell = (n) => grid.getByRole('gridcell', { name: String(n), exact: true });
  await grid.evaluate((element) => (element.scrollTop = element.scrollHeight));
  await cell(2_000_000).waitFor();
  await page.getByLabel('Go to row').fill('1,234,567');
  await page.keyboard.press('Enter');
  await expectRows(grid, '1234567');
  await cell(1_234_567).hover();
  await page.mouse.wheel(0, 78);
  await expectRows(grid, '1234570');
  await page.keyboard.press('Control+Home');
  await expectRows(grid, '1');
  await page.keyboard.press('Control+End');
  await cell(2_000_000).waitFor();

  files.script('long.db', 'DELETE FROM t WHERE n > 1000000');
  await page.getByLabel('Go to row').fill('500000');
  await page.keyboard.press('Enter');
  await page
    .getByRole('status')
    .filter({ hasText: 'The file has changed' })
    .getByRole('button', { name: 'Refresh' })
    .click();
  await page.getByText('1,000,000 rows').waitFor();
  await cell(500_000).waitFor();
});

test('the console is read-only until told otherwise, and a runaway query stops', async () => {
  const files = shop();
  const { page, checkScreen } = await launchBrowser(files.path('shop.db'));
  await page.getByRole('button', { name: 'SQL console' }).click();
  const editor = page.getByRole('textbox', { name: 'SQL' });
  async function runSql(sql) {
    await editor.fill(sql);
    await editor.press('Control+Enter');
  }
  await editor.fill('SELECT * FROM reg');
  await editor.press('Control+Space');
  await page.locator('.cm-tooltip-autocomplete').getByText('regulars').waitFor();

  await runSql('DELETE FROM customers WHERE id <> 2');
  await page.getByRole('alert').getByText('The console is read-only').waitFor();
  await runSql(`${counting(-1)} SELECT count(*) FROM s, customers`);
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByText('It was stopped').waitFor();
  await runSql('SELECT name, visits FROM regulars ORDER BY visits DESC, name');
  await expectRows(page.getByRole('grid', { name: 'Result' }), 'Customer 1|13');
  await checkScreen('browser-console');

  await page.getByLabel('Allow writing').check();
  await runSql('DELETE FROM customers WHERE id <> 2');
  await page.getByText('502 rows changed').waitFor();
  await page.getByRole('option', { name: 'customers 1' }).click();
  await expectRows(page.getByRole('grid', { name: 'customers' }), '2|empty|830.0|NULL');
  expect(files.list()).toEqual(['shop.db']);
});

test('a wide text file scrolls sideways, and its format can be corrected', async () => {
  const names = Array.from({ length: 600 }, (_, index) => `column${index}`);
  const files = scratch({
    'wide.csv': `${names}\n${names.map((_, index) => (index === 1 ? 'x'.repeat(300_000) : `v${index}`))}\n`,
  });
  const { page, checkScreen } = await launchBrowser(files.path('wide.csv'));
  await page.getByRole('gridcell', { name: 'v0' }).click();
  await page.keyboard.press('End');
  await page.getByRole('gridcell', { name: 'v599' }).waitFor();
  expect(await page.getByRole('gridcell').count()).toBeLessThan(30);
  await page.getByRole('button', { name: 'File format…' }).click();
  await checkScreen('browser-format');
  await page.getByLabel('Header row').selectOption({ index: 2 });
  await page.getByRole('button', { name: 'OK' }).click();
  await page.getByRole('status').getByText('2 rows').waitFor();
});
