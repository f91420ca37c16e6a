import { expect, it } from 'vitest';
import { output, split, toTable } from '../../support/flows.ts';
import { openEditor } from './editor.ts';

const wired = (cases, more = {}) => [
  split(cases, more),
  ...[...Object.keys(cases), 'Default'].map((name) => toTable(`To ${name}`, output('Split', name))),
];

async function savedComponents({ page, files, title }) {
  await page.keyboard.press('Control+s');
  await expect.poll(title).not.toMatch('•');
  return JSON.parse(files.read('flow.sluice.json')).tasks[0].components;
}

it('shows shadowed cases and near misses, mends them, and explains a row', async () => {
  const { page, row, button, counts, names, column, expectText, checkScreen } = await openEditor(
    wired({ Amd: 'Ticker == "AMD"', Dear: 'Price > 55', Never: 'Price < 0' }),
  );
  await expect.poll(counts).toEqual(['3', '0', '0', '3']);
  await row(2).getByText('Takes no rows. Loses 1 row to "Amd"').waitFor();
  await row(3).getByText('Takes no rows.').waitFor();
  await row(1)
    .getByText('1 row in the default output would match if case or outer spaces were ignored')
    .waitFor();
  await expect.poll(() => column('Rows of Amd', 0)).toHaveLength(3);
  await checkScreen('split-editor');

  await button('Move up').click();
  await expect.poll(names).toEqual(['Dear', 'Amd', 'Never']);
  await expect.poll(counts).toEqual(['1', '2', '0', '3']);
  await row(1).getByText('1 NULL').waitFor();
  await button('Ignore case and spaces').click();
  await expectText('Condition 2', 'UPPER(TRIM(Ticker)) == "AMD"');
  await expect.poll(counts).toEqual(['1', '3', '0', '2']);

  await expect.poll(() => column('Rows of Amd', 2)).toEqual(['100', '200', '400']);
  await page.getByRole('gridcell', { name: '200' }).dblclick();
  const why = page.getByRole('dialog', { name: 'Why is this row here?' });
  await why.getByText('Line 3 of in.csv').waitFor();
  expect(await why.locator('details[open] li').allInnerTexts()).toEqual([
    'Price > 55\nFalse',
    'Price\n20',
    'UPPER(TRIM(Ticker)) == "AMD"\nTrue',
    'UPPER(TRIM(Ticker))\n"AMD"',
    'TRIM(Ticker)\n"amd"',
    'Ticker\n"amd "',
  ]);
  await checkScreen('why-is-this-row-here');
  await page.keyboard.press('Escape');
  await page.getByLabel('All matches').check();
  await expect.poll(counts).toEqual(['1', '4', '0', '2']);
});

