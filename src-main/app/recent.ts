import { basename } from 'node:path';
import type { BrowserWindow } from 'electron';
import { type Flow, FLOW_EXTENSION } from '../../src-shared/flow/flow.ts';
import type { RecentFlow } from '../../src-shared/ipc/subjects/documents.ts';
import { buildMenu } from './menu.ts';
import { readSettings, updateSettings } from './settings.ts';

const MOST_RECENT = 10;

function replaceRecent(window: BrowserWindow, path: string, ...newest: RecentFlow[]): void {
  const others = readSettings().recent.filter((recent) => recent.path !== path);
  updateSettings({ recent: [...newest, ...others].slice(0, MOST_RECENT) });
  buildMenu(window);
}

export function rememberRecent(window: BrowserWindow, path: string, flow: Flow): void {
  replaceRecent(window, path, { path, name: flow.name || basename(path, FLOW_EXTENSION) });
}

export function forgetRecent(window: BrowserWindow, path: string): void {
  replaceRecent(window, path);
}
