import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import axe from 'axe-core';
import { _electron } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { electronFlags, electronPath } from '../../../resources/toolchain/electron.cjs';
import { scratch } from '../../support/scratch.ts';

export const ROOT = join(import.meta.dirname, '../../..');

/** The command line of a Sluice whose settings live in the scratch folder `home`. */
export function commandLine(home, paths, program = [electronPath(), ROOT]) {
  return [...program, ...electronFlags(), `--user-data-dir=${home.path('settings')}`, ...paths];
}

/** Runs in the main process. A native dialog takes the next queued answer, and fails without one. */
function replaceNativeDialogs({ app, dialog }, documents) {
  app.setPath('documents', documents);
  globalThis.answers = [];
  const next = ({ title, message }) => {
    if (globalThis.answers.length === 0) throw new Error(`No answer for the dialog "${title ?? message}".`);
    return globalThis.answers.shift();
  };
  dialog.showOpenDialog = dialog.showSaveDialog = async (_, options) => {
    const path = next(options);
    return { canceled: path === null, filePath: path, filePaths: [path] };
  };
  dialog.showMessageBox = async (_, options) => ({ response: next(options) });
}

/**
 * Starts the built app at 1280×720 for the current test, which fails if the page logs an error.
 * `open` is a file for the command line, and `program` another build to start.
 * Pass an earlier launch's `home` to start again with its settings.
 */
export async function launch({
  open = undefined,
  home = scratch(),
  size = [1280, 720],
  program = undefined,
} = {}) {
  const [executablePath, ...args] = commandLine(home, open ? [open] : [], program);
  const app = await _electron.launch({ executablePath, args, colorScheme: null });
  const child = app.process();
  const exited = once(child, 'exit');
  const errors = [];

  /** Ends the app as a power cut would. */
  async function kill() {
    // Playwright starts Electron as the leader of a process group.
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await exited;
  }

  onTestFinished(async ({ task }) => {
    if (task.result?.state === 'fail') await screenshot(`failed-${task.name}`).catch(() => undefined);
    await kill();
    expect(errors, 'errors in the console').toEqual([]);
  });

  const page = await app.firstWindow();
  page.setDefaultTimeout(20_000);
  errors.push(...(await page.pageErrors()).map(String));
  const note = (message) => message.type() === 'error' && errors.push(message.text());
  (await page.consoleMessages()).forEach(note);
  page.on('console', note).on('pageerror', (error) => errors.push(error.stack));

  mkdirSync(home.path('documents'), { recursive: true });
  await app.evaluate(replaceNativeDialogs, home.path('documents'));
  const window = await app.browserWindow(page);
  if (size) await window.evaluate((own, [width, height]) => own.setContentSize(width, height), size);
  await page.locator('main').waitFor();

  async function setTheme(theme) {
    await app.evaluate(({ nativeTheme }, source) => void (nativeTheme.themeSource = source), theme);
    await expect
      .poll(() => page.evaluate(`matchMedia('(prefers-color-scheme: ${theme})').matches`))
      .toBe(true);
  }

  /** Writes out/screenshots/NAME.png. */
  async function screenshot(name) {
    const path = join(ROOT, 'out/screenshots', `${name.replace(/[^\w-]+/g, '-')}.png`);
    // Playwright's own picture is cropped in a zoomed window, but taking it settles animations and fonts.
    await page.screenshot({ path, animations: 'disabled' });
    if ((await window.evaluate((own) => own.webContents.getZoomFactor())) === 1) return;
    const whole = await window.evaluate(async (own) => (await own.capturePage()).toPNG().toString('base64'));
    writeFileSync(path, whole, 'base64');
  }

  async function seriousAxeFindings() {
    // Evaluated through the debugger, which the content security policy does not govern.
    if (!(await page.evaluate(() => 'axe' in globalThis))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => globalThis.axe.run({ preload: false }));
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  }

  return {
    app,
    page,
    window,
    home,
    /** A test that provokes console errors takes them out of this list. */
    errors,
    exited,
    kill,
    setTheme,
    screenshot,
    /** Queues the answer to a native dialog: a path, null for Cancel, or a message box's button index. */
    answerDialog: (answer) => app.evaluate((_, queued) => void globalThis.answers.push(queued), answer),
    clickMenu: (command) =>
      app.evaluate(({ Menu }, id) => void Menu.getApplicationMenu().getMenuItemById(id).click(), command),
    title: () => window.evaluate((own) => own.getTitle()),
    closeWindow: () => window.evaluate((own) => void setImmediate(() => own.close())),
    async dropFile(path) {
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files: [path], dragOperationsMask: 1 };
      const drag = (type) => session.send('Input.dispatchDragEvent', { type, x: 400, y: 200, data });
      await drag('dragEnter');
      await page.getByText('Drop to open').waitFor();
      await drag('dragOver');
      await drag('drop');
    },
    /** In both themes: takes NAME-THEME.png and expects no serious accessibility finding. */
    async checkScreen(name) {
      for (const theme of ['dark', 'light']) {
        await setTheme(theme);
        await screenshot(`${name}-${theme}`);
        expect(await seriousAxeFindings(), `${name} in the ${theme} theme`).toEqual([]);
      }
    },
  };
}
