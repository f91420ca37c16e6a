import { createRequire } from 'node:module';

export function openCommand(file: string | undefined): void {
  // The launcher finds Electron. It is two folders up from the sources and from the bundle alike.
  const launcher = createRequire(import.meta.url)('../../resources/launcher/open-window.cjs') as {
    openWindow(files: readonly string[]): void;
  };
  launcher.openWindow(file === undefined ? [] : [file]);
}
