import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createJobHost, JobLostError } from '../../../src-main/jobs/job-host.ts';
import { UserError } from '../../../src-shared/user-error.ts';
import { scratch } from '../../support/scratch.ts';

function startHost(isolation) {
  const host = createJobHost(new URL('./fixtures/sample.entry.ts', import.meta.url), isolation);
  onTestFinished(() => host.close());
  return host;
}

function cancelOnProgress() {
  const controller = new AbortController();
  return { signal: controller.signal, onProgress: () => controller.abort() };
}

describe.each(['thread', 'process'])('a job in a %s', (isolation) => {
  test('reports progress, then answers with exact values', async () => {
    const progress = [];
    const request = { big: 2n ** 63n - 1n, names: new Map([['a', null]]) };
    const answer = await startHost(isolation).call('echo', request, { onProgress: (p) => progress.push(p) });
    expect(answer).toEqual(request);
    expect(progress).toEqual([1, 2]);
  });

  test("tells the user's faults from the program's", async () => {
    const host = startHost(isolation);
    await expect(host.call('refuse')).rejects.toStrictEqual(new UserError('No such column.'));
    await expect(host.call('uncloneable')).rejects.toThrow(/could not be cloned/);
    await expect(host.call('uncloneable')).rejects.not.toBeInstanceOf(UserError);
  });

  test('may answer a cancel or a close', async () => {
    const host = startHost(isolation);
    await host.call('echo');
    expect(await host.call('untilCancelled', null, { signal: AbortSignal.abort() })).toBe('cancelled');
    const answer = host.call('untilCancelled');
    await host.close();
    expect(await answer).toBe('cancelled');
  });

  test('is not killed once it commits', async () => {
    expect(await startHost(isolation).call('commitSlowly', null, cancelOnProgress())).toBe('committed');
  });

  test('is killed when it ignores a cancel, and leaves nothing', async () => {
    const [host, files] = [startHost(isolation), scratch()];
    await expect(host.call('spin', files.path('a'), cancelOnProgress())).rejects.toThrow(/was stopped/);
    expect(files.list()).toEqual([]);
    expect(await host.call('echo', 1)).toBe(1);
  });

  test('that dies rejects every pending call and spares the files of finished ones', async () => {
    const [host, files] = [startHost(isolation), scratch()];
    await host.call('keep', files.path('kept'));
    const calls = await Promise.allSettled([host.call('untilCancelled'), host.call('die', files.path('a'))]);
    const lost = new JobLostError('The background job ended unexpectedly (exit code 3).');
    expect(calls.map((call) => call.reason)).toEqual([lost, lost]);
    expect(files.list()).toEqual(['kept']);
    expect(await host.call('echo', 1)).toBe(1);
  });
});

test('a process is killed in the middle of a SQLite statement', async () => {
  await expect(startHost('process').call('runaway', null, cancelOnProgress())).rejects.toThrow(JobLostError);
});

test('a busy process does not outlive its parent', async () => {
  // The child shares the parent's output, which closes only when both are gone.
  const parent = spawn(process.execPath, [join(import.meta.dirname, 'fixtures/parent.ts')]);
  parent.stdout.resume();
  expect(await once(parent, 'close')).toEqual([null, 'SIGKILL']);
});
