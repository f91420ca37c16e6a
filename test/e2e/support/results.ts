import { expect } from 'vitest';
import { formatFlow } from '../../../src-shared/flow/flow-text.ts';
import { launch } from './launch.ts';

/** Starts the app on `flow`, saved in the scratch folder `files`. */
export async function launchFlow(files, flow) {
  const app = await launch({ open: files.write('flow.sluice.json', formatFlow(flow)) });
  await app.page.getByRole('button', { name: 'Run', exact: true, disabled: false }).waitFor();
  return { ...app, summary: app.page.getByRole('region', { name: 'Run summary' }) };
}

/** Starts the app with no flow, and browses a file. */
export async function launchBrowser(path) {
  const app = await launch();
  await app.answerDialog(path);
  await app.page.keyboard.press('Control+Shift+O');
  await app.page.getByRole('gridcell').first().waitFor();
  return app;
}

/** Waits until the first rows on screen are these, each as its cells with | between. */
export function expectRows(grid, ...rows) {
  const drawn = () =>
    grid.evaluate((element) =>
      Array.from(element.querySelectorAll('[role=rowgroup] [role=row]'), (row) =>
        Array.from(row.querySelectorAll('[role=gridcell]'), (cell) => cell.textContent).join('|'),
      ),
    );
  return expect.poll(async () => (await drawn()).slice(0, rows.length)).toEqual(rows);
}
