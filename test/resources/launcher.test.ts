import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../support/scratch.ts';

/** The launcher beside a stand-in command, under a Node that claims to be version 20. */
function installUnderOldNode(command, { hasCachedNode = true } = {}) {
  const files = scratch({
    'package.json': '{ "type": "module" }',
    'out/main/cli.cjs': command,
    'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '20.1.0' });",
  });
  for (const folder of ['launcher', 'toolchain']) {
    cpSync(join(import.meta.dirname, '../../resources', folder), files.path(`resources/${folder}`), {
      recursive: true,
    });
  }
  mkdirSync(files.path('sluice/node/bin'), { recursive: true });
  if (hasCachedNode) symlinkSync(process.execPath, files.path('sluice/node/bin/node'));
  const args = ['--require', files.path('old.cjs'), files.path('resources/launcher/sluice.cjs'), 'a b'];
  return [
    process.execPath,
    args,
    { env: { XDG_CACHE_HOME: files.folder, PATH: files.folder }, encoding: 'utf8' },
  ];
}

const WAITING =
  "process.on('SIGINT', () => process.exit(9)); setInterval(() => {}, 1000); console.log('up');";

test('an old Node hands the arguments and exit status over to a new one', () => {
  const command = 'console.log(process.versions.node, process.argv[2]); process.exitCode = 2;';
  const { stdout, status } = spawnSync(...installUnderOldNode(command));
  expect([stdout, status]).toEqual([`${process.versions.node} a b\n`, 2]);
});

test.each([
  ['SIGINT', [9, null]],
  ['SIGKILL', [null, 'SIGKILL']],
])('%s on the launcher ends the command too', async (signal, ending) => {
  const launcher = spawn(...installUnderOldNode(WAITING));
  launcher.stdout.once('data', () => launcher.kill(signal));
  // The command shares the launcher's output, which closes only when both are gone.
  expect(await once(launcher, 'close')).toEqual(ending);
});

test('with neither a new Node nor micromamba, it says what is needed', () => {
  const { stderr, status } = spawnSync(...installUnderOldNode('', { hasCachedNode: false }));
  expect(stderr).toMatch(/needs Node 24 or later.*With micromamba installed/);
  expect(status).toBe(1);
});
