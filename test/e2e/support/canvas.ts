import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { scratch } from '../../support/scratch.ts';
import { ROOT } from './launch.ts';

/** A scratch folder with a copy of a shipped example, and the path of its flow. */
export function copyExample(name) {
  const files = scratch();
  cpSync(join(ROOT, 'resources/examples', name), files.folder, { recursive: true });
  return { files, flow: files.path(`${name}.sluice.json`) };
}

/** The canvas as a user works it, by mouse and by keyboard. */
export function canvasOf(page) {
  const canvas = page.getByRole('application');
  const node = (name) => canvas.getByRole('group', { name, exact: true });
  const title = (name) => node(name).locator('.head');
  const dialog = page.getByRole('dialog');
  const hasFocus = () =>
    expect.poll(() => canvas.evaluate((own) => own === document.activeElement)).toBe(true);
  const middleOf = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  /** From the middle of `from` to the middle of `to`, or to a point of the page. */
  async function drag(from, to) {
    await from.hover();
    const { x, y } = 'boundingBox' in to ? await middleOf(to) : to;
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 12 });
    await page.mouse.up();
  }

  /** Answers the list that a dialog offers. */
  async function choose(label) {
    const search = dialog.getByRole('combobox');
    const asked = await search.elementHandle();
    await search.pressSequentially(label);
    await dialog.locator('[role=option][data-highlighted]', { hasText: label }).waitFor();
    await page.keyboard.press('Enter');
    await asked.waitForElementState('hidden');
  }

  return {
    canvas,
    node,
    title,
    drag,
    choose,
    hasFocus,
    names: () => canvas.locator('[data-name]').evaluateAll((all) => all.map((each) => each.dataset.name)),
    selected: () =>
      canvas.locator('[aria-current=true]').evaluateAll((all) => all.map((each) => each.dataset.name)),
    /** Each as "Label: source to target". */
    links: () => canvas.locator('.vue-flow__edge').evaluateAll((all) => all.map((each) => each.ariaLabel)),
    /** The label, with its count after a run, of the path into `target`. */
    labelInto: (target) => canvas.locator(`.link-label[data-target=${JSON.stringify(target)}]`),
    open: (name) => title(name).dblclick(),
    connect: (source, target) =>
      drag(node(source).getByTitle('Drag to connect', { exact: true }), title(target)),
    /** Drags from the toolbox to a point of the canvas. */
    drop: (tool, x, y) =>
      page.getByRole('option', { name: tool, exact: true }).dragTo(canvas, { targetPosition: { x, y } }),
    /** By keyboard: after the selection, from its `output` where it has several. */
    async add(tool, output = undefined) {
      await page.keyboard.press('Control+k');
      await page.getByRole('combobox', { name: 'Search toolbox' }).pressSequentially(tool);
      await page.keyboard.press('Enter');
      if (output) await choose(output);
      await hasFocus();
    },
    async goTo(name) {
      await page.keyboard.press('Control+p');
      await choose(name);
      await hasFocus();
    },
    async rename(name) {
      await page.keyboard.press('F2');
      await canvas.getByLabel('New name').pressSequentially(name);
      await page.keyboard.press('Enter');
      await node(name).waitFor();
    },
  };
}
