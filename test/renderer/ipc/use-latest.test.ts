import { expect, test } from 'vitest';
import { effectScope, reactive, ref } from 'vue';
import { plain } from '../../../src-renderer/ipc/plain.ts';
import { useLatest } from '../../../src-renderer/ipc/use-latest.ts';

test('the latest request wins, and earlier ones are cancelled', async () => {
  const [asked, calls, scope] = [ref('a'), [], effectScope()];
  const load = (_, options) => new Promise((resolve, reject) => calls.push({ ...options, resolve, reject }));
  const latest = scope.run(() => useLatest(() => asked.value, load));
  await expect.poll(() => calls.length).toBe(1);
  asked.value = 'b';
  await expect.poll(() => calls.length).toBe(2);
  expect(calls.map((call) => call.signal.aborted)).toEqual([true, false]);

  calls[1].onProgress('half of b');
  calls[0].onProgress('half of a');
  calls[1].resolve('B');
  calls[0].resolve('A');
  await expect.poll(() => latest.isLoading.value).toBe(false);
  expect([latest.result.value, latest.progress.value]).toEqual(['B', 'half of b']);

  latest.refresh();
  await expect.poll(() => calls.length).toBe(3);
  calls[2].reject(new Error('No such file.'));
  await expect.poll(() => latest.error.value).toBe('No such file.');
  expect(latest.result.value).toBeUndefined();
  scope.stop();
  expect(calls[2].signal.aborted).toBe(true);
});

test('a request with reactive parts can be cloned', () => {
  const request = { cases: reactive([{ output: 'A', limit: 7n }]) };
  expect(structuredClone(plain(request))).toEqual({ cases: [{ output: 'A', limit: 7n }] });
});
