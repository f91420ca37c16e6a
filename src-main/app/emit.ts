import type { BrowserWindow } from 'electron';
import { CHANNELS, type Events } from '../../src-shared/ipc/bridge.ts';

export function emit<Name extends keyof Events>(
  window: BrowserWindow,
  name: Name,
  payload: Events[Name],
): void {
  if (!window.isDestroyed()) window.webContents.send(`${CHANNELS.event}:${name}`, payload);
}
