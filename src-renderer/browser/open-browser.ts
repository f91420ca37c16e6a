import type { Connection } from '../../src-shared/flow/connections.ts';
import { componentNamed } from '../../src-shared/flow/edits/task-tree.ts';
import type { DestinationReport } from '../../src-shared/flow/run-report.ts';
import { entryOf } from '../../src-shared/names.ts';
import { useDialogs } from '../stores/dialogs.ts';
import { useRun } from '../stores/run.ts';

interface Opening {
  /** Absolute. */
  readonly path: string;
  /** A table, view or sheet. */
  readonly table?: string;
  /** How to read the file, where a flow says so. Its own path is not used. */
  readonly connection?: Connection;
}

/** Shows a SQLite, text or Excel file in the browser, with or without an open flow. */
export async function openBrowser(opening: Opening): Promise<void> {
  await useDialogs().show((await import('./FileBrowser.vue')).default, opening);
}

/** Shows an output of the latest run, read in the format that it was written in. */
export function openOutput({ task, component, path, table }: DestinationReport): Promise<void> {
  const flow = useRun().latest?.document.flow;
  const destination = flow && componentNamed(flow, task, component);
  const written =
    destination && 'connection' in destination
      ? entryOf(flow.connections, destination.connection)
      : undefined;
  const isOwnFormat =
    written?.type === 'flatFile' &&
    !(destination && 'writeMode' in destination && destination.writeMode === 'append');
  const connection = isOwnFormat ? { delimiter: ',', header: true, ...written, skipRows: 0 } : written;
  return openBrowser({ path, table, connection });
}
