import { expect } from 'vitest';
import { csvSource, dataFlow } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';
import { canvasOf } from '../support/canvas.ts';
import { launch } from '../support/launch.ts';

export const QUOTES = `Ticker,Price,Unit Volume
AMD,10,100
amd ,20,200
INTC,30,300
AMD,,400
MSFT,50,500
AMD,60,600
`;

/** The panes of the split and Derived Column editors, as a user works them. */
export function panesOf(page) {
  const field = (name) => page.getByRole('textbox', { name, exact: true });
  const rows = page.getByRole('table', { name: /^Each/ }).getByRole('row');
  return {
    field,
    /** From 1. The default output follows the cases. */
    row: (number) => rows.nth(number),
    button: (name) => page.getByRole('button', { name, exact: true }),
    counts: () => rows.locator('.row-share .rows').allTextContents(),
    names: () =>
      page
        .getByRole('textbox', { name: /^Output name/ })
        .evaluateAll((all) => all.map((each) => each.value || each.placeholder)),
    expectFocus: (name) =>
      expect.poll(() => field(name).evaluate((own) => own === document.activeElement)).toBe(true),
    expectText: (name, text) => expect.poll(() => field(name).textContent()).toBe(text),
    /** The cells of one column, from 0, of a grid. */
    column: (grid, index) =>
      page
        .getByRole('grid', { name: grid })
        .locator(`[role=gridcell][aria-colindex="${index + 2}"]`)
        .allTextContents(),
  };
}

/** Opens the editor of the first of `components`, which follow a source of `csv`. */
export async function openEditor(components, { csv = QUOTES, size = undefined, ...more } = {}) {
  const connections = { Csv: { type: 'flatFile', path: 'in.csv' }, Out: { type: 'sqlite', path: 'out.db' } };
  const flow = { sluice: 1, connections, tasks: [dataFlow([csvSource(), ...components])], ...more };
  const files = scratch({ 'in.csv': csv, 'flow.sluice.json': JSON.stringify(flow) });
  const app = await launch({ open: files.path('flow.sluice.json'), size });
  const canvas = canvasOf(app.page);
  await canvas.open(components[0].name);
  await app.page.getByRole('tree', { name: 'Columns and variables' }).waitFor();
  return { ...app, ...panesOf(app.page), files, canvas };
}
