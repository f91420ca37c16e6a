import { resolve } from 'node:path';
import { BrowserWindow } from 'electron';
import { emit } from './emit.ts';

// Files can be named before the page is there to open them, so the page fetches them.
const waiting: string[] = [];

export function commandLinePaths(): string[] {
  // Flags may stand anywhere. Of the rest, the executable comes first and then, unless packaged, the app.
  const words = process.argv.filter((word) => !word.startsWith('-'));
  return words.slice(process.defaultApp ? 2 : 1).map((word) => resolve(word));
}

export function openInWindow(paths: string[]): void {
  waiting.push(...paths);
  for (const window of BrowserWindow.getAllWindows()) {
    if (window.isMinimized()) window.restore();
    window.focus();
    emit(window, 'pathsWaiting', null);
  }
}

export function takeWaitingPaths(): string[] {
  return waiting.splice(0);
}
