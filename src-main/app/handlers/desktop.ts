import { app, clipboard, dialog, nativeTheme, shell } from 'electron';
import { closeUnguarded, markUnsaved } from '../close-guard.ts';
import { pickFile, pickFolder, pickSaveFile } from '../dialogs.ts';
import { enableCommands } from '../menu.ts';
import { readSettings, updateSettings } from '../settings.ts';
import type { Handlers } from './handler.ts';

const ZOOMS = [0.67, 0.8, 0.9, 1, 1.1, 1.25, 1.5, 1.75, 2, 2.5];

export const desktop: Handlers<'desktop'> = {
  pickFile: (request, { window }) => pickFile(window, request),
  pickSaveFile: (request, { window }) => pickSaveFile(window, request),
  pickFolder: (request, { window }) => pickFolder(window, request),
  showInFolder: (path) => shell.showItemInFolder(path),
  copyText: (text) => clipboard.writeText(text),
  pasteText: () => clipboard.readText(),
  editText: (action, { window }) => window.webContents[action](),
  enableCommands,
  describeWindow({ title, isUnsaved }, { window }) {
    window.setTitle(title);
    if (process.platform === 'darwin') window.setDocumentEdited(isUnsaved);
    markUnsaved(isUnsaved);
  },
  quit: closeUnguarded,
  setTheme(theme) {
    nativeTheme.themeSource = theme;
    updateSettings({ theme });
  },
  zoom(step, { window }) {
    const now = readSettings().zoom;
    const next = {
      in: ZOOMS.find((each) => each > now),
      out: ZOOMS.findLast((each) => each < now),
      reset: 1,
    };
    const zoom = next[step] ?? now;
    window.webContents.setZoomFactor(zoom);
    updateSettings({ zoom });
  },
  async about(_, { window }) {
    await dialog.showMessageBox(window, {
      title: 'About Sluice',
      message: `Sluice ${app.getVersion()}`,
      detail: `A desktop ETL workbench that works offline.\nElectron ${process.versions.electron}. MIT licence.`,
    });
  },
};