it('completes names and values, helps with calls, offers fixes, and inserts from the trees', async () => {
  const { page, field, button, counts, expectFocus, expectText, checkScreen } = await openEditor(
    [split({})],
    {
      variables: { Limit: { type: 'DT_I4', value: 25 } },
    },
  );
  const option = (name) => page.getByRole('listbox', { name: 'Completions' }).getByRole('option', { name });
  await expectFocus('Condition 1');
  await page.keyboard.type('Tic');
  await option(/^Ticker/).click();
  await page.keyboard.type(' == ');
  await option(/"INTC"/).waitFor();
  await checkScreen('split-editor-completion');
  await option(/"INTC"/).click();
  await expect.poll(counts).toEqual(['1', '5']);

  await page.keyboard.press('Enter');
  await expectFocus('Condition 2');
  await page.keyboard.type('STARTSWITH(Tiker, ');
  await expect.poll(() => page.locator('.signature-help').innerText()).toMatch(/STARTSWITH\(.*Sluice only/s);
  await page.keyboard.type('"A")');
  await page.locator('.cm-lintRange-error', { hasText: 'Tiker' }).waitFor();
  expect(await counts()).toEqual(['1', '5']);
  await page.getByRole('textbox', { name: 'Search functions' }).fill('with');
  await checkScreen('split-editor-error');
  await button('Change to Ticker').click();
  await expect.poll(counts).toEqual(['1', '3', '2']);

  await button('Add case').click();
  await page.getByRole('textbox', { name: 'Search functions' }).fill('abs');
  await page.getByRole('treeitem', { name: /^ABS/ }).dblclick();
  await page.getByRole('treeitem', { name: /^Unit Volume/ }).dblclick();
  await page.keyboard.press('End');
  await page.keyboard.type(' > 10 * ');
  await page.getByRole('treeitem', { name: /User::Limit/ }).dragTo(field('Condition 3'));
  await expectText('Condition 3', 'ABS([Unit Volume]) > 10 * @[User::Limit]');
  await expect.poll(counts).toEqual(['1', '3', '1', '1']);
});

it('applies OK as one undo step that keeps paths, and discards on Cancel', async () => {
  const editor = await openEditor(wired({ A: 'Price > 50', B: 'Price > 20', C: 'Price > 0' }));
  const { page, canvas, field, row, button, names, expectFocus, checkScreen } = editor;
  const before = JSON.parse(editor.files.read('flow.sluice.json')).tasks[0].components;
  await field('Output name 1').fill('Thrown away');
  await page.keyboard.press('Escape');
  await page
    .getByRole('dialog', { name: 'Discard your changes?' })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await button('Cancel').click();
  await canvas.open('Split');
  await expectFocus('Condition 1');

  await page.keyboard.press('Alt+ArrowDown');
  await expect.poll(names).toEqual(['B', 'A', 'C']);
  await expectFocus('Condition 2');
  await button('Move case down').click();
  await expect.poll(names).toEqual(['B', 'C', 'A']);
  await row(2).getByRole('rowheader').dragTo(row(1));
  await expect.poll(names).toEqual(['C', 'B', 'A']);
  await field('Output name 1').fill('b');
  await expect.poll(() => button('OK').isDisabled()).toBe(true);
  await field('Output name 1').fill('Any');
  await field('Default output name').fill('Rest');
  await button('Configure Error Output…').click();
  await page.getByLabel('Error: Every case').selectOption('Redirect the row');
  await page.getByLabel('NULL condition: Any').selectOption('Fail the run');
  await checkScreen('configure-error-output');
  await button('OK').click();
  await row(1).getByText('A run would fail at line 5: The condition is NULL.').waitFor();
  await checkScreen('split-editor-failure');
  await button('OK').click();

  await canvas.hasFocus();
  const [, saved, ...tables] = await savedComponents(editor);
  expect(saved).toMatchObject({
    onError: 'redirect',
    cases: [{ output: 'Any', onNull: 'fail' }, { output: 'B' }, { output: 'A' }],
  });
  expect(tables.map(({ from }) => from.output)).toEqual(['A', 'B', 'Any', 'Rest']);
  await page.keyboard.press('Control+z');
  await expect.poll(editor.title).toMatch('•');
  expect(await savedComponents(editor)).toEqual(before);
});

it('splits by a column into a case and a table for each ticked value', async () => {
  const { page, files, button, counts, checkScreen } = await openEditor([split({})]);
  await button('Split by column…').click();
  const values = page.getByRole('list', { name: 'Values' });
  await expect.poll(() => values.locator('.rows').allTextContents()).toEqual(['3', '1', '1', '1']);
  await values.getByLabel('"AMD"', { exact: true }).check();
  await values.getByLabel('"MSFT"').check();
  await checkScreen('split-by-column');
  await button('Add 2 cases').click();
  await expect.poll(counts).toEqual(['3', '1', '2']);
  await button('OK').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.keyboard.press('F5');
  await expect.poll(() => files.table('output.db', 'MSFT')).toEqual([['MSFT', 50, 500]]);
  expect(files.table('output.db', 'AMD')).toHaveLength(3);
});

it('counts a hundred cases on a sample and then exactly, by the types of every row', async () => {
  const lines = Array.from({ length: 100_000 }, (_, index) => `${index},${index % 200},7\n`);
  const cases = Object.fromEntries(
    Array.from({ length: 100 }, (_, index) => [`K${index}`, `Kind == ${index}`]),
  );
  const { page, field, row, counts, checkScreen } = await openEditor([split(cases)], {
    csv: `Id,Kind,Code\n${lines.join('')}0,199,X1\n`,
  });
  await page.getByText('Exact: all 100,001 rows').waitFor();
  expect(await counts()).toEqual([...Array(100).fill('500'), '50,001']);

  // The sample may be on the screen for only a moment.
  const sampled = page.waitForFunction(
    () => document.querySelector('.row-share.sample .rows')?.textContent === '50',
  );
  await field('Condition 1').fill('Kind == 0 || Kind == 150');
  await sampled;
  await expect.poll(async () => (await counts())[0]).toBe('1,000');
  await field('Condition 1').fill('Code == "X1"');
  await expect.poll(async () => (await counts())[0]).toBe('1');
  await row(100).scrollIntoViewIfNeeded();
  await field('Condition 100').waitFor();
  await checkScreen('split-editor-many-cases');
});

it('previews derived columns as they are typed, also at 200% zoom', async () => {
  const editor = await openEditor([{ name: 'Derive', type: 'derivedColumn', from: 'Source', columns: [] }]);
  const { page, window, field, button, column, expectFocus, checkScreen, canvas } = editor;
  await expectFocus('Expression 1');
  await page.keyboard.type('Price * 2');
  await field('Column name 1').fill('Twice');
  await expect.poll(async () => (await column('Results', 0)).slice(0, 4)).toEqual(['20', '40', '60', 'NULL']);
  await button('Add column').click();
  await page.keyboard.type('LOWER(Ticker)');
  await page.getByRole('combobox', { name: 'Derived column 2' }).selectOption('Replace Ticker');
  await expect.poll(() => column('Results', 0)).toContain('intc');
  await checkScreen('derived-column-editor');
  await window.evaluate((own) => own.webContents.setZoomFactor(2));
  await checkScreen('derived-column-editor-zoomed');
  await page.keyboard.press('Control+Enter');
  await canvas.hasFocus();
  expect((await savedComponents(editor))[1].columns).toEqual([
    { name: 'Twice', expression: 'Price * 2' },
    { name: 'Ticker', expression: 'LOWER(Ticker)', replace: true },
  ]);
});
