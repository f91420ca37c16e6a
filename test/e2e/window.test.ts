import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from './support/launch.ts';

test('the workbench frame answers the keyboard, and fits at 200% zoom', async () => {
  const { page, window, checkScreen } = await launch();
  await page.keyboard.press('ControlOrMeta+N');
  const sidebar = page.getByRole('complementary', { name: 'Sidebar' });
  await sidebar.waitFor();
  await checkScreen('workbench');
  await page.keyboard.press('ControlOrMeta+B');
  await sidebar.waitFor({ state: 'hidden' });

  await page.keyboard.press('ControlOrMeta+/');
  await page.getByRole('dialog', { name: 'Keyboard Shortcuts' }).waitFor();
  await checkScreen('shortcuts');
  await page.keyboard.press('ControlOrMeta+B');
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  expect(await sidebar.count()).toBe(0);

  for (let step = 0; step < 5; step++) await page.keyboard.press('ControlOrMeta+=');
  await expect.poll(() => window.evaluate((own) => own.webContents.getZoomFactor())).toBeCloseTo(2);
  const run = await page.getByRole('button', { name: 'Run', exact: true }).boundingBox();
  expect(run.x + run.width).toBeLessThanOrEqual(640);
});

test('the size, zoom and theme are remembered', async () => {
  const first = await launch({ size: [900, 600] });
  await first.page.getByRole('button', { name: 'Theme' }).click();
  await first.page.getByRole('menuitem', { name: 'Dark Theme' }).click();
  await first.page.keyboard.press('ControlOrMeta+=');
  await expect.poll(() => JSON.parse(first.home.read('settings/settings.json')).zoom).toBe(1.1);
  const size = await first.window.evaluate((own) => own.getSize());
  await first.closeWindow();
  await first.exited;

  const { page, window } = await launch({ home: first.home, size: null });
  expect(await window.evaluate((own) => own.getSize())).toEqual(size);
  expect(await window.evaluate((own) => own.webContents.getZoomFactor())).toBeCloseTo(1.1);
  expect(await page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")).toBe(true);
});

test('the page has no Node, permission, network, navigation or second window', async () => {
  const requests = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url))));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const { app, page, window, errors } = await launch();

  expect(await page.evaluate('[typeof require, typeof process]')).toEqual(['undefined', 'undefined']);
  expect(await page.evaluate('Notification.requestPermission()')).toBe('denied');
  await expect(page.evaluate((to) => fetch(to), url)).rejects.toThrow('Failed to fetch');
  await expect(app.evaluate(({ net }, to) => net.fetch(to), url)).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  expect(await page.evaluate((to) => globalThis.open(to), url)).toBeNull();
  await window.evaluate((own) => {
    own.webContents.once('will-frame-navigate', (event) => (globalThis.wasStopped = event.defaultPrevented));
  });
  await page.evaluate((to) => globalThis.location.assign(to), url);
  await expect.poll(() => app.evaluate(() => globalThis.wasStopped)).toBe(true);

  expect(app.windows()).toHaveLength(1);
  expect(requests).toEqual([]);
  for (const error of errors.splice(0)) expect(error).toContain('Content Security Policy');
});

test('a request that breaks the contract is refused', async () => {
  const { page } = await launch();
  const refusal = async (subject, name, request) =>
    (await page.evaluate((call) => globalThis.sluice.call(call), { id: -1, subject, name, request })).message;
  expect(await refusal('documents', 'open', 7)).toMatch(/^Refused documents\.open/);
  expect(await refusal('documents', 'open', 'relative.sluice.json')).toContain('absolute path');
  expect(await refusal('documents', 'constructor')).toContain('no such call');
  expect(await refusal('documents', 'copyExample', '../icons/icon.svg')).toContain('no example');
  expect(await refusal('documents', 'listRecent')).toBeUndefined();
});
