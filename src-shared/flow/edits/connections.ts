import type { Connection } from '../connections.ts';
import type { Flow } from '../flow.ts';
import { keyProblem, refuse, withEntry, withoutEntry } from './naming.ts';
import { rewriteReferences } from './references.ts';

/** Adds the connection `name`, or changes it. With `formerName`, what used that name follows it to `name`. */
export function setConnection(flow: Flow, name: string, connection: Connection, formerName = name): Flow {
  refuse(keyProblem(name, Object.keys(withoutEntry(flow.connections, formerName))));
  const connections = withEntry(flow.connections, formerName, [name, connection]);
  if (name === formerName) return { ...flow, connections };
  const tasks = rewriteReferences(flow.tasks, { connection: (used) => (used === formerName ? name : used) });
  return { ...flow, connections, tasks };
}

/** What used it keeps the name, and shows as a problem. */
export function removeConnection(flow: Flow, name: string): Flow {
  return { ...flow, connections: withoutEntry(flow.connections, name) };
}

/** The name of a connection, for each time that tasks or components use one. */
export function connectionsUsedBy(settings: unknown): string[] {
  const used: string[] = [];
  rewriteReferences(settings, {
    connection(name) {
      used.push(name);
      return name;
    },
  });
  return used;
}
