import { type BrowserWindow, dialog, type FileFilter, type OpenDialogOptions } from 'electron';
import { FILE_KINDS, type FileKind } from '../../src-shared/ipc/file-kinds.ts';

interface Picker {
  title: string;
  defaultPath?: string;
}

interface FilePicker extends Picker {
  kinds: FileKind[];
}

function filtersFor(kinds: FileKind[]): FileFilter[] {
  const filters = kinds.map((kind) => FILE_KINDS[kind]);
  const together = { name: 'Supported files', extensions: filters.flatMap((filter) => filter.extensions) };
  return [...(kinds.length > 1 ? [together] : []), ...filters, { name: 'All files', extensions: ['*'] }];
}

async function pickExisting(window: BrowserWindow, options: OpenDialogOptions): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(window, options);
  return canceled ? null : filePaths[0];
}

export function pickFile(window: BrowserWindow, { kinds, ...picker }: FilePicker): Promise<string | null> {
  return pickExisting(window, { ...picker, filters: filtersFor(kinds), properties: ['openFile'] });
}

export function pickFolder(window: BrowserWindow, picker: Picker): Promise<string | null> {
  return pickExisting(window, { ...picker, properties: ['openDirectory', 'createDirectory'] });
}

export async function pickSaveFile(
  window: BrowserWindow,
  { kinds, ...picker }: FilePicker,
): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    ...picker,
    filters: filtersFor(kinds),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled ? null : filePath;
}
