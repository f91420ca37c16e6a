import { join } from 'node:path';
import { test } from 'vitest';
import { panesOf } from './split-editor/editor.ts';
import { canvasOf, copyExample } from './support/canvas.ts';
import { launch, ROOT } from './support/launch.ts';

test('the pictures in the README', async () => {
  const { page, setTheme } = await launch({ open: copyExample('departments').flow, size: [1360, 860] });
  const take = (name) =>
    page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`), animations: 'disabled' });
  await setTheme('light');
  await page.getByRole('button', { name: 'Run', exact: true, disabled: false }).click();
  await page.getByText('Succeeded').first().waitFor();
  await take('canvas');

  await canvasOf(page).open('By department');
  await panesOf(page).button('Add case').click();
  await page.keyboard.type('CONTAINS(JobTitle, "Technician") || YEAR(StartDate) >= 2012');
  await page.keyboard.press('Escape');
  await page
    .getByRole('button', { name: /Move up/i })
    .last()
    .waitFor();
  await page.getByText('Exact: all').waitFor();
  await take('split-editor');
});
