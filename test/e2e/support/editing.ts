import { expect } from 'vitest';
import { runFlow } from '../../../src-main/engine/run-flow.ts';
import { formatFlow, parseFlow } from '../../../src-shared/flow/flow-text.ts';
import { allTasks } from '../../../src-shared/flow/tasks.ts';
import { errorText } from '../../support/flows.ts';
import { scratch } from '../../support/scratch.ts';
import { canvasOf } from './canvas.ts';
import { launch } from './launch.ts';

const FLOW_FILE = 'flow.sluice.json';

export function shop(more = {}) {
  const files = scratch({
    'in.csv': 'id,city,amount,zip\n1,Oslo,12.5,0150\n2,Lyon,40,69001\n3,oslo,7.25,0151\n4,Turin,19,10121\n',
    ...more,
  });
  files.script(
    'in.db',
    `CREATE TABLE cities (city TEXT PRIMARY KEY, country TEXT, people INTEGER);
     INSERT INTO cities VALUES ('Oslo', 'Norway', 717000), ('Lyon', 'France', 522000);
     CREATE VIEW large AS SELECT * FROM cities WHERE people > 600000;`,
  );
  return files;
}

/** Saves `flow` among `files` and opens it. The controls that it gives are those of the dialog on top. */
export async function launchEditing(files, flow) {
  const sluice = await launch({ open: files.write(FLOW_FILE, formatFlow(flow)) });
  const { page } = sluice;
  const dialog = page.getByRole('dialog');
  const role = (kind, name) => dialog.getByRole(kind, { name, exact: true });
  const press = (name) => role('button', name).click();

  async function close(button) {
    await press(button);
    await dialog.waitFor({ state: 'detached' });
  }

  async function saved() {
    await sluice.clickMenu('save');
    await expect.poll(sluice.title).not.toContain('•');
    return parseFlow(files.read(FLOW_FILE));
  }

  return {
    ...sluice,
    dialog,
    role,
    press,
    saved,
    async edit(name, tab = 'Data Flow') {
      await page.getByRole('tab', { name: tab }).click();
      await canvasOf(page).open(name);
      await dialog.waitFor();
    },
    turnTo: (name) => role('tab', name).click(),
    choose: (name, label) => dialog.getByLabel(name, { exact: true }).selectOption({ label }),
    chosen: (name) =>
      role('combobox', name)
        .locator('option:checked')
        .innerText()
        .then((text) => text.trim()),
    fill: (name, text) => dialog.getByLabel(name, { exact: true }).fill(text),
    tick: (name) => dialog.getByLabel(name, { exact: true }).check(),
    /** Waits for a cell of the preview. */
    sees: (text) => role('gridcell', text).first().waitFor(),
    seesProblem: (text) => role('region', 'Problems').getByText(text).waitFor(),
    ok: () => close('OK'),
    cancel: () => close('Cancel'),
    /** The task or component as the flow file has it after saving. */
    async settingsOf(name) {
      await expect.poll(sluice.title).toContain('•');
      const tasks = allTasks(await saved());
      return [...tasks, ...tasks.flatMap((task) => task.components ?? [])].find((each) => each.name === name);
    },
    /** Saves the flow and runs its file. */
    async run() {
      await expect.poll(sluice.title).toContain('•');
      const flow = await saved();
      const report = await runFlow({ flow, folder: files.folder }, {});
      expect(errorText(report)).toBe('');
      return flow;
    },
  };
}
