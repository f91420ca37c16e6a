import { app, Menu } from 'electron';
import * as z from 'zod';
import { routeCalls } from './ipc-router.ts';
import { buildMenu } from './menu.ts';
import { registerPageScheme, servePage } from './page.ts';
import { lockDown } from './security.ts';
import { commandLinePaths, openInWindow } from './waiting-paths.ts';
import { createWindow } from './window.ts';

function start(): void {
  lockDown();
  servePage();
  const window = createWindow();
  buildMenu(window);
  const cancelCalls = routeCalls(window);
  // A run that is under way rolls back before the process ends.
  app.once('will-quit', (event) => {
    event.preventDefault();
    void cancelCalls().then(() => app.exit());
  });
}

const paths = commandLinePaths();
if (app.requestSingleInstanceLock({ paths })) {
  registerPageScheme();
  Menu.setApplicationMenu(null);
  openInWindow(paths);
  app.on('second-instance', (_event, _argv, _folder, data) => {
    openInWindow(z.object({ paths: z.array(z.string()) }).parse(data).paths);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openInWindow([path]);
  });
  void app.whenReady().then(start);
} else {
  app.quit();
}
