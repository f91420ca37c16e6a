import type { ConnectionType } from '../../../src-shared/flow/connections.ts';
import { fileNameOf } from '../../../src-shared/ipc/file-kinds.ts';
import { api } from '../../ipc/api.ts';
import { useDocument } from '../../stores/document.ts';

/** Shows a native dialog that starts in the flow's folder, and gives the path as the flow would store it. */
async function pick(ask: (defaultPath?: string) => Promise<string | null>): Promise<string | undefined> {
  const { path } = useDocument();
  const picked = await ask(path?.slice(0, -fileNameOf(path).length));
  return picked === null ? undefined : api.editors.storedPath({ path, picked });
}

export function pickExistingFile(kinds: readonly ConnectionType[]): Promise<string | undefined> {
  return pick((defaultPath) =>
    api.desktop.pickFile({ title: 'Choose a File', defaultPath, kinds: [...kinds] }),
  );
}

export function pickNewFile(kinds: readonly ConnectionType[]): Promise<string | undefined> {
  return pick((defaultPath) =>
    api.desktop.pickSaveFile({ title: 'Name the New File', defaultPath, kinds: [...kinds] }),
  );
}

export function pickFolder(): Promise<string | undefined> {
  return pick((defaultPath) => api.desktop.pickFolder({ title: 'Choose a Folder', defaultPath }));
}
