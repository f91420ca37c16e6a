import { join } from 'node:path';
import { BrowserWindow, dialog, nativeTheme, type Rectangle, screen } from 'electron';
import { guardClosing } from './close-guard.ts';
import { PAGE_URL } from './page.ts';
import { resourcePath } from './resource-path.ts';
import { readSettings, updateSettings } from './settings.ts';

/** The remembered place, moved onto a display that is still there. */
function startingBounds(remembered: Rectangle | undefined): Partial<Rectangle> {
  const area = (remembered ? screen.getDisplayMatching(remembered) : screen.getPrimaryDisplay()).workArea;
  const width = Math.min(remembered?.width ?? 1360, area.width);
  const height = Math.min(remembered?.height ?? 860, area.height);
  if (!remembered) return { width, height };
  const x = Math.max(area.x, Math.min(remembered.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(remembered.y, area.y + area.height - height));
  return { x, y, width, height };
}

async function offerReload(window: BrowserWindow): Promise<void> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The Sluice window stopped unexpectedly.',
    detail: 'Unsaved work can be recovered when it opens again.',
    buttons: ['Reopen', 'Quit'],
  });
  if (response === 0) window.reload();
  else window.close();
}

export function createWindow(): BrowserWindow {
  const { theme, zoom, bounds, isMaximized } = readSettings();
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    ...startingBounds(bounds),
    minWidth: 640,
    minHeight: 400,
    title: 'Sluice',
    icon: resourcePath('icons', 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#131519' : '#f6f7f9',
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      zoomFactor: zoom,
    },
  });
  if (isMaximized) window.maximize();
  guardClosing(window);
  window.on('close', () =>
    updateSettings({ bounds: window.getNormalBounds(), isMaximized: window.isMaximized() }),
  );
  window.on('page-title-updated', (event) => event.preventDefault());
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(window);
  });
  void window.loadURL(PAGE_URL);
  return window;
}
