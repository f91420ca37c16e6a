import { entryOf, unusedName } from '../../names.ts';
import { type Connection, connection as connectionSchema } from '../connections.ts';
import type { Flow } from '../flow.ts';
import type { Task } from '../tasks.ts';
import { connectionsUsedBy, setConnection } from './connections.ts';
import { rewriteReferences, variableRewrites } from './references.ts';
import { declarationProblem, declare, type Declared, declaredIn, qualifiedName } from './variables.ts';

/** The variables and parameters of `flow` that `settings` name. */
export function declarationsUsedBy(settings: unknown, flow: Flow): Declared[] {
  const used = new Set<string>();
  rewriteReferences(
    settings,
    variableRewrites((name) => void used.add(name.toLowerCase())),
  );
  return declaredIn(flow).filter((each) =>
    [each.name, qualifiedName(each)].some((name) => used.has(name.toLowerCase())),
  );
}

function withDeclarations(flow: Flow, added: readonly Declared[]): Flow {
  return added.reduce(
    (result, each) => (declarationProblem(result, each) ? result : declare(result, each)),
    flow,
  );
}

/** `part` with the connections, variables and parameters of `whole` that its tasks need, directly or not. */
export function withNeeds(part: Flow, whole: Flow): Flow {
  const used = connectionsUsedBy(part.tasks);
  const connections = Object.entries(whole.connections).filter(([name]) => used.includes(name));
  const needed = new Map(
    declarationsUsedBy([part.tasks, connections], whole).map((each) => [qualifiedName(each), each]),
  );
  for (const { settings } of needed.values()) {
    for (const each of declarationsUsedBy(settings, whole)) needed.set(qualifiedName(each), each);
  }
  return withDeclarations({ ...part, connections: Object.fromEntries(connections) }, [...needed.values()]);
}

/** The schema fixes the order of keys. */
function spelling(connection: Connection | undefined): string | undefined {
  return connection && JSON.stringify(connectionSchema.parse(connection));
}

/**
 * Gives `flow` what the tasks of `part` need. An equal connection serves whatever its name, and another file
 * under a taken name gets a new name, which the returned tasks use. A variable of the same name serves as it is.
 */
export function adoptNeeds(flow: Flow, part: Flow): { flow: Flow; tasks: Task[] } {
  let result = withDeclarations(flow, declaredIn(part));
  const renames = new Map<string, string>();
  for (const [name, connection] of Object.entries(part.connections)) {
    const equal = [name, ...Object.keys(flow.connections)].find(
      (each) => spelling(entryOf(flow.connections, each)) === spelling(connection),
    );
    const adopted = equal ?? unusedName(Object.keys(result.connections), name);
    if (equal === undefined) result = setConnection(result, adopted, connection);
    renames.set(name, adopted);
  }
  return {
    flow: result,
    tasks: rewriteReferences(part.tasks, { connection: (name) => renames.get(name) ?? name }),
  };
}
