import { ALL_FILE_KINDS, type FileKind, fileKindOf, fileNameOf } from '../../src-shared/ipc/file-kinds.ts';
import { quoted } from '../../src-shared/wording.ts';
import { api } from '../ipc/api.ts';
import { openQuickStart } from '../quick-start/open-quick-start.ts';
import { blankFlow, useDocument } from '../stores/document.ts';
import { useNotifications } from '../stores/notifications.ts';
import { mayDiscard } from './saving.ts';

async function openFlow(path: string): Promise<void> {
  if (await mayDiscard()) useDocument().load({ flow: await api.documents.open(path), path }, 'saved');
}

/** What opening each kind of file does. Import a feature's opener lazily, to keep the start quick. */
const OPENERS: Record<FileKind, (path: string) => Promise<void>> = {
  flow: openFlow,
  flatFile: openQuickStart,
  sqlite: openQuickStart,
  excel: openQuickStart,
  package: async (path) => (await import('./package/open-package.ts')).openPackage(path),
};

/** Every file comes through here: from a dialog, a drop, the command line or the recent list. */
export async function openPath(path: string): Promise<void> {
  // Delimited text goes by many extensions.
  await OPENERS[fileKindOf(path) ?? 'flatFile'](path);
}

/** The window holds one flow, so of several files only the first opens. */
export async function openFirst(paths: readonly string[]): Promise<void> {
  if (paths.length > 1) {
    useNotifications().show(`Sluice opens one file at a time, and took ${quoted(fileNameOf(paths[0]))}.`);
  }
  if (paths.length > 0) await openPath(paths[0]);
}

export async function pickAndOpen(): Promise<void> {
  const path = await api.desktop.pickFile({ title: 'Open', kinds: ALL_FILE_KINDS });
  if (path !== null) await openPath(path);
}

export async function pickAndBrowse(): Promise<void> {
  const path = await api.desktop.pickFile({ title: 'Browse a File', kinds: ['sqlite', 'flatFile', 'excel'] });
  if (path !== null) await (await import('../browser/open-browser.ts')).openBrowser({ path });
}

export async function newFlow(): Promise<void> {
  if (await mayDiscard()) useDocument().load({ flow: blankFlow(), path: null }, 'saved');
}

export async function closeFlow(): Promise<void> {
  if (await mayDiscard()) useDocument().close();
}
