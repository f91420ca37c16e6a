import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { electronPath } from '../../../resources/toolchain/electron.cjs';

/** Fetches Electron outside any test's time limit, and starts a display if there is none. */
export default async function setup() {
  electronPath();
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1920x1200x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  await once(xvfb, 'spawn').catch(() => {
    throw new Error('There is no display and no Xvfb. Install it, for example with: apt-get install xvfb');
  });
  const [number] = await once(xvfb.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => void xvfb.kill();
}
