import { expect } from 'vitest';
import { formatFlow, parseFlow } from '../../../src-shared/flow/flow-text.ts';
import { canvasOf } from '../support/canvas.ts';
import { launch } from '../support/launch.ts';

const FLOW_FILE = 'designed.sluice.json';

/** The window on `flow`, saved among `files`, or on a new flow that is saved there before anything is added. */
export async function launchDesigner(files, flow = undefined) {
  const sluice = await launch({ open: flow && files.write(FLOW_FILE, formatFlow(flow)) });
  const { page } = sluice;
  const dialog = page.getByRole('dialog');
  const canvas = canvasOf(page);
  const press = (keys) => page.keyboard.press(keys);
  const field = (name) => dialog.getByLabel(name, { exact: true }).and(page.locator(':not([role=tabpanel])'));
  const button = (name) => page.getByRole('button', { name, exact: true });

  async function saved() {
    await press('Control+s');
    await expect.poll(sluice.title).toMatch(/^[^•]/);
    return parseFlow(files.read(FLOW_FILE));
  }

  if (!flow) {
    await button('New Flow').click();
    await page.getByText('Start with a source').waitFor();
    await sluice.answerDialog(files.path(FLOW_FILE));
    await press('Control+s');
    await expect.poll(sluice.title).toContain('designed');
  }
  await canvas.canvas.waitFor();

  async function type(name, text) {
    await field(name).click();
    await press('Control+a');
    await page.keyboard.type(text);
  }

  async function ok() {
    await button('OK').click();
    await dialog.waitFor({ state: 'detached' });
  }

  return {
    ...sluice,
    ...canvas,
    dialog,
    press,
    field,
    button,
    type,
    ok,
    saved,
    tab: (name) => page.getByRole('tab', { name }).click(),
    menuItem: (name) => page.getByRole('menuitem', { name }).click(),
    problems: page.getByRole('list', { name: 'Problems' }),
    async chooseFile(name, label = 'Choose file…') {
      await sluice.answerDialog(files.path(name));
      await button(label).click();
      await expect.poll(() => field('Path').inputValue()).toBe(name);
    },
    /** Fills the open split editor. `cases` maps output names to conditions. */
    async writeCases(cases, defaultOutput) {
      await field('Condition 1').waitFor();
      for (const [index, [name, condition]] of Object.entries(cases).entries()) {
        if (index > 0) await button('Add case').click();
        await type(`Output name ${index + 1}`, name);
        await type(`Condition ${index + 1}`, condition);
      }
      await type('Default output name', defaultOutput);
      await ok();
    },
    async run() {
      await press('F5');
      await page.getByRole('heading', { name: 'Succeeded', exact: true }).waitFor();
    },
  };
}
