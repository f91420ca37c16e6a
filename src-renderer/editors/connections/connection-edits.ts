import type { Connection, ConnectionType } from '../../../src-shared/flow/connections.ts';
import type { Flow } from '../../../src-shared/flow/flow.ts';
import { fileNameOf } from '../../../src-shared/ipc/file-kinds.ts';
import { unusedName } from '../../../src-shared/names.ts';

export function withConnection(flow: Flow, name: string, connection: Connection): Flow {
  return { ...flow, connections: { ...flow.connections, [name]: connection } };
}

/** A new connection is named after its file. */
export function connectionNameFor(flow: Flow, path: string): string {
  const stem = fileNameOf(path).replace(/(?<=.)\.\w+(\.gz)?$/i, '');
  return unusedName([...Object.keys(flow.connections), '__proto__'], stem);
}

/** The connection that `flow` has for a file, or a new one. */
export function connectTo(flow: Flow, type: ConnectionType, path: string): { flow: Flow; name: string } {
  const [known] =
    Object.entries(flow.connections).find(
      ([, each]) => each.type === type && each.path === path && !each.expressions?.path,
    ) ?? [];
  if (known !== undefined) return { flow, name: known };
  const name = connectionNameFor(flow, path);
  return { flow: withConnection(flow, name, { type, path }), name };
}
