import { app, type BrowserWindow } from 'electron';
import { emit } from './emit.ts';

let isUnsaved = false;

export function markUnsaved(value: boolean): void {
  isUnsaved = value;
}

export function closeUnguarded(): void {
  isUnsaved = false;
  app.quit();
}

/** Lets the page ask about unsaved work first. A page that hangs cannot ask, and its draft is kept. */
export function guardClosing(window: BrowserWindow): void {
  let canAsk = true;
  window.on('unresponsive', () => (canAsk = false));
  window.on('responsive', () => (canAsk = true));
  window.webContents.on('render-process-gone', () => (isUnsaved = false));
  window.on('close', (event) => {
    if (!isUnsaved || !canAsk) return;
    event.preventDefault();
    emit(window, 'closeRequested', null);
  });
}
