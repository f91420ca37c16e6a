import { execFileSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, test } from 'vitest';
import { panesOf } from '../e2e/split-editor/editor.ts';
import { launch } from '../e2e/support/launch.ts';
import { launchBrowser } from '../e2e/support/results.ts';
import { csvOf, FOLDER } from './inputs.ts';
import { median, printRow, removeOutputs, ROUNDS, SLUICE, timeProcess } from './measure.ts';
import { WORKLOADS } from './workloads.ts';

const timings = new Map();
const record = (name, milliseconds) => timings.set(name, [...(timings.get(name) ?? []), milliseconds]);
const rounds = { repeats: ROUNDS - 1 };

afterAll(() => {
  printRow('In the window', 'Median');
  printRow('---', '---:');
  for (const [name, all] of timings) printRow(name, `${median(all).toFixed(0)} ms`);
});

/** Milliseconds, on the page's clock, from the `event` that `act` causes to the first frame in which `selector` shows `text`. */
async function timeUntil(page, event, act, selector, text) {
  await page.evaluate(
    ([event, selector, text]) => {
      const isShown = () =>
        [...document.querySelectorAll(selector)].some((each) => new RegExp(text).test(each.textContent));
      globalThis.timing = new Promise((resolve) => {
        const watch = ({ timeStamp }) =>
          requestAnimationFrame(() =>
            isShown() ? resolve(performance.now() - timeStamp) : watch({ timeStamp }),
          );
        addEventListener(event, watch, { once: true, capture: true });
      });
    },
    [event, selector, text],
  );
  await act();
  return page.evaluate(() => globalThis.timing);
}

/** As a user would, between one step and the next. */
const pause = () => new Promise((resolve) => setTimeout(resolve, 1500));

for (const rows of [1000, 5_000_000]) {
  const size = `${rows.toLocaleString('en')} rows`;

  test(`the quick path, ${size}`, rounds, async () => {
    const path = join(FOLDER, csvOf('quotes', rows));
    const started = Date.now();
    const { page, dropFile } = await launch();
    await pause();
    const painted = await page.evaluate(
      () => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime,
    );
    record('Launch to the start screen', painted - started);
    record(
      `Drop to first preview, ${size}`,
      await timeUntil(page, 'drop', () => dropFile(path), '[role=gridcell]', '\\d'),
    );
    await pause();
    await page.keyboard.press('Enter');
    await panesOf(page).expectFocus('Condition 1');
    await page.keyboard.type('Volume < 100');
    await page.keyboard.press('ArrowLeft');
    /** Types one more digit, and times the first frame that shows `text` in place of the old counts. */
    const timeDigit = async (selector, text) => {
      await page.getByText('Exact: all').waitFor();
      await pause();
      const old = await panesOf(page).counts();
      return timeUntil(page, 'keydown', () => page.keyboard.press('9'), selector, text(old));
    };
    record(
      `Keystroke to sample counts, ${size}`,
      await timeDigit('.row-share .rows', (old) => `^(?!(${old.join('|')})$)\\d`),
    );
    if (rows === 1000) return;
    record(
      `Keystroke to exact counts, ${size}`,
      await timeDigit('[role=dialog]', (old) => `^(?![^]*${old[1]})[^]*Exact: all`),
    );
  });

  test(`a run, ${size}`, rounds, async () => {
    const { sluice } = WORKLOADS['CSV to tables'][1](rows);
    record(
      `The same run on the command line, ${size}`,
      timeProcess([...SLUICE, ...sluice, '--save', 'window.sluice.json']).seconds * 1000,
    );
    removeOutputs();
    const { page } = await launch({ open: join(FOLDER, 'window.sluice.json') });
    await page.getByRole('button', { name: 'Run', exact: true, disabled: false }).waitFor();
    await pause();
    await page.evaluate(() => {
      let last = performance.now();
      globalThis.longestGap = 0;
      setInterval(
        () => (globalThis.longestGap = Math.max(globalThis.longestGap, -last + (last = performance.now()))),
        10,
      );
    });
    record(
      `F5 to Succeeded, ${size}`,
      await timeUntil(page, 'keydown', () => page.keyboard.press('F5'), '.verdict', 'Succeeded'),
    );
    record(`Longest stall in that run, ${size}`, await page.evaluate(() => globalThis.longestGap));
  });
}

test('a grid of ten million rows', rounds, async () => {
  const path = join(FOLDER, 'numbers.db');
  if (!existsSync(path)) {
    execFileSync(SLUICE[0], [SLUICE[1], 'split', csvOf('orders', 10_000_000), '--into', path], {
      cwd: FOLDER,
    });
    rmSync(join(FOLDER, csvOf('orders', 10_000_000)));
  }
  const { page } = await launchBrowser(path);
  await pause();
  for (const row of ['9999999', '1234567', '7654321']) {
    await page.getByLabel('Go to row').fill(row);
    const jump = await timeUntil(
      page,
      'keydown',
      () => page.keyboard.press('Enter'),
      '[role=gridcell]',
      `^${row}$`,
    );
    record('Grid jump, 10,000,000 rows', jump);
  }
});
