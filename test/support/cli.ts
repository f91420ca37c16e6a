import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../../src-main/cli/main.ts', import.meta.url));

/** Starts `sluice` from the sources in a `scratch` folder. `before` is a shell command for limits. */
export function startSluice({ folder }, args, { env = {}, before } = {}) {
  const command = [process.execPath, MAIN, ...args];
  const [program, ...rest] = before ? ['sh', '-c', `${before}; exec "$@"`, 'sh', ...command] : command;
  const child = spawn(program, rest, { cwd: folder, env: { ...process.env, ...env } });
  const result = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (result[stream] += text));
  const done = new Promise((resolve) =>
    child.on('close', (code, signal) => resolve({ ...result, code, signal })),
  );
  return { child, done };
}

export const sluice = (...parameters) => startSluice(...parameters).done;
