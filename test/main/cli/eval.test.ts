import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { sluice, startSluice } from '../../support/cli.ts';

const place = { folder: tmpdir() };

test('a batch answers every line, good or bad, in order', async () => {
  const { child, done } = startSluice(place, ['eval', '--batch', '--locale', 'de-DE']);
  const requests = ['9007199254740992L + 1', '(DT_DBDATE)"3.4.2025"', '1 +', '(DT_WSTR,1)"ab"'];
  child.stdin.end([...requests.map((expr) => JSON.stringify({ expr })), '', 'not JSON'].join('\r\n'));
  const { stdout, code } = await done;
  expect(code).toBe(0);
  expect(JSON.parse(`[${stdout.trim().replaceAll('\n', ',')}]`)).toMatchObject([
    { type: 'DT_I8', value: '9007199254740993' },
    { type: 'DT_DBDATE', value: '2025-04-03' },
    { error: { stage: 'compile' } },
    { error: { stage: 'run' } },
    { error: { stage: 'compile' } },
  ]);
});

test.each([
  [['-5.0 / 2'], { code: 0, stdout: '-2.500000000000\n' }],
  [['1 = 1'], { code: 2, stderr: 'Write == for =.\n  1 = 1\n    ^\n  Try: 1 == 1\n' }],
  [['(DT_WSTR,1)"ab"'], { code: 1, stdout: '' }],
  [['1', '--locale', 'not a locale'], { code: 2, stdout: '' }],
  [[], { code: 2, stdout: '' }],
])('eval %j', async (args, expected) => {
  expect(await sluice(place, ['eval', ...args])).toMatchObject(expected);
});
