import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { commandLine, launch, ROOT } from './support/launch.ts';

function flowNamed(name, path = 'orders.csv') {
  return { sluice: 1, name, connections: { Orders: { type: 'flatFile', path } }, tasks: [] };
}

function flowFiles() {
  return scratch({
    'orders.sluice.json': JSON.stringify(flowNamed('Orders')),
    'other/returns.sluice.json': JSON.stringify(flowNamed('Returns')),
    'broken.sluice.json': '{ "sluice": 1,',
  });
}

const heading = (page, name) => page.getByRole('heading', { level: 1, name, exact: true }).waitFor();
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** Edits through the store, as every editor does. */
function rename(page, name) {
  return page.evaluate((name) => {
    const store = globalThis.document
      .querySelector('#app')
      .__vue_app__.config.globalProperties.$pinia._s.get('document');
    store.edit('rename flow', { ...store.flow, name });
  }, name);
}

async function launchEdited(files) {
  const sluice = await launch({ open: files.path('orders.sluice.json') });
  await heading(sluice.page, 'Orders');
  await rename(sluice.page, 'Edited');
  await expect.poll(sluice.title).toBe('• Edited – Sluice');
  return sluice;
}

test('a flow opens from the dialog, a drop, a second launch and the recent list', async () => {
  const files = flowFiles();
  const { page, home, answerDialog, dropFile, clickMenu, checkScreen } = await launch();
  await answerDialog(files.path('broken.sluice.json'));
  await press(page, 'Open…');
  expect(await page.getByRole('alert').innerText()).toMatch(/broken\.sluice\.json.*not valid JSON/);
  await checkScreen('start-error');
  await press(page, 'Dismiss');

  await answerDialog(files.path('orders.sluice.json'));
  await page.keyboard.press('ControlOrMeta+O');
  await heading(page, 'Orders');
  await dropFile(files.path('other/returns.sluice.json'));
  await heading(page, 'Returns');
  const [electron, ...args] = commandLine(home, ['orders.sluice.json']);
  await once(spawn(electron, args, { cwd: files.folder, stdio: 'ignore' }), 'exit');
  await heading(page, 'Orders');

  await clickMenu('closeFlow');
  const recent = page.getByRole('region', { name: 'Recent' });
  await expect.poll(() => recent.locator('.name').allInnerTexts()).toEqual(['Orders', 'Returns']);
  await checkScreen('start');
  await press(page, 'Remove Orders from the list');
  await expect.poll(() => recent.locator('.name').allInnerTexts()).toEqual(['Returns']);
  await recent.getByRole('button', { name: /^Returns/ }).click();
  await heading(page, 'Returns');
});

test('each opening of an example works on a new copy', async () => {
  const { page, home, clickMenu } = await launch();
  const [first] = globSync('*/*.sluice.json', { cwd: join(ROOT, 'resources/examples') }).sort();
  const { name } = JSON.parse(readFileSync(join(ROOT, 'resources/examples', first), 'utf8'));
  for (const copy of [first, first.replace('/', ' 2/')]) {
    await page.getByRole('region', { name: 'Examples' }).getByRole('button').first().click();
    await heading(page, name);
    expect(await page.getByRole('heading', { level: 1 }).getAttribute('title')).toBe(
      home.path(`documents/Sluice/${copy}`),
    );
    await clickMenu('closeFlow');
  }
});

test('Save As keeps paths on the same files, also after an undo', async () => {
  const files = flowFiles();
  const { page, title, answerDialog } = await launchEdited(files);
  await answerDialog(files.path('other/copy'));
  await page.keyboard.press('ControlOrMeta+Shift+S');
  await expect.poll(title).toBe('Edited – Sluice');
  expect(JSON.parse(files.read('other/copy.sluice.json'))).toEqual(flowNamed('Edited', '../orders.csv'));

  await page.keyboard.press('ControlOrMeta+Z');
  await expect.poll(title).toBe('• Orders – Sluice');
  await page.keyboard.press('ControlOrMeta+S');
  await expect.poll(title).toBe('Orders – Sluice');
  expect(JSON.parse(files.read('other/copy.sluice.json'))).toEqual(flowNamed('Orders', '../orders.csv'));
  expect(JSON.parse(files.read('orders.sluice.json'))).toEqual(flowNamed('Orders'));
});

test('a save that fails or would replace another file unasked loses nothing', async () => {
  const files = flowFiles();
  const { page, title, answerDialog, clickMenu } = await launchEdited(files);
  for (const [path, message] of [
    ['missing/a.sluice.json', 'Cannot save'],
    ['other/returns', 'already exists'],
  ]) {
    await answerDialog(files.path(path));
    await clickMenu('saveAs');
    await page.getByRole('alert').filter({ hasText: message }).waitFor();
  }
  expect(await title()).toBe('• Edited – Sluice');
  expect(JSON.parse(files.read('other/returns.sluice.json')).name).toBe('Returns');
});

test.each([
  ['Save', 'Edited'],
  ["Don't Save", 'Orders'],
])('closing with unsaved changes asks first: %s', async (choice, nameOnDisk) => {
  const files = flowFiles();
  const { page, home, closeWindow, exited, checkScreen } = await launchEdited(files);
  await closeWindow();
  await page.getByRole('dialog').waitFor();
  await checkScreen('save-prompt');
  await press(page, 'Cancel');
  await closeWindow();
  // The window may be gone before the click is acknowledged.
  await Promise.allSettled([press(page.getByRole('dialog'), choice)]);
  expect(await exited).toEqual([0, null]);
  expect(JSON.parse(files.read('orders.sluice.json')).name).toBe(nameOnDisk);
  expect(existsSync(home.path('settings/draft.json'))).toBe(false);
});

test('unsaved work is recovered after a crash', async () => {
  const files = flowFiles();
  const { home, kill } = await launchEdited(files);
  await expect.poll(() => existsSync(home.path('settings/draft.json'))).toBe(true);
  await kill();

  const { page, title } = await launch({ home });
  await press(page, 'Recover');
  await expect.poll(title).toBe('• Edited – Sluice');
  await press(page, 'Save');
  await expect.poll(() => existsSync(home.path('settings/draft.json'))).toBe(false);
  expect(JSON.parse(files.read('orders.sluice.json'))).toEqual(flowNamed('Edited'));
});
